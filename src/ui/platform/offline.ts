import { createSignal } from 'solid-js';
import { Workbox } from 'workbox-window';

const RELOAD_ANYWAY_MS = 3000;

const [readyOffline, setReadyOffline] = createSignal(false);
const [updateReady, setUpdateReady] = createSignal(false);
export { readyOffline, updateReady };

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

/** Caches the game, and watches for new versions of it. Plain HTTP has no service worker. */
export async function keepOffline(): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    // Another tab agreed to an update. This one runs on until its own player agrees too.
    if (controlled) setUpdateReady(true);
    controlled = true;
  });
  void serviceWorker.ready.then(() => setReadyOffline(true));

  workbox = new Workbox('./sw.js');
  // With no network, only the check for an update fails.
  registration = await workbox.register().catch(() => serviceWorker.getRegistration());
  if (registration) watchForUpdates(registration);
}

/** Workbox's own events stop after the first late update, so this reads the registration. */
function watchForUpdates(watched: ServiceWorkerRegistration): void {
  const look = (): void => {
    if (watched.waiting && watched.active) setUpdateReady(true);
    watched.installing?.addEventListener('statechange', look);
  };
  look();
  watched.addEventListener('updatefound', look);
  // A resumed app does not look by itself.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void watched.update().then(look, look);
  });
}

function reload(): void {
  location.reload();
}

/** Reloads into the newest version. Save first. */
export function applyUpdate(): void {
  if (!registration?.waiting) return reload();
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  setTimeout(reload, RELOAD_ANYWAY_MS);
  workbox?.messageSkipWaiting();
}
