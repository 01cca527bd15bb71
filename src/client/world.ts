import type { Command } from '../rules/commands.ts';
import { DIFFICULTIES, type Difficulty } from '../rules/content/difficulties.ts';
import type { ItemKind } from '../rules/content/items.ts';
import { squaredDistance } from '../rules/geometry.ts';
import { HIVE } from '../rules/ground.ts';
import type { Update } from '../rules/play.ts';
import type { Berth, Research } from '../rules/records.ts';
import type { Refusal } from '../rules/refusals.ts';
import type { EntityView } from '../rules/view.ts';
import {
  type BaseView,
  Directory,
  type HiveView,
  type HomeView,
  isBase,
  isSite,
  isUnit,
  type SiteView,
  type UnitView,
} from './directory.ts';
import { anticipate, type Draft } from './expectations.ts';
import { Holdups, productOf } from './machines.ts';
import { Replica } from './replica.ts';
import { least } from '../rules/least.ts';
import { tileOf } from './space.ts';

const WIDEST_OUTCROP = 16;

/**
 * The world as the player sees it: what the sim has said, with unanswered commands laid over it.
 * Each update lifts them off, applies the news, and lays back those that still have no answer.
 */
export class World extends Replica {
  readonly directory: Directory;
  readonly holdups = new Holdups();
  private readonly unanswered = new Map<number, Command>();
  private readonly covered: [number, EntityView | undefined][] = [];
  private coveredResearch: Research | undefined;
  private readonly draft: Draft = {
    replica: this,
    put: (id, view) => {
      this.covered.push([id, this.entities.get(id)]);
      this.put(id, view);
    },
    add: (parts) => {
      const id = -1 - this.covered.length;
      this.draft.put(id, { id, ...parts });
    },
    setQueue: (queue) => {
      this.coveredResearch ??= this.research;
      this.research = { ...this.research, queue };
    },
  };

  constructor(size: number) {
    super(size);
    this.directory = new Directory(size);
    this.observers.add(this.directory).add(this.holdups);
  }

  expect(sequence: number, command: Command): void {
    this.unanswered.set(sequence, command);
    anticipate(this.draft, command);
  }

  /** Returns the reasons for whatever was refused, and so has just been undone. */
  receive({ world, answers }: Pick<Update, 'world' | 'answers'>): Refusal[] {
    for (const [id, view] of this.covered.splice(0).toReversed()) this.put(id, view);
    this.research = this.coveredResearch ?? this.research;
    this.coveredResearch = undefined;
    this.apply(world);
    for (const { sequence } of answers) this.unanswered.delete(sequence);
    for (const command of this.unanswered.values()) anticipate(this.draft, command);
    return answers.flatMap(({ refusal }) => refusal ?? []);
  }

  get ship(): HomeView | undefined {
    for (const home of this.directory.homes.values()) if (home.site.kind === 'ship') return home;
    return undefined;
  }

  get difficulty(): Difficulty {
    return DIFFICULTIES[this.threat.difficulty];
  }

  /** The hive whose ground a tile is. Undefined too while the hive's own tile is unexplored. */
  hiveOn(tile: number): HiveView | undefined {
    if (!this.board.has(tile, HIVE)) return undefined;
    return least(this.directory.hives.values(), ({ hive }) => {
      const squared = squaredDistance(this.board.size, hive.tile, tile);
      return squared <= WIDEST_OUTCROP ** 2 ? squared : Infinity;
    });
  }

  siteView(id: number): SiteView | undefined {
    const view = this.entities.get(id);
    return isSite(view) ? view : undefined;
  }

  /** The building, wall or plan on a tile, or else the work on its foundation. */
  siteOn(tile: number): SiteView | undefined {
    return this.siteView(this.board.structureIdAt(tile) || (this.board.foundationJobAt(tile) ?? 0));
  }

  unitIn(berth: Berth | undefined): UnitView | undefined {
    const view = this.entities.get(berth?.unit ?? 0);
    return isUnit(view) ? view : undefined;
  }

  baseOn(tile: number): BaseView | undefined {
    const view = this.entities.get(this.board.baseAt(tile));
    return isBase(view) ? view : undefined;
  }

  baseOf({ site }: SiteView): BaseView | undefined {
    return site.planned ? undefined : this.baseOn(tileOf(this.board.size, site));
  }

  homesOn(base: BaseView): HomeView[] {
    return [...this.directory.homes.values()].filter((home) => this.baseOf(home)?.id === base.id);
  }

  /** Whether any machine or Harvester of a base, or any Truck, is set to bring it an item. */
  supplies(base: BaseView, item: ItemKind): boolean {
    const isOnBase = (id: number): boolean => {
      const view = this.siteView(id);
      return view !== undefined && this.baseOf(view)?.id === base.id;
    };
    const brings = (home: number, { mission }: Berth): boolean =>
      mission?.type === 'route'
        ? mission.slots.some(
            ({ out, back }) =>
              (out?.item === item && isOnBase(mission.to)) ||
              (back?.item === item && isOnBase(mission.from)),
          )
        : mission?.type === 'gather' && this.board.oreAt(mission.tile) === item && isOnBase(home);
    return (
      [...this.directory.homes.values()].some(({ id, home }) =>
        home.berths.some((berth) => brings(id, berth)),
      ) || this.makerOn(base, item) !== undefined
    );
  }

  /** One of a base's machines that is switched on and set to make an item. */
  makerOn(base: BaseView, item: ItemKind): SiteView | undefined {
    for (const view of this.directory.machines.values()) {
      const isSet = view.setting && !view.off && productOf(view.setting.recipe) === item;
      if (isSet && this.baseOf(view)?.id === base.id) return view;
    }
    return undefined;
  }
}
