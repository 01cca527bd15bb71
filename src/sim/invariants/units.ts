import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { UNITS } from '../../rules/content/units.ts';
import type { Berth } from '../../rules/records.ts';
import { Guard, Harvester, Scout } from '../missions/brains.ts';
import { Driver, Motion, Position, Travel } from '../movement/components.ts';
import { berthOf } from '../units/berths.ts';
import { Claim, Claims, Home, Homes, Intents, Unit } from '../units/components.ts';
import { boardOf, Site } from '../world/sites.ts';

export function* unitFaults(world: World): Generator<string> {
  for (const [home, { berths }] of world.query(Home)) {
    const accepted = BUILDINGS[world.need(home, Site).kind].berths;
    if (berths.length !== accepted.length) yield `building ${home} has the wrong number of slots`;
    for (const [at, berth] of berths.entries()) {
      const unit = berth.unit === null ? undefined : world.need(berth.unit, Unit);
      const isOwn = !unit || (unit.home === home && unit.berth === at && unit.kind === berth.kind);
      const fits = berth.kind === null || accepted[at]?.includes(berth.kind);
      if (!isOwn || !fits || (berth.clearing && !unit)) yield `building ${home} has a wrong unit`;
      if (!isPossible(world, berth)) yield `building ${home} has an impossible mission`;
    }
  }

  for (const [unit] of world.query(Unit)) {
    if (berthOf(world, unit).unit !== unit) yield `unit ${unit} has no slot`;
    const isStranded =
      world.need(world.need(unit, Unit).home, Site).ruined &&
      !world.agenda(Homes).isExpected(world.need(unit, Unit).home);
    if (isStranded && world.need(unit, Intents).halt === null)
      yield `unit ${unit} works for a ruin`;
    const claimed = world.get(unit, Claim)?.tile ?? null;
    if (claimed !== null && world.read(Claims).on(claimed) !== unit) yield 'two units claim a tile';
    const { goal, to } = world.need(unit, Travel);
    const tiles = [
      [claimed, goal, to, world.need(unit, Position).tile],
      Object.values(world.need(unit, Intents)),
      world.need(unit, Motion).path,
      world.get(unit, Driver)?.ahead ?? [],
      [world.get(unit, Guard)?.post, world.get(unit, Scout)?.turnedAt],
      [world.get(unit, Harvester)?.patch],
    ].flat();
    if (!areOnMap(world, tiles)) yield `unit ${unit} is off the map, or heading off it`;
  }
}

function areOnMap(world: World, tiles: readonly unknown[]): boolean {
  return tiles.every((tile) => typeof tile !== 'number' || tile < boardOf(world).ground.length);
}

function isPossible(world: World, { kind, mission }: Berth): boolean {
  if (mission === null) return true;
  if (kind === null || !UNITS[kind].missions.includes(mission.type)) return false;
  if (mission.type === 'route') return true;
  if (mission.type === 'gather' && !boardOf(world).oreAt(mission.tile)) return false;
  return areOnMap(world, Object.values(mission).flat());
}
