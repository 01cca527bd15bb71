import { createSignal } from 'solid-js';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPrompt;
  }
  interface Navigator {
    /** Safari alone has it. */
    readonly standalone?: boolean;
  }
}

export const isSafari = navigator.standalone !== undefined;

export const isInstalled =
  navigator.standalone === true ||
  matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches;

const [installPrompt, setInstallPrompt] = createSignal<InstallPrompt>();

/** The browser's own prompt, where it has one. */
export function canPromptInstall(): boolean {
  return installPrompt() !== undefined;
}

export function promptInstall(): void {
  void installPrompt()?.prompt();
  // Each prompt works once.
  setInstallPrompt(undefined);
}

export function listenForInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setInstallPrompt(event);
  });
}
