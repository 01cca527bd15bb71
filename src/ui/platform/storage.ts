import { createSignal } from 'solid-js';

/** Plain HTTP has no storage manager. */
const manager = 'storage' in navigator ? navigator.storage : undefined;

const [persisted, setPersisted] = createSignal(manager ? undefined : false);
const [usedBytes, setUsedBytes] = createSignal<number>();

/** `persisted` is whether the browser has promised not to evict the saves, once it has said. */
export { persisted, usedBytes };

export async function readStorageStatus(): Promise<void> {
  if (!manager) return;
  await Promise.allSettled([
    manager.persisted().then(setPersisted),
    manager.estimate().then(({ usage }) => setUsedBytes(usage)),
  ]);
}

/** Only the page can ask: workers lack `persist`. */
export function askToPersist(): void {
  void manager?.persist().then(setPersisted, () => setPersisted(false));
}
