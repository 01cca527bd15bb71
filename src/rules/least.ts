/** The item with the lowest score. Of equals the earliest wins, and Infinity rules one out. */
export function least<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}
