import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { pointOf } from '../../rules/geometry.ts';
import type { CreatureView, ThreatView, WaveView } from '../../rules/view.ts';
import { isDefeated } from '../combat/defeat.ts';
import { type CreatureState, Swarm, Threat, Wave, type WaveState } from '../threat/components.ts';
import { Origin } from '../world/origin.ts';
import { boardOf } from '../world/sites.ts';

/** One dot is shown for this many tiles of a route. */
const DOT_SPACING = 3;

export function viewOfCreature(creature: CreatureState): CreatureView {
  const { kind, health, from, tile, movedAt, readyAt, aim } = creature;
  return {
    kind,
    health,
    from,
    tile,
    start: movedAt,
    end: readyAt,
    biting: from === tile ? aim : null,
  };
}

export function viewOfThreat(world: World): ThreatView {
  return {
    difficulty: world.read(Origin).difficulty,
    // A hive's guards are no news until they bite.
    waves: world
      .query(Wave)
      .filter(([, { isGuard, struck }]) => !isGuard || struck !== null)
      .map(([id, wave]) => viewOfWave(world, id, wave)),
    defeat: isDefeated(world) ? { attackBegan: world.read(Threat).attackBegan } : null,
  };
}

function viewOfWave(world: World, id: Entity, wave: WaveState): WaveView {
  const board = boardOf(world);
  const { state, isGuard, leavesAt, struck, losses, lossAt, severed, route } = wave;
  const [home, end] = [pointOf(board.size, route[0] ?? 0), pointOf(board.size, route.at(-1) ?? 0)];
  const [across, down] = [home.x - end.x, home.y - end.y];
  // Only one of eight directions is given away, and not where the hive is.
  const from = {
    x: 2 * Math.abs(across) >= Math.abs(down) ? Math.sign(across) : 0,
    y: 2 * Math.abs(down) >= Math.abs(across) ? Math.sign(down) : 0,
  };
  const dots = route.filter((tile, at) => at % DOT_SPACING === 0 && board.isExplored(tile));
  const mustered = Object.values(wave.muster).reduce((sum, count) => sum + count, 0);
  const size = state === 'gathering' ? mustered : world.read(Swarm).strengthOf(id);
  return {
    id,
    state,
    isGuard,
    leavesAt,
    from,
    dots,
    size,
    target: route.at(-1) ?? 0,
    struck,
    losses,
    lossAt,
    severed,
  };
}
