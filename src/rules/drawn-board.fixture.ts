import * as fc from 'fast-check';
import { Board } from './board.ts';
import { BUILDING_KINDS, BUILDINGS } from './content/buildings.ts';
import { neighbours, pointOf } from './geometry.ts';
import { EXPLORED, FOUNDATION, oreBits } from './ground.ts';
import { refusePlacement } from './placement.ts';
import { FACINGS, tilesOf } from './site.ts';

const SITES = {
  '#': ['wall', 'down', false],
  p: ['wall', 'down', true],
  f: ['foundation', 'down', true],
  D: ['depot', 'down', false],
  d: ['depot', 'down', true],
  s: ['silo', 'down', true],
};
const NEW = {
  '+': ['wall', 'down'],
  v: ['depot', 'down'],
  '<': ['depot', 'left'],
  N: ['silo', 'down'],
};

/**
 * A square board from a picture. A letter marks a building's top left tile, and `-` the rest of it.
 * On the board: `#` wall, `D` Depot; planned `p` wall, `f` foundation, `d` Depot, `s` Silo; `o` ore,
 * `?` unexplored, and a digit for foundation of that base. To be placed: `+` wall, `v` and `<` Depot
 * facing that way, `N` Silo.
 */
export function drawnBoard(picture) {
  const rows = picture.trim().split(/\s+/);
  const size = Math.max(rows.length, rows[0].length);
  const board = emptyBoard(size);
  const placements = [];
  rows.forEach((row, y) =>
    row.split('').forEach((cell, x) => {
      const tile = y * size + x;
      if (cell === '?') board.ground[tile] = 0;
      if (cell === 'o') board.ground[tile] |= oreBits('basalite');
      if (Number(cell) > 0) {
        board.ground[tile] |= FOUNDATION;
        board.bases[tile] = Number(cell);
      }
      const [kind, facing, planned] = SITES[cell] ?? NEW[cell] ?? [];
      if (cell in SITES) board.setSite(tile + 1, { kind, facing, x, y, planned });
      if (cell in NEW) placements.push({ kind, facing, x, y });
    }),
  );
  return { board, placements, at: (x, y) => y * size + x };
}

export function emptyBoard(size) {
  return new Board(size, new Uint8Array(size * size).fill(EXPLORED));
}

export function anyTile(size) {
  return fc.noBias(fc.nat(size * size - 1));
}

export function anyPlacement(size, kinds) {
  return fc
    .tuple(fc.noBias(fc.constantFrom(...kinds)), fc.constantFrom(...FACINGS), anyTile(size))
    .map(([kind, facing, tile]) => ({ kind, facing, ...pointOf(size, tile) }));
}

/** Adds those of the sites that are allowed, and numbers the bases that the standing ones form. */
export function build(board, sites) {
  const joining = new Set();
  sites.forEach((site, index) => {
    if (refusePlacement(board, BUILDING_KINDS, site)) return;
    const { layer } = BUILDINGS[site.kind];
    const tiles = tilesOf(board.size, site);
    if (layer === 'foundation' && !site.planned) board.ground[tiles[0]] |= FOUNDATION;
    else board.setSite(index + 1, site);
    if (layer !== 'wall' && !site.planned) for (const tile of tiles) joining.add(tile);
  });
  for (const start of joining) {
    if (board.baseAt(start) !== 0) continue;
    for (const tile of plainFlood(board.size, [start], (next) => joining.has(next))) {
      board.bases[tile] = start + 1;
    }
  }
}

export function plainFlood(size, starts, isOpen) {
  const reached = new Set(starts.filter(isOpen));
  for (const tile of reached)
    for (const next of neighbours(size, tile).filter(isOpen)) reached.add(next);
  return reached;
}
