import { Board } from '../rules/board.ts';
import type { BuildingKind } from '../rules/content/buildings.ts';
import { chunkRect, tilesIn } from '../rules/geometry.ts';
import type { NoiseSource } from '../rules/noise.ts';
import type { EntityView, ThreatView, WorldUpdate } from '../rules/view.ts';
import type { Research } from '../rules/records.ts';
import { NO_RESEARCH } from '../rules/research.ts';

export interface ReplicaObserver {
  entityChanged(before: EntityView | undefined, after: EntityView | undefined): void;
  chunkChanged?(chunk: number): void;
}

/** The player's copy of the world: exactly what the sim has said, and nothing guessed. */
export class Replica {
  readonly board: Board;
  readonly entities = new Map<number, EntityView>();
  readonly observers = new Set<ReplicaObserver>();
  tick = 0;
  unlocked: readonly BuildingKind[] = [];
  research: Research = NO_RESEARCH;
  threat: ThreatView = { difficulty: 'normal', waves: [], defeat: null };
  noise: readonly NoiseSource[] = [];
  /** The latest figures of the base that was last open. */
  report: WorldUpdate['report'];

  constructor(size: number) {
    this.board = new Board(size);
  }

  apply(update: WorldUpdate): void {
    const { board } = this;
    this.tick = update.tick;
    this.unlocked = update.unlocked ?? this.unlocked;
    this.research = update.research ?? this.research;
    this.threat = update.threat ?? this.threat;
    this.noise = update.noise ?? this.noise;
    this.report = update.report ?? this.report;

    // Old sites all leave before new ones arrive, since one update may reuse a tile.
    for (const id of update.removed) this.put(id, undefined);
    for (const view of update.entities) this.put(view.id, view);
    for (const { chunk, ground, bases } of update.chunks) {
      tilesIn(board.size, chunkRect(board.size, chunk)).forEach((tile, index) => {
        board.ground[tile] = ground[index] ?? 0;
        board.bases[tile] = bases?.[index] ?? 0;
      });
      for (const observer of this.observers) observer.chunkChanged?.(chunk);
    }
  }

  /** Adds, replaces or (with no view) removes one entity. */
  put(id: number, view: EntityView | undefined): void {
    const before = this.entities.get(id);
    if (view) this.entities.set(id, view);
    else this.entities.delete(id);
    this.board.setSite(id, view?.site);
    for (const observer of this.observers) observer.entityChanged(before, view);
  }
}
