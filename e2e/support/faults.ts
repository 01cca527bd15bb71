import { expect, type Page, type Worker } from '@playwright/test';

// Faults are caused from outside, so the build under test is the one that players run.

export async function gameWorker(page: Page): Promise<Worker> {
  const find = () => page.workers().findLast((worker) => worker.url().includes('/assets/'));
  await expect.poll(find).toBeDefined();
  return find()!;
}

/** A headless page is always visible, so this says otherwise as a browser would. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

export async function visitWithNoRoom(page: Page, url: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(url).origin,
    quotaSize: 1,
  });
  await page.goto(url);
}

/** Makes one kind of request to IndexedDB fail in the worker, until the result is called. */
export async function breakStorage(page: Page, method: 'add' | 'getAll') {
  const worker = await gameWorker(page);
  const sound = await worker.evaluateHandle((name) => {
    const original = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = () => {
      throw new DOMException('Connection lost', 'UnknownError');
    };
    return { [name]: original };
  }, method);
  return () => sound.evaluate((methods) => void Object.assign(IDBObjectStore.prototype, methods));
}

/** A table's rows in key order, read straight from IndexedDB. */
export function storedRows(page: Page, table: 'saves' | 'snapshots') {
  return page.evaluate(async (name) => {
    const settled = (request) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('hushworks'));
    const rows = await settled(database.transaction(name).objectStore(name).getAll());
    database.close();
    return rows.map((row) => ({ ...row, thumbnail: undefined }));
  }, table);
}

/** Flips one bit in the stored world of each of these snapshots. */
export async function damage(page: Page, snapshots: { save: string; number: number }[]) {
  await page.evaluate(async (keys) => {
    const settled = (request) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('hushworks'));
    const transaction = database.transaction('worlds', 'readwrite');
    const worlds = transaction.objectStore('worlds');
    for (const { save, number } of keys) {
      const world = await settled(worlds.get([save, number]));
      new Uint8Array(world.gzip)[world.gzip.byteLength >> 1] ^= 1;
      worlds.put(world);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
  }, snapshots);
}
