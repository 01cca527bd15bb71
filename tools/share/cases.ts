import * as v from 'valibot';
import { ITEM_KINDS } from '../../src/rules/content/items.ts';
import { between, count, tick } from '../../src/rules/fields.ts';

const ticks = between(1, 100_000_000);

const shareCase = v.pipe(
  v.object({
    name: v.optional(v.string(), ''),
    ticks,
    warmup: v.optional(tick, 0),
    supplies: v.optional(
      v.array(
        v.object({ item: v.string(), amount: count, every: ticks, offset: v.optional(tick, 0) }),
      ),
      [],
    ),
    stock: v.optional(v.record(v.string(), count), {}),
    machines: v.array(
      v.object({
        inputs: v.record(v.string(), between(1, 1_000_000)),
        craftTicks: ticks,
        off: v.optional(v.tuple([tick, tick])),
      }),
    ),
    expect: v.optional(v.array(v.number()), []),
    tolerance: v.optional(v.number(), 1),
  }),
  v.check((one) => one.warmup < one.ticks, '"warmup" must be less than "ticks"'),
  v.check(
    (one) => labelsOf(one).length <= ITEM_KINDS.length,
    `a case may use at most ${ITEM_KINDS.length} items`,
  ),
);

/** A small factory with steady supplies, and the speeds that fair shares would give it. */
export type ShareCase = v.InferOutput<typeof shareCase>;

/** The items that its machines use. */
export function labelsOf({ machines }: { machines: { inputs: object }[] }): string[] {
  return [...new Set(machines.flatMap(({ inputs }) => Object.keys(inputs)))];
}

/** One JSON case to a line. */
export function readCases(text: string): ShareCase[] {
  return text.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shareCase), line.trim());
    if (result.success) return [result.output];
    const [issue] = result.issues;
    throw new Error(
      [`Line ${index + 1}`, v.getDotPath(issue), issue.message].filter(Boolean).join(': '),
    );
  });
}
