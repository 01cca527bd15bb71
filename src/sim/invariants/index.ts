import type { World } from '../../ecs/world.ts';
import { baseFaults } from './bases.ts';
import { machineFaults } from './machines.ts';
import { movementFaults } from './movement.ts';
import { recipeFaults } from './recipes.ts';
import { jobFaults, siteFaults } from './sites.ts';
import { stockFaults } from './stock.ts';
import { threatFaults } from './threat.ts';
import { unitFaults } from './units.ts';

/** In this order, since each relies on those before it. */
const CHECKS = [
  recipeFaults,
  siteFaults,
  baseFaults,
  unitFaults,
  movementFaults,
  jobFaults,
  machineFaults,
  threatFaults,
  stockFaults,
];

/** The first thing found that no game can lead to. Import and the tests both ask this. */
export function findFault(world: World): string | undefined {
  for (const check of CHECKS) for (const fault of check(world)) return fault;
  return undefined;
}
