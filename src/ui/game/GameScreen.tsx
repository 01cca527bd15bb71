import type { JSX } from '@solidjs/web';
import { type Accessor, createSignal, onSettled, Show } from 'solid-js';
import { Game } from '../../client/game.ts';
import type { GameLink } from '../../rules/play.ts';
import { toast } from '../kit/toasts.tsx';
import { announce } from './announce.ts';
import { GameContext } from './context.ts';
import { Controls, type Exits } from './Controls.tsx';
import { MapArea } from './MapArea.tsx';
import { Tooltip } from './Tooltip.tsx';
import './game.css';

export function GameScreen(props: Exits & { link: GameLink }): JSX.Element {
  const [game, setGame] = createSignal<Game | undefined>(undefined, { equals: false });

  onSettled(() => {
    let opened: Game | undefined;
    const { link } = props;
    link.subscribe((update) => {
      if (opened) return opened.receive(update);
      const first = (opened = new Game(link, update));
      first.listeners.add({
        changed: () => setGame(first),
        happened: announce,
        notified: (text, tone) => toast(text, { tone }),
      });
      setGame(first);
    });
  });

  // `Show` would pass on only a different game, and this one changes in place.
  const openGame = game as Accessor<Game>;
  return (
    <main class="game">
      <h1 class="visually-hidden">Hushworks</h1>
      <Show when={game()}>
        <GameContext value={openGame}>
          <MapArea />
          <Controls onMenu={props.onMenu} onDefeat={props.onDefeat} />
          <Tooltip />
        </GameContext>
      </Show>
    </main>
  );
}
