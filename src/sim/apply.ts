import * as v from 'valibot';
import type { World } from '../ecs/world.ts';
import { type Command, command as schema } from '../rules/commands.ts';
import type { Refusal } from '../rules/refusals.ts';
import { rebuild } from './combat/ruins.ts';
import { buildNext, cancel, demolish, place, turn } from './construction/orders.ts';
import { finishAllJobs } from './construction/sandbox.ts';
import { setRecipe } from './factory/orders.ts';
import { queueStudies } from './factory/studies.ts';
import { discard, setFilter, setLimit } from './storage/orders.ts';
import { callWave } from './threat/agitation.ts';
import { clearBerth, fillBerth, flipSwitch, giveOrder, moveUnit } from './units/orders.ts';
import { difficultyOf } from './world/origin.ts';

/** The one way in for a player's command. A refused one changes nothing. */
export function applyCommand(world: World, input: unknown): Refusal | null {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (!parsed.success) return 'malformed';
  const refusal = carryOut(world, parsed.output);
  world.flush();
  if (!refusal && difficultyOf(world).isFree) finishAllJobs(world);
  return refusal;
}

function carryOut(world: World, command: Command): Refusal | null {
  switch (command.type) {
    case 'place':
      return place(world, command);
    case 'cancel':
      return cancel(world, command);
    case 'demolish':
      return demolish(world, command);
    case 'rebuild':
      return rebuild(world, command);
    case 'callWave':
      return callWave(world);
    case 'buildNext':
      return buildNext(world, command);
    case 'turn':
      return turn(world, command);
    case 'switch':
      return flipSwitch(world, command);
    case 'filter':
      return setFilter(world, command);
    case 'discard':
      return discard(world, command);
    case 'setRecipe':
      return setRecipe(world, command);
    case 'setLimit':
      return setLimit(world, command);
    case 'queueStudies':
      return queueStudies(world, command);
    case 'fillBerth':
      return fillBerth(world, command);
    case 'clearBerth':
      return clearBerth(world, command);
    case 'moveUnit':
      return moveUnit(world, command);
    case 'order':
      return giveOrder(world, command);
  }
}
