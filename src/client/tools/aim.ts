import { type Point, squaredDistance } from '../../rules/geometry.ts';
import { along } from '../../rules/orders.ts';
import { scoutReachOf } from '../../rules/research.ts';
import { centreOf, rectOf } from '../../rules/site.ts';
import type { HiveView, HomeView, SiteView } from '../directory.ts';
import type { Game } from '../game.ts';
import { type Deposit, nearestDeposits, oreNear } from '../ore.ts';
import { routeTo } from '../routes/orders.ts';
import { stopsBeyond } from '../routes/routes.ts';
import type { Press } from '../selection.ts';
import { entranceTile, giveOrder, type Squad } from '../slots.ts';
import { least } from '../../rules/least.ts';
import { around, boundsOf, contains, gap, grown, tileCentre, tileOf, tileUnder } from '../space.ts';
import type { ToolHandlers } from './tool.ts';

export type AimedMission = 'gather' | 'scout' | 'guard' | 'patrol' | 'attack' | 'route';

const HIVES_OFFERED = 3;

/** Waits for the tap on the map that completes an order. */
export class AimTool implements ToolHandlers {
  readonly type = 'aim';
  readonly squad: Squad;
  readonly mission: AimedMission;
  readonly entrance: number;
  /** Offered as buttons, since the nearest ore is often off a phone's screen. */
  readonly deposits: readonly Deposit[];
  /** Where a route could lead, nearest first. */
  readonly stops: readonly SiteView[];
  /** The nearest few, offered as buttons too. */
  readonly hives: readonly HiveView[];
  hovered: number | undefined;
  patrolFrom: number | undefined;
  private readonly game: Game;

  constructor(game: Game, home: HomeView, berths: readonly number[], mission: AimedMission) {
    this.game = game;
    this.squad = { home: home.id, berths };
    this.mission = mission;
    this.entrance = entranceTile(game.world, home);
    this.deposits = mission === 'gather' ? nearestDeposits(game.world.board, this.entrance) : [];
    this.stops = mission === 'route' ? stopsBeyond(game.world, home) : [];
    const away = ({ hive }: HiveView): number =>
      squaredDistance(game.world.board.size, this.entrance, hive.tile);
    const hives = mission === 'attack' ? [...game.world.directory.hives.values()] : [];
    this.hives = hives.toSorted((a, b) => away(a) - away(b)).slice(0, HIVES_OFFERED);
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
    const stops = this.stops.map(({ site }) => centreOf(site));
    const hives = this.hives.map(({ hive }) => tileCentre(size, hive.tile));
    const nearest = least([...ore, ...stops, ...hives], (point) => gap(point, unit)) ?? unit;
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
    if (mission === 'route') return routeTo(game, squad, game.world.siteOn(tile));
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
    if (this.mission === 'route') return this.stopNear(press) ?? tile;
    if (this.mission === 'attack')
      return (
        this.game.world.hiveOn(oreNear(board, press, press.reach * 2) ?? tile)?.hive.tile ?? tile
      );
    // Nothing but ore can be meant here, so a miss may be wider than usual.
    return (this.mission === 'gather' ? oreNear(board, press, press.reach * 2) : tile) ?? tile;
  }

  /** A tile of the stop that a press means. From far out a stop is smaller than a finger. */
  private stopNear(press: Press): number | undefined {
    const stop = least(this.stops, ({ site }) =>
      contains(grown(rectOf(site), press.reach * 2), press) ? gap(press, centreOf(site)) : Infinity,
    );
    return stop && tileOf(this.game.world.board.size, stop.site);
  }
}
