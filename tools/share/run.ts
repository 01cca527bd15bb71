import { type Entity, part } from '../../src/ecs/definitions.ts';
import type { World } from '../../src/ecs/world.ts';
import { ITEM_KINDS, type ItemKind } from '../../src/rules/content/items.ts';
import { workedBy } from '../../src/rules/efficiency.ts';
import { consuming, NO_TASK, type Task } from '../../src/rules/machines.ts';
import { OPENING } from '../../src/rules/setup.ts';
import { Game } from '../../src/sim/game.ts';
import { bareWorld, erect } from '../../src/sim/new-world.ts';
import { Exchanges } from '../../src/sim/sharing/exchanges.ts';
import { freshMachine, Machine } from '../../src/sim/sharing/machine.ts';
import { assign, setHolds } from '../../src/sim/sharing/membership.ts';
import { changeOutput } from '../../src/sim/sharing/supply.ts';
import { GroundLayer } from '../../src/sim/world/ground.ts';
import { labelsOf, type ShareCase } from './cases.ts';

const MAP = 64;
/** How many cases share a world, each as a base of its own. */
const SIDE_BY_SIDE = 16;
const BOTTOMLESS = Number.MAX_SAFE_INTEGER / 4;

/** Plays cases through the game's own schedule, and gives each machine's speed in percent. */
export function* speedsOf(cases: readonly ShareCase[]): Generator<number[]> {
  for (let first = 0; first < cases.length; first += SIDE_BY_SIDE) {
    const world = bareWorld(OPENING, new GroundLayer(MAP, new Uint8Array(MAP * MAP)), {});
    const game = new Game(world);
    const timetable = new Timetable();
    const batch = cases.slice(first, first + SIDE_BY_SIDE);
    const speeds = batch.map((one, at) => {
      const silo = erect(world, { kind: 'silo', x: at * 3, y: 0, facing: 'down' });
      return setUp(world, silo, one, timetable);
    });
    const end = Math.max(...batch.map(({ ticks }) => ticks));
    for (timetable.run(0); game.tick < end; timetable.run(game.tick)) game.step();
    yield* speeds;
  }
}

/** What is to be done between ticks. A case's tick 0 is the first that its world plays. */
class Timetable {
  private readonly actions = new Map<number, (() => void)[]>();

  at(tick: number, action: () => void): void {
    const others = this.actions.get(tick);
    if (others) others.push(action);
    else this.actions.set(tick, [action]);
  }

  run(tick: number): void {
    for (const action of this.actions.get(tick) ?? []) action();
    this.actions.delete(tick);
  }
}

/** The speeds are filled in when the case ends. */
function setUp(world: World, silo: Entity, one: ShareCase, timetable: Timetable): number[] {
  const labels = labelsOf(one);
  const itemFor = (label: string): ItemKind => ITEM_KINDS[labels.indexOf(label)] ?? 'basalite';
  const add = (task: Task): Entity => {
    const id = world.commands.spawn(part(Machine, freshMachine(silo, NO_TASK, 0)));
    world.flush();
    assign(world, id, task);
    return id;
  };

  for (const label of labels) {
    // An output buffer that never fills stands in for unlimited storage.
    const buffer = world
      .read(Exchanges)
      .member(add({ ...NO_TASK, makes: itemFor(label), count: BOTTOMLESS }));
    if (!buffer) continue;
    changeOutput(world, buffer, one.stock[label] ?? 0);
    for (const { amount, every, offset } of one.supplies.filter(({ item }) => item === label)) {
      const supply = (): void => {
        changeOutput(world, buffer, amount);
        if (world.tick + every < one.ticks) timetable.at(world.tick + every, supply);
      };
      timetable.at(offset, supply);
    }
  }

  const speeds: number[] = [];
  for (const { inputs, craftTicks, off } of one.machines) {
    const amounts = Object.entries(inputs).map(([label, need]) => [itemFor(label), need] as const);
    const id = add(consuming(Object.fromEntries(amounts), craftTicks));
    if (off && off[0] < off[1]) {
      timetable.at(off[0], () => setHolds(world, id, { off: true }, world.tick + 1));
      timetable.at(off[1], () => setHolds(world, id, { off: false }, world.tick + 1));
    }
    const worked = (): number => workedBy(world.need(id, Machine), world.tick + 1);
    let before = 0;
    timetable.at(one.warmup, () => (before = worked()));
    timetable.at(one.ticks, () =>
      speeds.push((100 * (worked() - before)) / (one.ticks - one.warmup)),
    );
  }
  return speeds;
}

/** The most that any machine is from its fair speed, in points. */
export function errorOf({ expect }: ShareCase, speeds: readonly number[]): number {
  return Math.max(...speeds.map((speed, at) => Math.abs(speed - (expect[at] ?? NaN))));
}
