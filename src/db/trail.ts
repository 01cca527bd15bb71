const RECENT = 4;

/**
 * Which of a save's snapshots to drop, given their numbers in rising order. The last few stay.
 * So does the oldest in each doubling of age, which lets it grow old enough for the next.
 */
export function thin(numbers: readonly number[]): number[] {
  const newest = numbers.at(-1) ?? 0;
  const older = numbers.slice(0, -RECENT);
  const byAge = Map.groupBy(older, (number) => Math.floor(Math.log2(newest - number)));
  return [...byAge.values()].flatMap((group) => group.slice(1));
}
