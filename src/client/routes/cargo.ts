import { type Amounts, ITEM_KINDS, type ItemKind } from '../../rules/content/items.ts';
import { UNITS } from '../../rules/content/units.ts';
import type { CargoRule, Route } from '../../rules/records.ts';

/** A base, as far as it bears on what a Truck should carry. Rates are in items a minute. */
export interface Economy {
  readonly makes: Amounts;
  readonly uses: Amounts;
  readonly holds: Amounts;
  /** Its buildings and unit slots, mines aside. A surplus goes to the larger base. */
  readonly size: number;
}

/** Weakest first. Stock alone is carried only when there is nothing better. */
const REASONS = { none: 0, stock: 1, surplus: 2, lacked: 3 };

function reasonToSend(item: ItemKind, source: Economy, end: Economy): number {
  const spare = ({ makes, uses }: Economy): number => (makes[item] ?? 0) - (uses[item] ?? 0);
  const held = ({ holds }: Economy): number => holds[item] ?? 0;
  if (spare(end) < 0) {
    // Where both ends run short, it goes to the one that makes none of its own.
    const isBetterOff = source.makes[item]
      ? spare(source) >= 0 || !end.makes[item]
      : !end.makes[item] && held(source) > (source.uses[item] ? held(end) : 0);
    return isBetterOff ? REASONS.lacked : REASONS.none;
  }
  if (end.size < source.size) return REASONS.none;
  if (spare(source) > 0 && !source.uses[item]) return REASONS.surplus;
  return held(source) > 0 && !source.uses[item] ? REASONS.stock : REASONS.none;
}

/** What to load at `source`, one rule for each cargo slot. */
function rulesFor(source: Economy, end: Economy, items: readonly ItemKind[]): CargoRule[] {
  const [first] = items;
  // What its source also uses is a supply, and one slot of it is enough.
  const filler = first && (!source.uses[first] || !end.uses[first]) ? first : undefined;
  return Array.from({ length: UNITS.truck.cargoSlots }, (_, slot) => {
    const item = items[slot] ?? filler;
    // Leaving none behind lets the Truck ask for its fair share in a shortage.
    return item ? { item, keep: 0 } : null;
  });
}

/** What one end has and the other lacks, each way. No item goes both ways. */
export function usualCargo(from: Economy, to: Economy): Route['slots'] {
  const options = ITEM_KINDS.map((item) => {
    const [out, back] = [reasonToSend(item, from, to), reasonToSend(item, to, from)];
    const source = out >= back ? from : to;
    const plenty = (source.makes[item] ?? 0) + (source.holds[item] ?? 0);
    return { item, source, plenty, reason: Math.max(out, back) };
  }).toSorted((a, b) => b.reason - a.reason || b.plenty - a.plenty);
  const weakest = Math.max(REASONS.stock, Math.min(REASONS.surplus, options[0]?.reason ?? 0));
  const leaving = (end: Economy): ItemKind[] =>
    options
      .filter(({ source, reason }) => source === end && reason >= weakest)
      .map(({ item }) => item);
  const back = rulesFor(to, from, leaving(to));
  return rulesFor(from, to, leaving(from)).map((out, slot) => ({ out, back: back[slot] ?? null }));
}
