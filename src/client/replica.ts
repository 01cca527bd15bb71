import { Board } from '../rules/board.ts';
import type { BuildingKind } from '../rules/content/buildings.ts';
import { chunkRect, tilesIn } from '../rules/geometry.ts';
import type { EntityView, WorldUpdate } from '../rules/view.ts';

/** The player's copy of the world: exactly what the sim has said, and nothing guessed. */
export class Replica {
  readonly board: Board;
  readonly entities = new Map<number, EntityView>();
  tick = 0;
  unlocked: readonly BuildingKind[] = [];

  constructor(size: number) {
    this.board = new Board(size);
  }

  apply(update: WorldUpdate): void {
    const { board, entities } = this;
    this.tick = update.tick;
    this.unlocked = update.unlocked ?? this.unlocked;

    // Old sites all leave before new ones arrive, since one update may reuse a tile.
    for (const id of update.removed) {
      entities.delete(id);
      board.setSite(id, undefined);
    }
    for (const view of update.entities) {
      entities.set(view.id, view);
      if (view.site) board.setSite(view.id, view.site);
    }
    for (const { chunk, ground, bases } of update.chunks) {
      tilesIn(board.size, chunkRect(board.size, chunk)).forEach((tile, index) => {
        board.ground[tile] = ground[index] ?? 0;
        board.bases[tile] = bases?.[index] ?? 0;
      });
    }
  }
}
