import type { Game } from '../game.ts';
import type { Drag } from '../gestures.ts';
import type { Press } from '../selection.ts';
import { tileUnder } from '../space.ts';
import { type StrokeShape, strokeTiles } from '../stroke.ts';
import type { ToolHandlers } from './tool.ts';

/** A tool that is dragged over tiles, shows what it would do, and does it when let go. */
export abstract class StrokeTool<Outcome> implements ToolHandlers {
  preview: Outcome | undefined;
  shape: StrokeShape;
  protected readonly game: Game;
  private ends: { readonly from: number; readonly to: number } | undefined;

  constructor(game: Game, shape: StrokeShape) {
    this.game = game;
    this.shape = shape;
  }

  protected abstract survey(tiles: number[]): Outcome;
  protected abstract commit(outcome: Outcome): void;

  hover(press: Press): void {
    const tile = this.tileUnder(press);
    this.stretch({ from: tile, to: tile });
  }

  grab(press: Press): Drag<Press> {
    const from = this.tileUnder(press);
    this.stretch({ from, to: from });
    return {
      move: (at) => this.stretch({ from, to: this.tileUnder(at) }),
      end: () => {
        const { preview } = this;
        this.stretch(undefined);
        if (preview) this.commit(preview);
      },
      cancel: () => this.stretch(undefined),
    };
  }

  setShape(shape: StrokeShape): void {
    this.shape = shape;
    this.refresh();
  }

  refresh(): void {
    const { game, ends, shape } = this;
    this.preview =
      ends && this.survey(strokeTiles(game.world.board.size, shape, ends.from, ends.to));
    game.changed();
  }

  private stretch(ends: typeof this.ends): void {
    if (ends?.from === this.ends?.from && ends?.to === this.ends?.to) return;
    this.ends = ends;
    this.refresh();
  }

  private tileUnder(press: Press): number {
    return tileUnder(this.game.world.board.size, press);
  }
}
