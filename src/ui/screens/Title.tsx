import type { JSX } from '@solidjs/web';
import { Play } from 'lucide';
import { Match, Show, Switch, useContext } from 'solid-js';
import { OPENING } from '../../rules/setup.ts';
import { formatClock } from '../kit/format.ts';
import { Icon } from '../kit/Icon.tsx';
import { Notice } from '../kit/Notice.tsx';
import { isInstalled, isSafari } from '../platform/install.ts';
import { ShellContext } from '../shell/shell.ts';
import { Footer } from './Footer.tsx';
import { suggestName } from './new-game.ts';
import { TitleScene } from './TitleScene.tsx';
import './title.css';

/** Until it is `ready`, the launch may yet go straight into a game, so it offers nothing. */
export function Title(props: { ready: boolean }): JSX.Element {
  const shell = useContext(ShellContext);
  const { pages } = shell;

  return (
    <main class="title">
      <TitleScene />
      <div class="title-words">
        <h1>
          Hush<span>works</span>
        </h1>
        <p>A factory with no belts, on a world that listens.</p>
      </div>
      <div class="title-choices stack">
        <Show when={props.ready}>
          <Show when={!pages.current && pages.problem}>
            {(problem) => <Notice bad text={problem()} />}
          </Show>
          <Switch>
            <Match when={shell.saves?.find((save) => save.played) ?? shell.saves?.[0]}>
              {(last) => (
                <>
                  <p class="title-last muted small" id="last-game">
                    <bdi>{last().name}</bdi>
                    <span>{formatClock(last().tick)}</span>
                  </p>
                  <button
                    type="button"
                    class="button primary large"
                    aria-describedby="last-game"
                    onClick={() => shell.load(last().id)}
                  >
                    <Icon of={Play} /> Continue
                  </button>
                </>
              )}
            </Match>
            <Match when={shell.isFirstVisit}>
              <button
                type="button"
                class="button primary large"
                onClick={() => shell.switchGame((host) => host.create(suggestName([]), OPENING))}
              >
                <Icon of={Play} /> Play
              </button>
            </Match>
          </Switch>
          <div class="pair">
            <button type="button" class="button" onClick={() => pages.open({ name: 'newGame' })}>
              New game
            </button>
            <button type="button" class="button" onClick={() => pages.open({ name: 'saves' })}>
              Saves
            </button>
          </div>
          <Footer />
          <Show when={isSafari && !isInstalled}>
            <p class="title-tip muted small">Install first: Safari's saves stay in Safari.</p>
          </Show>
        </Show>
      </div>
    </main>
  );
}
