import type { Game } from '../../../client/game.ts';
import type { Selection } from '../../../client/selection.ts';

/** A panel stays hidden while a tool is in hand, so the tool is put away first. */
export function openScreen(game: Game, selection: Selection): void {
  game.takeTool(null);
  game.select(selection);
}
