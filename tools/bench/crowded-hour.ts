import { seconds } from '../../src/rules/time.ts';
import { type Counts, countsOf } from '../../src/sim/counts.ts';
import { Game } from '../../src/sim/game.ts';
import { crowdedHour } from '../sim/crowded-hour.ts';
import { play, summarise } from '../sim/play.ts';
import { target } from './target.ts';

const SEEDS = [1, 2, 3];
const WARM_UP = seconds(300);

export function benchCrowdedHour(): void {
  for (const seed of SEEDS) {
    const { counts } = hour(true, seed);
    const base = `${counts.depots} Depots, ${counts.basaliteMined} Basalite`;
    target(
      `tidy hour, seed ${seed} (${base}): units with no path`,
      counts.unitsWithNoPath,
      'at most',
      0,
    );
  }
  for (const seed of SEEDS) {
    const { game, counts, times } = hour(false, seed);
    const { mean, max } = summarise(times.subarray(WARM_UP));
    const base = `${counts.depots} Depots, ${counts.basaliteMined} Basalite, mean ${mean} ms`;
    target(`naive hour, seed ${seed} (${base}): slowest tick in ms`, max, 'under', 5);

    // The crews finish what is planned, and after that nothing changes the map.
    play(game, seconds(600));
    const before = countsOf(game.world);
    play(game, seconds(600));
    const searches = countsOf(game.world).failedSearches - before.failedSearches;
    target(
      `  failed searches in ten minutes, ${before.unitsWithNoPath} units shut in`,
      searches,
      'at most',
      0,
    );
  }
}

function hour(tidy: boolean, seed: number): { game: Game; counts: Counts; times: Float64Array } {
  const script = crowdedHour(tidy);
  const game = Game.create(script.setup(seed));
  const times = play(game, script.ticks, script.player());
  return { game, counts: countsOf(game.world), times };
}
