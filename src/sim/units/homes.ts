import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type UnitKind, UNITS } from '../../rules/content/units.ts';
import type { Berth } from '../../rules/records.ts';
import { seconds } from '../../rules/time.ts';
import { brainOf } from '../missions/brains.ts';
import { isAt, report, spanFromNow, thinking } from '../missions/thinking.ts';
import { Position, Travel } from '../movement/components.ts';
import { takeBack } from '../storage/transfers.ts';
import { difficultyOf, Origin } from '../world/origin.ts';
import { entranceTile, Off, Site } from '../world/sites.ts';
import { intending, setIntent } from './arbiter.ts';
import { EMPTY_BERTH, patchBerth } from './berths.ts';
import { Home, Homes, Intents, Unit } from './components.ts';
import { dismantle, dismantling, letGo, unitRecipe } from './lifecycle.ts';

/** How often a slot that is being cleared looks for its unit. */
const CLEARING_INTERVAL = seconds(0.25);

export const runHomes = system(
  function makeAndRecallUnits(world: World): void {
    const homes = world.agenda(Homes);
    homes.visit((home) => {
      const due = world.need(home, Home).berths.map((berth, at) => tend(world, home, at, berth));
      if (Math.min(...due) < Infinity) homes.wakeAt(home, Math.min(...due));
    });
  },
  thinking,
  dismantling,
  intending,
  { reads: [Off, Origin], writes: [Home, Homes] },
);

/** Returns when the slot next needs attention. */
function tend(world: World, home: Entity, at: number, berth: Berth): number {
  const { kind, unit, clearing } = berth;
  const { ruined } = world.need(home, Site);
  const off = ruined || world.has(home, Off);
  if (kind === null) return Infinity;

  if (unit === null) {
    const making = off
      ? null
      : (berth.making ??
        spanFromNow(world, difficultyOf(world).isFree ? 0 : UNITS[kind].makeTicks));
    if (making && making.end <= world.tick) {
      makeUnit(world, home, at, kind);
      return Infinity;
    }
    if (making !== berth.making) patchBerth(world, home, at, { making });
    return making?.end ?? Infinity;
  }

  const wasRecalled = world.need(unit, Intents).recall !== null;
  const cannotReturn = ruined || (wasRecalled && world.need(unit, Travel).state === 'stuck');
  if (clearing && (cannotReturn || isAt(world, unit, 'home'))) {
    takeBack(world, home, dismantle(world, unit));
    patchBerth(world, home, at, EMPTY_BERTH);
    return Infinity;
  }
  setIntent(world, unit, 'recall', off || clearing ? 'home' : null);
  if (!ruined) setIntent(world, unit, 'halt', null);
  else if (world.need(unit, Intents).halt === null) strand(world, unit);
  return clearing ? world.tick + CLEARING_INTERVAL : Infinity;
}

/** A unit whose home is a ruin stops where it is. */
function strand(world: World, unit: Entity): void {
  const { tile, level } = world.need(unit, Position);
  letGo(world, unit);
  const isHome = level === 'inside' && tile === entranceTile(world, world.need(unit, Unit).home);
  setIntent(world, unit, 'halt', isHome ? 'home' : tile);
  report(world, unit, 'stranded');
}

export function makeUnit(world: World, home: Entity, berth: number, kind: UnitKind): void {
  const unit = world.commands.spawn(
    ...unitRecipe({ kind, home, berth }, entranceTile(world, home)),
  );
  patchBerth(world, home, berth, { kind, unit, making: null });
  world.agenda(brainOf(kind)).wake(unit);
}
