import { type RecipeId, RECIPES } from '../../src/rules/content/recipes.ts';
import { STUDY_IDS } from '../../src/rules/content/studies.ts';
import { ITEM_KINDS } from '../../src/rules/content/items.ts';
import { tilesIn } from '../../src/rules/geometry.ts';
import { EXPLORED, oreBits } from '../../src/rules/ground.ts';
import { makerOf } from '../../src/rules/bottlenecks.ts';
import { OPENING } from '../../src/rules/setup.ts';
import { shipPlacement } from '../../src/rules/site.ts';
import { seconds } from '../../src/rules/time.ts';
import { countsOf } from '../../src/sim/counts.ts';
import { Game } from '../../src/sim/game.ts';
import { bareWorld, erect } from '../../src/sim/new-world.ts';
import { Research } from '../../src/sim/progress/research.ts';
import { GroundLayer } from '../../src/sim/world/ground.ts';
import { play, summarise } from '../sim/play.ts';
import { target } from './target.ts';

const MACHINES = 20_000;
const SIZE = 1280;
const PER_ROW = 200;
const SILOS = 400;
const PRODUCTS = ['bolts', 'gears', 'magazine', 'circuits'] as const;

/** A hundred machines that keep each other fed, with a little of everything to spare. */
const BLOCK: readonly [RecipeId, number][] = [
  ['drillColite', 17],
  ['drillFerrite', 24],
  ['drillCuprite', 2],
  ['iron', 37],
  ['copper', 3],
  ['bolts', 4],
  ['gears', 7],
  ['magazine', 3],
  ['circuits', 3],
];

const BALANCED = BLOCK.flatMap(([recipe, count]) => Array<RecipeId>(count).fill(recipe));

export function benchMachines(): void {
  const running = measure(BALANCED);
  target(
    `${running.working} of ${MACHINES} machines running on one base: ms a tick`,
    running.ms,
    'under',
    1,
  );
  const starved = measure(['iron', 'bolts', 'gears', 'circuits']);
  target(`${MACHINES - starved.working} starved: ms a tick`, starved.ms, 'under', running.ms / 20);
}

function measure(recipes: readonly RecipeId[]): { ms: number; working: number } {
  const game = factory(recipes);
  const base = game.board.baseAt(0);
  for (const item of ITEM_KINDS) game.apply({ type: 'setLimit', base, item, limit: 'none' });
  const minute = (): number[] =>
    Array.from({ length: 60 }, () => {
      // Something has to take the products away, or storage would fill and all would stop.
      for (const item of PRODUCTS) game.apply({ type: 'discard', from: base, item, count: 1e9 });
      return [...play(game, seconds(1))];
    }).flat();
  minute();
  const { mean } = summarise(Float64Array.from(minute()));
  return { ms: mean, working: countsOf(game.world).machinesRunning };
}

/** Machines in 3 × 2 plots under a row of Silos, all joined. */
export function factory(recipes: readonly RecipeId[] = BALANCED): Game {
  const plots = Array.from({ length: MACHINES }, (_, at) => ({
    x: (at % PER_ROW) * 3,
    y: 2 + Math.floor(at / PER_ROW) * 2,
    recipe: recipes[at % recipes.length] ?? 'iron',
  }));
  const bytes = new Uint8Array(SIZE * SIZE).fill(EXPLORED);
  for (const { x, y, recipe } of plots) {
    const { on } = RECIPES[recipe];
    for (const tile of tilesIn(SIZE, { x, y, width: 2, height: 2 }))
      if (on) bytes[tile] = EXPLORED | oreBits(on);
  }
  const world = bareWorld(OPENING, new GroundLayer(SIZE, bytes), {});
  const game = new Game(world);
  world.edit(Research).done = STUDY_IDS;
  erect(world, shipPlacement(SIZE));
  for (let at = 0; at < SILOS; at++)
    erect(world, { kind: 'silo', x: at * 2, y: 0, facing: 'down' });
  for (const [at, { x, y, recipe }] of plots.entries()) {
    erect(
      world,
      { kind: makerOf(RECIPES[recipe].makes)?.kind ?? 'refinery', x, y, facing: 'down' },
      recipe,
    );
    if (RECIPES[recipe].on) erect(world, { kind: 'foundation', x: x + 2, y, facing: 'down' });
    // Real machines are not built on one tick, and so do not all finish on one.
    if (at % 97 === 0) game.step();
  }
  return game;
}
