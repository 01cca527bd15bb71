import type { Library } from '../db/library.ts';
import { Game } from '../sim/game.ts';
import type { HostApi, Notice } from './api.ts';
import { exportAll, exportSave } from './export.ts';
import { gamesIn } from './import.ts';
import { resultOf } from './result.ts';
import { Session, type Origin } from './session.ts';
import { GAME_OPTIONS, loadGame, packGame } from './stored-game.ts';

/** The game's server: one open game at a time, and the library of saves. */
export function createHost(library: Library): HostApi {
  let listener: ((notice: Notice) => void | Promise<void>) | undefined;
  let open: Session | undefined;
  let session = 0;
  let held = false;

  async function notify(notice: Notice): Promise<void> {
    await listener?.(notice);
  }

  async function play(
    game: Game,
    origin: Origin,
    recoveredTick: number | null = null,
  ): Promise<void> {
    open?.stop();
    open = new Session(library, game, origin, notify);
    open.hold(held);
    const opened = { session: ++session, setup: game.setup, recoveredTick };
    await notify({ type: 'opened', opened, status: open.status });
  }

  async function load(id: string): Promise<void> {
    const { game, save, unreadable } = await loadGame(library, id);
    // Neither chore may keep a player from a game that has loaded.
    void Promise.allSettled([library.markOpened(id, unreadable), library.purge()]);
    await play(game, { ...save, tick: game.tick }, unreadable ? game.tick : null);
  }

  async function close(): Promise<void> {
    open?.stop();
    open = undefined;
    await notify({ type: 'closed' });
  }

  function sessionOf(id: string): Session | undefined {
    return open?.status.id === id ? open : undefined;
  }

  return {
    connect(callback) {
      listener = callback;
    },
    ping() {},
    control(target, control) {
      if (target === session) open?.runner.control(control);
    },
    hold(value) {
      held = value;
      open?.hold(value);
    },
    save: () =>
      resultOf(async () => {
        if (open && !(await open.save())) throw new Error("This game isn't saved.");
      }),

    create: (name, setup) =>
      resultOf(() => play(Game.create(setup, GAME_OPTIONS), { name, paused: false })),
    load: (id) => resultOf(() => load(id)),
    goBack: (id, snapshot, name) =>
      resultOf(async () => {
        const { game } = await loadGame(library, id, snapshot);
        await play(game, { name, paused: true });
      }),
    takeOver: () =>
      resultOf(async () => {
        if (!open) return;
        const { id } = open.status;
        await library.reclaim(id);
        await load(id);
      }),
    keepCopy: () =>
      resultOf(async () => {
        if (!open) return;
        await play(open.game, { name: `${open.status.name} copy`, paused: open.runner.paused });
      }),
    close: () => resultOf(close),

    list: () =>
      resultOf(async () => {
        await open?.save();
        return library.list();
      }),
    history: (id) => resultOf(async () => (await library.read(id)).history),
    rename: (id, name) =>
      resultOf(async () => {
        const save = await library.rename(id, name);
        sessionOf(id)?.rename(save.name);
      }),
    duplicate: (id) =>
      resultOf(async () => {
        const { save } = await library.read(id);
        const { game } = sessionOf(id) ?? (await loadGame(library, id));
        const packed = await packGame(game);
        return library.add([
          { name: `${save.name} copy`, packed, exportedTick: save.exportedTick },
        ]);
      }),
    remove: (id) =>
      resultOf(async () => {
        await sessionOf(id)?.save();
        const save = await library.remove(id);
        if (sessionOf(id)) await close();
        return save;
      }),
    erase: (id) =>
      resultOf(async () => {
        // First, or its next autosave would bring it back.
        if (sessionOf(id)) await close();
        await library.erase(id);
      }),
    restore: (id) => resultOf(() => library.reclaim(id)),
    importFile: (file) =>
      resultOf(async () => {
        const games = [];
        for await (const { name, savedAt, game } of gamesIn(file)) {
          games.push({ name, packed: await packGame(game, savedAt), exportedTick: game.tick });
        }
        return library.add(games);
      }),
    exportSave: (id) => resultOf(() => exportSave(library, id, open)),
    exportAll: () => resultOf(() => exportAll(library, open)),
    markExported: (marks) =>
      resultOf(async () => {
        for (const { id, tick } of marks) await library.markExported(id, tick);
      }),
  };
}
