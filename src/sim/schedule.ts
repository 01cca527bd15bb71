import { chain, type Phase, phase } from '../ecs/schedule.ts';
import { mend } from './combat/mending.ts';
import { fireTurrets } from './combat/turrets.ts';
import { applyHits } from './combat/wounds.ts';
import { dispatchCrews } from './construction/dispatch.ts';
import { finishJobs } from './construction/finish.ts';
import { finishCrafts } from './factory/finish.ts';
import { retool } from './factory/retool.ts';
import { runCrews } from './missions/crew.ts';
import { runGuards } from './missions/guard.ts';
import { runHarvesters } from './missions/harvester.ts';
import { runScouts } from './missions/scout.ts';
import { drive } from './movement/drive.ts';
import { fly } from './movement/fly.ts';
import { updateBases } from './network/update-bases.ts';
import { spreadNoise } from './noise/noise.ts';
import { recordProgress } from './progress/progress.ts';
import { handOut, startCrafts } from './sharing/hand-out.ts';
import { followBases } from './sharing/membership.ts';
import { spillOverflow } from './sharing/spill.ts';
import { relieveOverfull } from './storage/transfers.ts';
import { runCreatures } from './threat/creatures.ts';
import { runHives } from './threat/hives.ts';
import { runWaves } from './threat/waves.ts';
import { runTrucks } from './trucks/truck.ts';
import { arbitrate } from './units/arbiter.ts';
import { runHomes } from './units/homes.ts';

export const SETTLE: readonly Phase[] = [
  phase('settle', updateBases),
  phase('follow', followBases),
];

/** The whole tick. The player's commands are applied between ticks, in `apply.ts`. */
export const SCHEDULE: readonly Phase[] = [
  phase('sense', chain(recordProgress, relieveOverfull, spreadNoise)),
  phase('stir', runHives),
  phase('muster', runWaves),
  phase('fight', chain(fireTurrets, runCreatures, applyHits)),
  phase('mend', mend),
  phase('build', finishJobs),
  ...SETTLE,
  phase('house', runHomes),
  // Crews load before Harvesters unload, so stock is spent no earlier than the tick after it lands.
  phase('decide', chain(runCrews, dispatchCrews, runHarvesters, runTrucks, runScouts, runGuards)),
  phase('craft', chain(retool, handOut, startCrafts, finishCrafts, spillOverflow)),
  phase('arbitrate', arbitrate),
  phase('act', chain(drive, fly)),
];
