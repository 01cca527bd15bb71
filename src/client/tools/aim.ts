import type { Point } from '../../rules/geometry.ts';
import { along } from '../../rules/orders.ts';
import { scoutReachOf } from '../../rules/research.ts';
import type { HomeView } from '../directory.ts';
import type { Game } from '../game.ts';
import { type Deposit, nearestDeposits, oreNear } from '../ore.ts';
import type { Press } from '../selection.ts';
import { entranceTile, giveOrder, type Squad } from '../slots.ts';
import { around, boundsOf, gap, grown, lowest, tileCentre, tileUnder } from '../space.ts';
import type { ToolHandlers } from './tool.ts';

export type AimedMission = 'gather' | 'scout' | 'guard' | 'patrol';

/** Waits for the tap on the map that completes an order. */
export class AimTool implements ToolHandlers {
  readonly type = 'aim';
  readonly squad: Squad;
  readonly mission: AimedMission;
  readonly entrance: number;
  /** Offered as buttons, since the nearest ore is often off a phone's screen. */
  readonly deposits: readonly Deposit[];
  hovered: number | undefined;
  patrolFrom: number | undefined;
  private readonly game: Game;

  constructor(game: Game, home: HomeView, berths: readonly number[], mission: AimedMission) {
    this.game = game;
    this.squad = { home: home.id, berths };
    this.mission = mission;
    this.entrance = entranceTile(game.world, home);
    this.deposits = mission === 'gather' ? nearestDeposits(game.world.board, this.entrance) : [];
  }

  /** Brings what there is to aim at into view, along with the unit. */
  frame(unit: Point): void {
    const { game } = this;
    const { size } = game.world.board;
    if (this.mission === 'scout') {
      game.frameForTool(
        around(tileCentre(size, this.entrance), scoutReachOf(game.world.research) + 3),
      );
      return;
    }
    const ore = this.deposits.map(({ tile }) => tileCentre(size, tile));
    const nearest = lowest(ore, (point) => gap(point, unit)) ?? unit;
    game.frameForTool(grown(boundsOf([unit, nearest]), 3));
  }

  hover(press: Press): void {
    this.hovered = this.tileMeant(press);
    this.game.changed();
  }

  tap(press: Press): void {
    this.choose(this.tileMeant(press));
  }

  choose(tile: number): void {
    const { game, squad, mission, patrolFrom } = this;
    if (mission === 'patrol' && patrolFrom === undefined) {
      this.patrolFrom = tile;
      return game.changed();
    }
    const order =
      mission === 'patrol'
        ? { type: mission, from: patrolFrom ?? tile, to: tile }
        : { type: mission, tile };
    // The Scout queues trips, so its tool stays out for the next.
    if (giveOrder(game, squad, order) && mission !== 'scout') game.takeTool(null);
  }

  private tileMeant(press: Press): number {
    const { board, research } = this.game.world;
    const tile = tileUnder(board.size, press);
    if (this.mission === 'scout')
      return along(board.size, this.entrance, tile, scoutReachOf(research));
    // Nothing but ore can be meant here, so a miss may be wider than usual.
    return (this.mission === 'gather' ? oreNear(board, press, press.reach * 2) : tile) ?? tile;
  }
}
