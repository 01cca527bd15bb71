const LIST = new Intl.ListFormat('en-GB');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', roundingMode: 'trunc' });

export function plural(noun: string): string {
  if (noun.endsWith('s')) return noun;
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
}

export function nounFor(count: number, noun: string): string {
  return count === 1 ? noun : plural(noun);
}

export function counted(count: number, noun: string): string {
  return `${count} ${nounFor(count, noun)}`;
}

export function listed(words: readonly string[]): string {
  return LIST.format(words);
}

/** A rate or a ratio, with a decimal only where it matters. */
export function rounded(figure: number): number {
  return Math.abs(figure) < 10 ? Math.round(figure * 10) / 10 : Math.round(figure);
}

export function signed(figure: number): string {
  const whole = Math.round(figure);
  if (whole === 0) return '0';
  return whole > 0 ? `+${whole}` : `−${-whole}`;
}

/** At most four characters, and never more than there is. */
export function compact(count: number): string {
  return COMPACT.format(count);
}
