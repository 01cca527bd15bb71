import type { Replica } from '../../src/client/replica.ts';
import type { Command } from '../../src/rules/commands.ts';
import { tileAt } from '../../src/rules/geometry.ts';
import { OPENING } from '../../src/rules/setup.ts';
import { centredOn } from '../../src/rules/site.ts';
import { SHIP } from '../../src/sim/world/sites.ts';
import type { Script } from './player.ts';

const [HARVESTER, SCOUT] = [0, 2];

/** Scouts south, mines the near patch, plans one Depot, and then lets the ship fill. */
export const opening: Script = {
  setup: (seed) => ({ ...OPENING, seed }),
  ticks: 7200,
  player: () => play,
};

function play({ tick, board }: Replica): Command[] {
  const entrance = board.size / 2;
  const south = (tiles: number): number => tileAt(board.size, { x: entrance, y: entrance + tiles });
  const home = SHIP;
  if (tick === 0) {
    return [{ type: 'order', home, berths: [SCOUT], order: { type: 'scout', tile: south(40) } }];
  }
  if (tick !== 300) return [];
  return [
    { type: 'order', home, berths: [HARVESTER], order: { type: 'gather', tile: south(15) } },
    {
      type: 'place',
      sites: [centredOn('depot', 'down', { x: entrance + 10.5, y: entrance - 1.5 })],
    },
  ];
}
