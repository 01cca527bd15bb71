import { FAMILIES, generateCases } from '../share/generate.ts';
import { errorOf, speedsOf } from '../share/run.ts';
import { target } from './target.ts';

const FACTORIES = 200;

export function benchFairShare(seed: number): void {
  for (const family of FAMILIES) {
    const cases = generateCases(seed, FACTORIES, family);
    const errors = [...speedsOf(cases)].map((speeds, at) =>
      cases[at] ? errorOf(cases[at], speeds) : NaN,
    );
    const fair = errors.filter((error) => error <= 1).length;
    const name = `${family.name}, seed ${seed} (worst ${Math.max(...errors).toFixed(2)} points)`;
    target(
      `${name}: fair factories of ${FACTORIES}`,
      fair,
      'at least',
      family.severalInputs && family.byTruck ? 197 : 198,
    );
  }
}
