import type { Command } from '../rules/commands.ts';
import { tileAt } from '../rules/geometry.ts';
import type { Answer, GameLink, Update } from '../rules/play.ts';
import { OPENING } from '../rules/setup.ts';
import type { Facing, Placement } from '../rules/site.ts';
import { Game as Sim } from '../sim/game.ts';
import { Game } from './game.ts';

const ENTRANCE = OPENING.size / 2;

/** Counted from the ship's entrance. */
export function tile(x: number, y: number): number {
  return tileAt(OPENING.size, { x: ENTRANCE + x, y: ENTRANCE + y });
}

export function depotAt(x: number, y: number, facing: Facing = 'down'): Placement {
  return { kind: 'depot', x: ENTRANCE + x, y: ENTRANCE + y, facing };
}

/** The page and the real sim, with a line between them that the test works. */
export function sitDown(sim = Sim.create(OPENING)) {
  const viewer = sim.view();
  const inFlight: { sequence: number; command: Command }[] = [];
  const notices: string[] = [];
  let sequence = 0;
  const ignore = () => {};
  const link: GameLink = {
    send(command) {
      inFlight.push({ sequence: ++sequence, command });
      return sequence;
    },
    subscribe: ignore,
    setPaused: ignore,
    step: ignore,
    setSpeed: ignore,
    watch: ignore,
  };
  const update = (answers: Answer[]): Update => ({
    world: structuredClone(viewer.update()),
    answers,
    paused: false,
    speed: 1,
  });
  const game = new Game(link, update([]));
  game.listeners.add({ notified: (text) => notices.push(text) });

  /** Lets so many commands through, plays on, and tells the page. */
  function deliver({ commands = Infinity, ticks = 0 } = {}): void {
    const answers = inFlight
      .splice(0, commands)
      .map((sent) => ({ sequence: sent.sequence, refusal: sim.apply(sent.command) }));
    for (let played = 0; played < ticks; played++) sim.step();
    game.receive(update(answers));
  }
  return { sim, game, world: game.world, ship: game.world.ship!.id, notices, deliver };
}
