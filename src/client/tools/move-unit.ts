import type { UnitKind } from '../../rules/content/units.ts';
import { type HomeView, isHome } from '../directory.ts';
import type { Game } from '../game.ts';
import { type Press, selectionOf } from '../selection.ts';
import { emptyBerthsFor } from '../slots.ts';
import { tileUnder } from '../space.ts';
import type { ToolHandlers } from './tool.ts';

/** Waits for the tap on a unit's new home. */
export class MoveUnitTool implements ToolHandlers {
  readonly type = 'moveUnit';
  readonly kind: UnitKind;
  private readonly game: Game;
  private readonly from: { readonly home: number; readonly berth: number };

  constructor(game: Game, home: number, berth: number, kind: UnitKind) {
    this.game = game;
    this.from = { home, berth };
    this.kind = kind;
  }

  /** The slot that the unit would take in a home, if it has one to offer. */
  vacancyIn(home: HomeView): number | undefined {
    return home.id === this.from.home || home.site.ruined
      ? undefined
      : emptyBerthsFor(home, this.kind)[0];
  }

  tap(press: Press): void {
    const { game } = this;
    const home = game.world.siteOn(tileUnder(game.world.board.size, press));
    const berth = isHome(home) ? this.vacancyIn(home) : undefined;
    if (!home || berth === undefined) {
      return game.notify('Pick another building that has an empty slot for it', 'bad');
    }
    game.send({ type: 'moveUnit', ...this.from, to: { home: home.id, berth } });
    game.takeTool(null);
    game.select(selectionOf(game.world, home, berth));
  }
}
