import type { Point } from '../../rules/geometry.ts';
import type { HomeView } from '../directory.ts';
import type { Game } from '../game.ts';
import type { Drag } from '../gestures.ts';
import type { Press } from '../selection.ts';
import { entranceTile, giveOrder, type Squad } from '../slots.ts';
import { around, tileUnder } from '../space.ts';
import type { ToolHandlers } from './tool.ts';

/** Far enough to see past the edge of what the ship sees. */
const FRAMED_RADIUS = 23;

/** The Scout follows a held finger, and comes home when it lifts. */
export class FlyTool implements ToolHandlers {
  readonly type = 'fly';
  readonly squad: Squad;
  readonly entrance: number;
  private readonly game: Game;
  private tile: number | undefined;

  constructor(game: Game, home: HomeView, berths: readonly number[]) {
    this.game = game;
    this.squad = { home: home.id, berths };
    this.entrance = entranceTile(game.world, home);
  }

  frame(unit: Point): void {
    this.game.frameForTool(around(unit, FRAMED_RADIUS));
  }

  grab(press: Press): Drag<Press> {
    this.lead(press);
    const release = (): void => this.putAway();
    return { move: (at) => this.lead(at), end: release, cancel: release };
  }

  putAway(): void {
    if (this.tile !== undefined) giveOrder(this.game, this.squad, { type: 'recall' });
    this.tile = undefined;
  }

  private lead(press: Press): void {
    const tile = tileUnder(this.game.world.board.size, press);
    if (tile !== this.tile) giveOrder(this.game, this.squad, { type: 'fly', tile });
    this.tile = tile;
  }
}
