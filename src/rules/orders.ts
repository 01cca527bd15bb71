import type { Board } from './board.ts';
import type { Order } from './commands.ts';
import { MAX_SCOUT_TRIPS, UNITS } from './content/units.ts';
import { distance, pointOf, tileAt } from './geometry.ts';
import { HIVE } from './ground.ts';
import type { Berth } from './records.ts';
import type { Refusal } from './refusals.ts';
import { refuseRoute } from './routes.ts';

/** Why a unit slot cannot take this order, or null if it can. */
export function refuseOrder(board: Board, berth: Berth, order: Order): Refusal | null {
  if (berth.kind === null) return 'berthEmpty';
  if (berth.clearing) return 'berthClearing';
  if (order.type === 'recall') return null;
  if (!UNITS[berth.kind].missions.includes(order.type)) return 'wrongMission';
  if (order.type === 'explore') return null;
  if (order.type === 'route') return refuseRoute(board, order);

  const tiles = order.type === 'patrol' ? [order.from, order.to] : [order.tile];
  if (tiles.some((tile) => tile >= board.ground.length)) return 'offMap';
  switch (order.type) {
    case 'gather':
      if (!board.isExplored(order.tile)) return 'unexplored';
      if (board.has(order.tile, HIVE)) return 'hiveInWay';
      return board.oreAt(order.tile) ? null : 'noOre';
    case 'attack':
      return board.isExplored(order.tile) && board.has(order.tile, HIVE) ? null : 'noHive';
    case 'scout':
      return berth.mission?.type === 'scout' && berth.mission.trips.length >= MAX_SCOUT_TRIPS
        ? 'tooManyTrips'
        : null;
    case 'patrol':
      return order.from === order.to ? 'tooClose' : null;
    case 'fly':
    case 'guard':
      return null;
  }
}

/** The tile at most `length` along the straight line from one tile towards another. */
export function along(size: number, from: number, to: number, length: number): number {
  const whole = distance(size, from, to);
  if (whole <= length) return to;
  const start = pointOf(size, from);
  const end = pointOf(size, to);
  return tileAt(size, {
    x: start.x + Math.trunc(((end.x - start.x) * length) / whole),
    y: start.y + Math.trunc(((end.y - start.y) * length) / whole),
  });
}
