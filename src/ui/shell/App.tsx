import type { JSX } from '@solidjs/web';
import { createSignal, Match, onSettled, Switch } from 'solid-js';
import { Failure } from '../screens/Failure.tsx';
import { Frame } from './Frame.tsx';
import { Shell, ShellContext } from './shell.ts';

/** Starts the worker, and stands in for everything else if it fails. */
export function App(): JSX.Element {
  const [running, setRunning] = createSignal<{ shell: Shell; resume: boolean }>();
  const [failure, setFailure] = createSignal<string>();

  function start(resume: boolean): void {
    setFailure(undefined);
    try {
      setRunning({ shell: new Shell(setFailure), resume });
    } catch (error) {
      setFailure(String(error));
    }
  }
  onSettled(() => start(true));

  return (
    <Switch>
      <Match when={failure()}>
        {(reason) => <Failure reason={reason()} onTitle={() => start(false)} />}
      </Match>
      <Match when={running()} keyed>
        {({ shell, resume }) => (
          <ShellContext value={shell}>
            <Frame resume={resume} />
          </ShellContext>
        )}
      </Match>
    </Switch>
  );
}
