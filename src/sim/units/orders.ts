import { type Entity, part } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import type { CommandOf, Order } from '../../rules/commands.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import type { UnitKind } from '../../rules/content/units.ts';
import { along, refuseOrder } from '../../rules/orders.ts';
import type { Berth, Mission } from '../../rules/records.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { knowsUnit, scoutReachOf } from '../../rules/research.ts';
import { wakeBrain } from '../missions/brains.ts';
import { Driver, Position, Travel } from '../movement/components.ts';
import { startOver } from '../movement/displace.ts';
import { showStanding } from '../movement/steps.ts';
import { BaseChanged, Member } from '../network/bases.ts';
import { Research } from '../progress/research.ts';
import { Machine, Retooling } from '../sharing/machine.ts';
import { Haulage } from '../trucks/components.ts';
import { boardOf, entranceTile, Off, Site } from '../world/sites.ts';
import { EMPTY_BERTH, patchBerth, unitsOf } from './berths.ts';
import { Home, Homes, inside, Undecided, Unit } from './components.ts';

interface Address {
  readonly home: Entity;
  readonly berth: number;
}

function berthAt(world: World, { home, berth }: Address): Berth | undefined {
  return world.get(home, Home)?.berths[berth];
}

function refuseTenant(world: World, address: Address, kind: UnitKind): Refusal | null {
  const berth = berthAt(world, address);
  if (!berth) return 'gone';
  if (berth.kind !== null) return 'berthTaken';
  if (world.need(address.home, Site).ruined) return 'ruined';
  const accepted = BUILDINGS[world.need(address.home, Site).kind].berths[address.berth];
  return accepted?.includes(kind) ? null : 'wrongBerth';
}

function setBerth(world: World, { home, berth }: Address, fields: Partial<Berth>): void {
  patchBerth(world, home, berth, fields);
  world.agenda(Homes).wake(home);
}

export function fillBerth(world: World, command: CommandOf<'fillBerth'>): Refusal | null {
  if (!knowsUnit(world.read(Research), command.kind)) return 'notStudied';
  const refusal = refuseTenant(world, command, command.kind);
  if (!refusal) setBerth(world, command, { kind: command.kind });
  return refusal;
}

export function clearBerth(world: World, command: CommandOf<'clearBerth'>): Refusal | null {
  const berth = berthAt(world, command);
  if (!berth) return 'gone';
  if (berth.kind === null) return 'berthEmpty';
  setBerth(world, command, berth.unit === null ? EMPTY_BERTH : { clearing: true, mission: null });
  return null;
}

export function moveUnit(world: World, command: CommandOf<'moveUnit'>): Refusal | null {
  const berth = berthAt(world, command);
  if (!berth) return 'gone';
  if (berth.kind === null) return 'berthEmpty';
  if (berth.unit === null) return 'stillMaking';
  if (berth.clearing) return 'berthClearing';
  const refusal = refuseTenant(world, command.to, berth.kind);
  if (refusal) return refusal;
  setBerth(world, command, EMPTY_BERTH);
  setBerth(world, command.to, berth);
  world.set(berth.unit, Unit, { kind: berth.kind, ...command.to });
  reconsider(world, berth.unit);
  return null;
}

/** Slots that cannot take the order are passed over, unless none can. */
export function giveOrder(world: World, command: CommandOf<'order'>): Refusal | null {
  const { home, order } = command;
  const refusals = [...new Set(command.berths)].map((at) => {
    const berth = berthAt(world, { home, berth: at });
    if (!berth) return 'gone';
    const refusal = refuseOrder(boardOf(world), berth, order);
    if (refusal) return refusal;
    patchBerth(world, home, at, { mission: missionFor(world, home, berth, order) });
    if (berth.unit === null) return null;
    wakeBrain(world, berth.unit);
    if (order.type === 'route')
      world.set(berth.unit, Haulage, { since: world.tick, deliveries: [] });
    return null;
  });
  return refusals.includes(null) ? null : (refusals[0] ?? 'berthEmpty');
}

function missionFor(world: World, home: Entity, { mission }: Berth, order: Order): Mission | null {
  if (order.type === 'recall') return null;
  if (order.type !== 'scout') return order;
  const reach = scoutReachOf(world.read(Research));
  const end = along(boardOf(world).size, entranceTile(world, home), order.tile, reach);
  return { type: 'scout', trips: [...(mission?.type === 'scout' ? mission.trips : []), end] };
}

export function flipSwitch(world: World, { building, on }: CommandOf<'switch'>): Refusal | null {
  const site = world.get(building, Site);
  if (!site) return 'gone';
  if (BUILDINGS[site.kind].layer !== 'building') return 'noSwitch';
  if (site.planned) return 'notBuilt';
  if (on) world.commands.remove(building, Off);
  else world.commands.insert(building, part(Off, {}));
  if (world.has(building, Home)) world.agenda(Homes).wake(building);
  if (world.has(building, Machine)) world.agenda(Retooling).wake(building);
  world.send(BaseChanged, world.need(building, Member).base);
  return null;
}

/** After a building has turned, its units and visitors come and go by the new entrance. */
export function moveEntrance(world: World, building: Entity, oldEntrance: number): void {
  const visitors = world.query(Travel).filter(([, { goal }]) => goal === inside(building));
  for (const unit of new Set([...unitsOf(world, building), ...visitors.map(([one]) => one)])) {
    const { tile, level } = world.need(unit, Position);
    if (level === 'inside' && tile === oldEntrance) {
      world.patch(unit, Position, { tile: entranceTile(world, building) });
      showStanding(world, unit, null);
      if (world.has(unit, Driver)) startOver(world, unit);
    }
    reconsider(world, unit);
  }
}

function reconsider(world: World, unit: Entity): void {
  world.agenda(Undecided).wake(unit);
  wakeBrain(world, unit);
}
