import { type Entity, part } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { WARNING_TICKS } from '../../rules/content/creatures.ts';
import { UNITS } from '../../rules/content/units.ts';
import { isDamaged } from '../../rules/health.ts';
import { Job, withdrawJob } from '../construction/jobs.ts';
import { raising } from '../construction/raise.ts';
import { Position } from '../movement/components.ts';
import { Machine, Retooling } from '../sharing/machine.ts';
import { writeOff } from '../storage/ledger.ts';
import { Threat, Wave } from '../threat/components.ts';
import { setIntent } from '../units/arbiter.ts';
import { EMPTY_BERTH, berthOf, patchBerth } from '../units/berths.ts';
import { Homes, Unit } from '../units/components.ts';
import { dismantle } from '../units/lifecycle.ts';
import { Happened } from '../world/events.ts';
import { boardOf, middleTile, Site } from '../world/sites.ts';
import { Damage, type Hit, Hits, Mending, Wear } from './components.ts';
import { CrewHomes } from './defeat.ts';
import { ruin, ruinFoundation } from './ruins.ts';

export const applyHits = system(
  function applyHits(world: World): void {
    const { onThings, onFoundation } = world.edit(Hits);
    if (onThings.size + onFoundation.size === 0) return;
    for (const [victim, hit] of onThings) {
      if (world.has(victim, Unit)) hurtUnit(world, victim, hit);
      else hurtSite(world, victim, hit);
    }
    for (const [tile, hit] of onFoundation) wear(world, tile, hit);
    onThings.clear();
    onFoundation.clear();
  },
  raising,
  { reads: [CrewHomes], writes: [Hits, Damage, Mending, Wear, Wave, Threat, Happened] },
);

/** Returns all that the victim has now lost. */
function wound(world: World, victim: Entity, { amount }: Hit): number {
  const lost = (world.get(victim, Damage)?.lost ?? 0) + amount;
  world.commands.insert(victim, part(Damage, { lost, hitAt: world.tick }));
  world.agenda(Mending).wake(victim);
  return lost;
}

function hurtUnit(world: World, unit: Entity, hit: Hit): void {
  const { kind, home, berth } = world.need(unit, Unit);
  const { health, fleesAfter } = UNITS[kind];
  const lost = wound(world, unit, hit);
  if (lost < health) {
    if (lost > health * fleesAfter) setIntent(world, unit, 'flee', 'home');
    return;
  }
  const { tile } = world.need(unit, Position);
  // The slot keeps its kind and its mission, and so makes another.
  patchBerth(world, home, berth, berthOf(world, unit).clearing ? EMPTY_BERTH : { unit: null });
  world.agenda(Homes).wake(home);
  writeOff(world, dismantle(world, unit));
  world.send(Happened, { type: 'unitLost', kind, tile });
  countLoss(world, hit, tile);
}

function hurtSite(world: World, site: Entity, hit: Hit): void {
  const { kind } = world.need(site, Site);
  const lost = wound(world, site, hit);
  if (lost >= BUILDINGS[kind].health) {
    if (world.read(CrewHomes).has(site)) noteFall(world);
    ruin(world, site);
    world.send(Happened, { type: 'destroyed', kind, tile: middleTile(world, site) });
    countLoss(world, hit, middleTile(world, site));
    return;
  }
  if (world.get(site, Job)?.repair) withdrawJob(world, site);
  if (isDamaged(kind, lost) && world.get(site, Machine)?.damaged === false)
    world.agenda(Retooling).wake(site);
}

function wear(world: World, tile: number, hit: Hit): void {
  const worn = world.edit(Wear);
  const lost = (worn.tiles.find((one) => one.tile === tile)?.lost ?? 0) + hit.amount;
  const others = worn.tiles.filter((one) => one.tile !== tile);
  const breaks = lost >= BUILDINGS.foundation.health && boardOf(world).hasFoundation(tile);
  worn.tiles = breaks ? others : [...others, { tile, lost }];
  if (!breaks) return;
  ruinFoundation(world, tile);
  world.send(Happened, { type: 'destroyed', kind: 'foundation', tile });
  countLoss(world, hit, tile);
}

/** If this turns out to be the defeat, the way back is from before any of these waves. */
function noteFall(world: World): void {
  const starts = world
    .query(Wave)
    .map(([, wave]) => wave.leavesAt - (wave.isGuard ? 0 : WARNING_TICKS));
  world.edit(Threat).attackBegan = Math.max(0, Math.min(world.tick, ...starts));
}

function countLoss(world: World, hit: Hit, tile: number): void {
  const wave = world.need(hit.wave, Wave);
  wave.losses++;
  wave.lossAt = tile;
  wave.lostOn = world.tick;
  world.touch(hit.wave, Wave);
}
