import 'fake-indexeddb/auto';
import { expose, proxy, wrap } from 'comlink';
import { onTestFinished } from 'vitest';
import { Replica } from '../client/replica.ts';
import { Database } from '../db/database.ts';
import { Library, newId } from '../db/library.ts';
import { OPENING } from '../rules/setup.ts';
import type { HostApi } from './api.ts';
import { createHost } from './host.ts';
import { readGames } from './import.ts';

export function valueOf(result) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export async function hashOf(file) {
  const [{ game }] = await readGames(file);
  return game.hash();
}

/** Stands in for a page: it reaches a host through Comlink, and knows only what it is sent. */
export async function openPage(databaseName = newId()) {
  const { port1, port2 } = new MessageChannel();
  const database = new Database(databaseName);
  expose(createHost(new Library(database)), port1);
  const host = wrap<HostApi>(port2);
  onTestFinished(async () => {
    await host.close();
    port2.close();
  });

  let sequence = 0;
  let arrival = Promise.withResolvers();
  const page = {
    host,
    database,
    databaseName,
    opened: undefined,
    status: undefined,
    crash: undefined,
    replica: undefined,
    updates: [],
    /** While this is pending, the page has not taken its last update. */
    busy: Promise.resolve(),

    control: (control) => host.control(page.opened.session, control),
    async until(condition) {
      while (!condition()) await arrival.promise;
    },
    /** Subscribes to the game that was just opened, paused on the tick that it opened at. */
    async watchPaused() {
      await page.control({ type: 'pause', paused: true });
      await page.control({ type: 'subscribe' });
      await page.until(() => page.updates.length > 0);
    },
    async start(name = 'Base', setup = OPENING) {
      valueOf(await host.create(name, setup));
      await page.watchPaused();
      valueOf(await host.save());
      await page.until(() => page.status.saving.state === 'saved');
      return page.status.id;
    },
    async send(command) {
      const sent = ++sequence;
      const answer = () =>
        page.updates.flatMap(({ answers }) => answers).find((one) => one.sequence === sent);
      await page.control({ type: 'command', sequence: sent, command });
      await page.until(answer);
      return answer().refusal;
    },
    async step(ticks = 1) {
      const end = page.replica.tick + ticks;
      for (let done = 0; done < ticks; done++) await page.control({ type: 'step' });
      await page.until(() => page.replica.tick === end);
    },
    list: async () => valueOf(await host.list()),
    exported: async (id) => valueOf(await host.exportSave(id)).files[0],
  };

  await host.connect(
    proxy((notice) => {
      if (notice.type === 'opened') {
        page.opened = notice.opened;
        page.replica = new Replica(notice.opened.setup.size);
        page.updates = [];
      }
      if (notice.type === 'update') {
        page.replica.apply(notice.update.world);
        page.updates.push(notice.update);
      }
      if (notice.type === 'crashed') page.crash = notice.reason;
      page.status = notice.status ?? page.status;
      arrival.resolve();
      arrival = Promise.withResolvers();
      return notice.type === 'update' ? page.busy : undefined;
    }),
  );
  return page;
}
