import type { BuildingKind } from '../../src/rules/content/buildings.ts';
import { STUDY_IDS } from '../../src/rules/content/studies.ts';
import { tileAt } from '../../src/rules/geometry.ts';
import { EXPLORED, oreBits } from '../../src/rules/ground.ts';
import { OPENING } from '../../src/rules/setup.ts';
import { shipPlacement } from '../../src/rules/site.ts';
import { seconds } from '../../src/rules/time.ts';
import { countsOf } from '../../src/sim/counts.ts';
import { Game } from '../../src/sim/game.ts';
import { bareWorld, erect } from '../../src/sim/new-world.ts';
import { Research } from '../../src/sim/progress/research.ts';
import { book } from '../../src/sim/storage/ledger.ts';
import { takeBack } from '../../src/sim/storage/transfers.ts';
import { settle } from '../../src/sim/threat/hives.ts';
import { gatherWave } from '../../src/sim/threat/waves.ts';
import { Ground, GroundLayer } from '../../src/sim/world/ground.ts';
import { SHIP } from '../../src/sim/world/sites.ts';
import { play, summarise } from '../sim/play.ts';
import { target } from './target.ts';

const SIZE = 1280;
const MIDDLE = SIZE / 2;
const [WAVES, HIVES] = [10, 500];
/** From the middle of the base to its wall. */
const WALL = 40;

export function benchBattle(): void {
  const game = fortress();
  for (let wave = 0; wave < WAVES; wave++) {
    const angle = (2 * Math.PI * wave) / WAVES;
    const hive = addHive(game, 100 * Math.cos(angle), 100 * Math.sin(angle));
    const muster = { skitter: 400, brute: 40, spitter: 30, gnawer: 30 };
    gatherWave(game.world, hive, tileAt(SIZE, { x: MIDDLE - 3, y: MIDDLE }), muster);
  }
  game.world.flush();
  play(game, seconds(35));
  const before = countsOf(game.world).creatures;
  const { mean, p99 } = summarise(play(game, seconds(30)));
  const alive = `${before} falling to ${countsOf(game.world).creatures}`;
  target(
    `creatures attacking a walled base (${alive}; 99th percentile ${p99} ms): ms a tick`,
    mean,
    'under',
    2,
  );

  const [without, withHives] = [0, HIVES].map((count) => {
    const quiet = fortress();
    for (let hive = 0; hive < count; hive++)
      addHive(quiet, (hive % 25) * 48 - 600, 200 + Math.floor(hive / 25) * 20);
    play(quiet, seconds(600));
    return summarise(play(quiet, seconds(600))).mean;
  });
  target(
    `${HIVES} quiet hives: ms a tick that they add`,
    (withHives ?? 0) - (without ?? 0),
    'under',
    0.01,
  );
}

function addHive({ world }: Game, across: number, down: number): number {
  const tile = tileAt(SIZE, { x: MIDDLE + Math.round(across), y: MIDDLE + Math.round(down) });
  world.edit(Ground).setFlag(tile, oreBits('evolite'), true);
  const hive = settle(world, tile, 2);
  world.flush();
  return hive;
}

/** Three rings of wall round a ring of loaded turrets, on a sheet of foundation with Drills at work. */
function fortress(): Game {
  const world = bareWorld(
    OPENING,
    new GroundLayer(SIZE, new Uint8Array(SIZE * SIZE).fill(EXPLORED)),
    {},
  );
  const game = new Game(world);
  world.edit(Research).done = STUDY_IDS;
  erect(world, shipPlacement(SIZE));
  const put = (kind: BuildingKind, x: number, y: number): void => {
    const at = { x: MIDDLE + x, y: MIDDLE + y };
    if (game.board.structureAt(tileAt(SIZE, at))) return;
    if (kind === 'drill') world.edit(Ground).setFlag(tileAt(SIZE, at), oreBits('colite'), true);
    erect(world, { kind, ...at, facing: 'down' }, 'drillColite');
  };
  for (let y = -WALL - 2; y <= WALL + 2; y++) {
    for (let x = -WALL - 2; x <= WALL + 2; x++) {
      const ring = Math.max(Math.abs(x), Math.abs(y));
      if (ring >= WALL) put('reinforcedWall', x, y);
      else if (ring === WALL - 4 && x % 6 === 0 && y % 6 === 0) put('gunTurret', x, y);
      else if (y === 10 && Math.abs(x) < 9 && x % 2 === 0) put(x === 0 ? 'drill' : 'silo', x, y);
      else put('foundation', x, y);
    }
  }
  game.apply({
    type: 'setLimit',
    base: game.board.baseAt(tileAt(SIZE, { x: MIDDLE, y: MIDDLE })),
    item: 'colite',
    limit: 'none',
  });
  takeBack(world, SHIP, [{ item: 'magazine', count: 1000, born: 0 }]);
  book(world, 'made', 'magazine', 1000);
  return game;
}
