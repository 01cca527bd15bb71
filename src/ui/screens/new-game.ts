const SEEDS = 2 ** 32;

export function suggestName(taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(`Landing ${number}`)) number++;
  return `Landing ${number}`;
}

/** A number stands for itself, so the seed that the menu shows can be typed back in. */
export function seedFrom(text: string): number {
  const typed = text.trim().normalize();
  if (typed === '') return Math.floor(Math.random() * SEEDS);
  if (/^\d+$/.test(typed) && Number(typed) < SEEDS) return Number(typed);
  // FNV-1a. Changing it would change the map that a shared word leads to.
  const bytes = new TextEncoder().encode(typed);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
