import { runTick } from '../ecs/schedule.ts';
import type { World } from '../ecs/world.ts';
import type { Board } from '../rules/board.ts';
import type { Refusal } from '../rules/refusals.ts';
import { tierOf } from '../rules/research.ts';
import type { Setup } from '../rules/setup.ts';
import { applyCommand } from './apply.ts';
import type { Options } from './definitions.ts';
import { newWorld } from './new-world.ts';
import { Research } from './progress/research.ts';
import { SCHEDULE } from './schedule.ts';
import { hashSnapshot } from './snapshot/hash.ts';
import { migrate } from './snapshot/migrations.ts';
import { readSnapshot } from './snapshot/read.ts';
import { SnapshotWriter } from './snapshot/write.ts';
import { Viewer } from './view/viewer.ts';
import { Origin } from './world/origin.ts';
import { boardOf } from './world/sites.ts';

/** One game, as the worker and the headless tools use it. */
export class Game {
  readonly world: World;
  private readonly writer: SnapshotWriter;
  private viewer: Viewer | undefined;

  constructor(world: World) {
    this.world = world;
    this.writer = new SnapshotWriter(world);
  }

  static create(setup: Setup, options: Options = {}): Game {
    return new Game(newWorld(setup, options));
  }

  /** Takes a save file's parsed "world". Throws a `BadSaveError` that names the cause. */
  static load(version: number, world: unknown, options: Options = {}): Game {
    return new Game(readSnapshot(migrate(version, world), options));
  }

  get tick(): number {
    return this.world.tick;
  }

  get tier(): number {
    return tierOf(this.world.read(Research));
  }

  get setup(): Setup {
    return this.world.read(Origin);
  }

  /** Holds unexplored ground too. */
  get board(): Board {
    return boardOf(this.world);
  }

  step(): void {
    runTick(this.world, SCHEDULE);
  }

  apply(command: unknown): Refusal | null {
    return applyCommand(this.world, command);
  }

  /** The JSON text of a save file's "world". */
  snapshot(): string {
    return this.writer.write();
  }

  hash(): string {
    return hashSnapshot(this.snapshot());
  }

  /** Starts a stream of updates for the player, and ends the one before. */
  view(): Viewer {
    this.viewer?.close();
    this.viewer = new Viewer(this.world);
    return this.viewer;
  }
}
