import type { JSX } from '@solidjs/web';
import {
  createEffect,
  createMemo,
  createSignal,
  Errored,
  onSettled,
  Show,
  useContext,
} from 'solid-js';
import { GameScreen } from '../game/GameScreen.tsx';
import { Toasts } from '../kit/toasts.tsx';
import { Title } from '../screens/Title.tsx';
import { Notices } from './Notices.tsx';
import { nudgeToExport } from './nudge.ts';
import { PageDialog } from './PageDialog.tsx';
import { ShellContext, type Shell } from './shell.ts';

function importDroppedFiles(shell: Shell, signal: AbortSignal): void {
  // Left to the browser, a dropped file would replace the page.
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    shell.pages.open({ name: 'saves' });
    void shell.importFiles(files);
  };
  addEventListener('drop', drop, { signal });
}

/** The title or the open game, with the dialog and the notices above them. */
export function Frame(props: { resume: boolean }): JSX.Element {
  const shell = useContext(ShellContext);
  const [launched, setLaunched] = createSignal(false);
  const [hidden, setHidden] = createSignal(document.hidden);
  const held = createMemo(() => hidden() || shell.pages.current !== undefined);

  createEffect(held, (value) => shell.connection.tell((host) => host.hold(value)));
  nudgeToExport(shell);
  onSettled(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => setHidden(document.hidden), { signal });
    importDroppedFiles(shell, signal);
    void shell.launch(props.resume).then(() => setLaunched(true));
    return () => listening.abort();
  });

  return (
    <>
      <Errored
        fallback={(error) => {
          onSettled(() => shell.connection.fail(String(error())));
          return null;
        }}
      >
        <Show when={shell.game} keyed fallback={<Title ready={launched()} />}>
          {(game) => (
            <GameScreen
              link={game.link}
              onMenu={() => shell.pages.open({ name: 'menu' })}
              onDefeat={(attackBegan) => shell.pages.open({ name: 'defeat', attackBegan })}
            />
          )}
        </Show>
      </Errored>
      <PageDialog />
      <Toasts>
        <Notices />
      </Toasts>
    </>
  );
}
