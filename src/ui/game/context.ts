import { type Accessor, createContext } from 'solid-js';
import type { Game } from '../../client/game.ts';

/**
 * The game is plain data outside Solid. This signals on every change in it, and memos over its
 * unchanging views narrow that down to what a panel shows.
 */
export const GameContext = createContext<Accessor<Game>>();
