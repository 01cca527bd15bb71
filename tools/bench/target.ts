const COMPARISONS = {
  under: (measured: number, limit: number): boolean => measured < limit,
  'at most': (measured: number, limit: number): boolean => measured <= limit,
  'at least': (measured: number, limit: number): boolean => measured >= limit,
};

/** Prints a figure beside its target. A miss makes the whole run exit with 1. */
export function target(
  name: string,
  measured: number,
  comparison: keyof typeof COMPARISONS,
  limit: number,
): void {
  const isMet = COMPARISONS[comparison](measured, limit);
  if (!isMet) process.exitCode = 1;
  const show = (figure: number): number => Number(figure.toPrecision(4));
  console.log(
    `${isMet ? 'met   ' : 'MISSED'} ${name}: ${show(measured)} (${comparison} ${show(limit)})`,
  );
}
