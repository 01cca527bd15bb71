import { BUILDINGS } from './content/buildings.ts';

export const SHIP_BASE = 1;
export const UNNAMED_BASE = 0;

export function baseName(number: number): string {
  if (number === UNNAMED_BASE) return 'Bare foundation';
  return number === SHIP_BASE ? BUILDINGS.ship.name : `Base ${number}`;
}
