import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { Notice } from '../kit/Notice.tsx';
import { canPromptInstall, isSafari, promptInstall } from '../platform/install.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import './screens.css';

export function Install(): JSX.Element {
  return (
    <PageLayout title="Install Hushworks">
      <p>
        Installed, the game fills the screen and opens with no network, and its saves are safer.
      </p>
      <Show when={!isSecureContext}>
        <Notice text="This address isn't HTTPS, so the game plays and saves here but won't work offline." />
      </Show>
      <Show
        when={canPromptInstall()}
        fallback={
          // Loosely worded, since each release of a browser moves these about.
          <ol class="steps">
            <li>
              {isSafari
                ? "Tap Share, which may be inside the browser's ••• menu."
                : "Open the browser's menu. On an iPhone, tap Share."}
            </li>
            <li>Choose Add to Home Screen, or Install. You may need to scroll to it.</li>
            <li>Open Hushworks from its icon once while online.</li>
          </ol>
        }
      >
        <button type="button" class="button primary large" onClick={promptInstall}>
          Install now
        </button>
      </Show>
      <p class="muted small">
        On an iPhone, install early: Safari may clear a tab's saves after a week away, and the
        installed game starts with none of them. Saves move across by Export and Import.
      </p>
    </PageLayout>
  );
}
