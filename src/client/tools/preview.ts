import { planConnection } from '../../rules/auto-foundation.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { addAmounts, type Amounts } from '../../rules/content/items.ts';
import { isNight } from '../../rules/daylight.ts';
import { pointOf } from '../../rules/geometry.ts';
import { refusePlacement } from '../../rules/placement.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { findShutIn } from '../../rules/shut-in.ts';
import { type Placement, tilesOf } from '../../rules/site.ts';
import { describePush, noiseOf } from '../noise-zone.ts';
import { workedTiles } from '../ore.ts';
import type { World } from '../world.ts';

/** What placing would do, worked out with the rules that the sim will use. */
export interface Preview {
  /** What would be planned, in order. */
  readonly sites: readonly Placement[];
  readonly refused: readonly Placement[];
  /** Why the first of the refused ones is. */
  readonly refusal: Refusal | null;
  readonly cost: Amounts;
  readonly shutIn: ReturnType<typeof findShutIn>;
}

export interface BuildingPreview extends Preview {
  readonly placement: Placement;
  /** The ids of the bases that it would join. */
  readonly joins: readonly number[];
  /** The tiles of foundation that would connect it, whether or not they are wanted. */
  readonly connection: number;
  readonly oreCovered: number;
  /** How far it would push the noise zone, in words, if it makes noise. */
  readonly heard?: string | undefined;
}

function previewOf(world: World, wanted: readonly Placement[]): Preview {
  const sites: Placement[] = [];
  const refused: Placement[] = [];
  let refusal: Refusal | null = null;
  for (const placement of wanted) {
    const reason = refusePlacement(world.board, world.unlocked, placement);
    (reason ? refused : sites).push(placement);
    refusal ??= reason;
  }
  const blocking = sites.filter(({ kind }) => BUILDINGS[kind].layer !== 'foundation');
  return {
    sites,
    refused,
    refusal,
    cost: sites.reduce<Amounts>((sum, { kind }) => addAmounts(sum, BUILDINGS[kind].cost), {}),
    shutIn:
      blocking.length > 0
        ? findShutIn(world.board, blocking, workedTiles(world))
        : { entrances: [], patches: [] },
  };
}

export function previewTiles(world: World, kind: Placement['kind'], tiles: number[]): Preview {
  const { size } = world.board;
  return previewOf(
    world,
    tiles.map((tile) => ({ kind, facing: 'down', ...pointOf(size, tile) })),
  );
}

export function previewBuilding(
  world: World,
  placement: Placement,
  connects: boolean,
): BuildingPreview {
  const { board, unlocked } = world;
  if (refusePlacement(board, unlocked, placement)) {
    return { ...previewOf(world, [placement]), placement, joins: [], connection: 0, oreCovered: 0 };
  }
  const connected = planConnection(board, placement, unlocked.includes('foundation'));
  const { joins, foundation } = connects ? connected : planConnection(board, placement, false);
  const noise = noiseOf(board.size, placement);
  return {
    ...previewOf(world, [placement, ...foundation]),
    placement,
    joins,
    connection: connected.foundation.length,
    oreCovered: tilesOf(board.size, placement).filter((tile) => board.oreAt(tile)).length,
    heard: noise && describePush(world.noise, noise, isNight(world.tick)),
  };
}
