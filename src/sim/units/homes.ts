import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type UnitKind, UNITS } from '../../rules/content/units.ts';
import type { Berth } from '../../rules/records.ts';
import { seconds } from '../../rules/time.ts';
import { brainOf, wakeBrain, wakingBrains } from '../missions/brains.ts';
import { isAt, spanFromNow, thinking } from '../missions/thinking.ts';
import { Travel } from '../movement/components.ts';
import { takeBack } from '../storage/transfers.ts';
import { entranceTile, Off } from '../world/sites.ts';
import { EMPTY_BERTH, patchBerth } from './berths.ts';
import { Home, Homes, Intents, Undecided } from './components.ts';
import { dismantle, dismantling, unitRecipe } from './lifecycle.ts';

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
  wakingBrains,
  { reads: [Off], writes: [Home, Homes] },
);

/** Returns when the slot next needs attention. */
function tend(world: World, home: Entity, at: number, berth: Berth): number {
  const { kind, unit, clearing } = berth;
  const off = world.has(home, Off);
  if (kind === null) return Infinity;

  if (unit === null) {
    const making = off ? null : (berth.making ?? spanFromNow(world, UNITS[kind].makeTicks));
    if (making && making.end <= world.tick) {
      makeUnit(world, home, at, kind);
      return Infinity;
    }
    if (making !== berth.making) patchBerth(world, home, at, { making });
    return making?.end ?? Infinity;
  }

  const wasRecalled = world.need(unit, Intents).recall !== null;
  const cannotReturn = wasRecalled && world.need(unit, Travel).state === 'stuck';
  if (clearing && (cannotReturn || isAt(world, unit, 'home'))) {
    takeBack(world, home, dismantle(world, unit));
    patchBerth(world, home, at, EMPTY_BERTH);
    return Infinity;
  }
  if ((off || clearing) !== wasRecalled) {
    world.patch(unit, Intents, { recall: wasRecalled ? null : 'home' });
    world.agenda(Undecided).wake(unit);
    wakeBrain(world, unit);
  }
  return clearing ? world.tick + CLEARING_INTERVAL : Infinity;
}

export function makeUnit(world: World, home: Entity, berth: number, kind: UnitKind): void {
  const unit = world.commands.spawn(
    ...unitRecipe({ kind, home, berth }, entranceTile(world, home)),
  );
  patchBerth(world, home, berth, { kind, unit, making: null });
  world.agenda(brainOf(kind)).wake(unit);
}
