import type { Component, Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { UNITS } from '../../rules/content/units.ts';
import { overlaps, type Rect } from '../../rules/geometry.ts';
import { rectOf } from '../../rules/site.ts';
import { seconds } from '../../rules/time.ts';
import type { ChunkView, EntityView, GameEvent, Watch, WorldUpdate } from '../../rules/view.ts';
import { Motion } from '../movement/components.ts';
import { crosses } from '../movement/corners.ts';
import { Base, BaseChanged } from '../network/bases.ts';
import { Progress } from '../progress/progress.ts';
import { Research } from '../progress/research.ts';
import { Intents, Unit } from '../units/components.ts';
import { Happened } from '../world/events.ts';
import { Ground } from '../world/ground.ts';
import { Site } from '../world/sites.ts';
import { Lookout } from './lookout.ts';
import { reportOn } from './report.ts';
import { DETAIL, OUTLINE, viewOfChunk, viewOfEntity } from './view.ts';

/** A unit this far outside the watched area can still light a part of it. */
const MARGIN = Math.max(...Object.values(UNITS).map(({ vision }) => vision)) + 1;

const REPORT_INTERVAL = seconds(1);

/** Keeps track of what one player has been told, so that each update holds only the changes. */
export class Viewer {
  private readonly world: World;
  private readonly stops: (() => void)[];
  private watching: Watch | undefined;
  /** Changed, and to be sent wherever they are. */
  private readonly due = new Set<Entity>();
  /** Changed in detail, and to be sent if watched. */
  private readonly unsure = new Set<Entity>();
  /** Changed in detail out of sight. Only a new watch or another change brings one up again. */
  private readonly heldBack = new Set<Entity>();
  /** The path that the page holds for each unit. */
  private readonly sentPaths = new Map<Entity, readonly number[]>();
  private readonly sentRevisions: Float64Array;
  private sentProgress: readonly unknown[] = [];
  private reportDue = 0;
  private readonly lookout: Lookout;
  private events: GameEvent[] = [];

  constructor(world: World) {
    this.world = world;
    this.sentRevisions = new Float64Array(world.read(Ground).revisions.length).fill(-1);
    this.lookout = new Lookout(world);
    const track = (into: Set<Entity>) => (component: Component) =>
      world.observe(component, (entity) => into.add(entity));
    this.stops = [
      ...this.lookout.stops,
      world.observe(
        Intents,
        (unit, before, after) => before?.flee !== after?.flee && this.unsure.add(unit),
      ),
      ...OUTLINE.map(track(this.due)),
      ...DETAIL.map(track(this.unsure)),
      world.listen(BaseChanged, (base) => this.due.add(base)),
      world.listen(Happened, (event) => this.events.push(event)),
    ];
    for (const kind of [Site, Unit, Base]) {
      for (const [entity] of world.query<unknown>(kind)) this.due.add(entity);
    }
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  watch({ area, open }: Watch): void {
    const [x, y] = [area.x - MARGIN, area.y - MARGIN];
    const widened = { x, y, width: area.width + 2 * MARGIN, height: area.height + 2 * MARGIN };
    if (open !== this.watching?.open) this.reportDue = 0;
    this.watching = { area: widened, open };
    for (const entity of this.heldBack) this.unsure.add(entity);
  }

  update(): WorldUpdate {
    const { world, events } = this;
    for (const entity of this.unsure)
      (this.isWatched(entity) ? this.due : this.heldBack).add(entity);

    const chunks = this.chunks();
    const entities: EntityView[] = [];
    const removed = this.lookout.sweep(this.watching?.area, chunks.length > 0, this.due);
    for (const entity of this.due) {
      const view = viewOfEntity(world, entity);
      if (view) entities.push(view);
      else removed.push(entity);
      if (view?.motion) this.sentPaths.set(entity, view.motion.path);
      else this.sentPaths.delete(entity);
      this.heldBack.delete(entity);
    }
    this.due.clear();
    this.unsure.clear();
    this.events = [];

    const news = { ...this.progress(), ...this.report(), ...this.lookout.news() };
    const { size } = world.read(Ground);
    return { tick: world.tick, size, entities, removed, chunks, events, ...news };
  }

  private progress(): Pick<WorldUpdate, 'unlocked' | 'research'> {
    const { unlocked } = this.world.read(Progress);
    const research = { ...this.world.read(Research) };
    const lists = [unlocked, ...Object.values(research)];
    const isSame = lists.every((list, at) => list === this.sentProgress[at]);
    this.sentProgress = lists;
    return isSame ? {} : { unlocked, research };
  }

  private report(): Pick<WorldUpdate, 'report'> {
    const { world } = this;
    const base = this.watching?.open;
    if (!base || !world.has(base, Base) || world.tick < this.reportDue) return {};
    this.reportDue = world.tick + REPORT_INTERVAL;
    return { report: { base, items: reportOn(world, base) } };
  }

  private chunks(): ChunkView[] {
    const chunks: ChunkView[] = [];
    this.world.read(Ground).revisions.forEach((revision, chunk) => {
      if (revision === this.sentRevisions[chunk]) return;
      this.sentRevisions[chunk] = revision;
      const view = viewOfChunk(this.world, chunk);
      if (view) chunks.push(view);
    });
    return chunks;
  }

  private isWatched(entity: Entity): boolean {
    const { world, watching } = this;
    if (!watching || entity === watching.open) return true;
    if (world.get(entity, Unit)?.home === watching.open) return true;
    const site = world.get(entity, Site);
    if (site) return overlaps(rectOf(site), watching.area);
    // A Truck's loader is nothing that the page draws, and what is gone must be forgotten.
    if (!world.has(entity, Unit)) return true;
    // The old path matters too: the page would go on drawing the unit along it.
    const paths = [world.get(entity, Motion)?.path, this.sentPaths.get(entity)];
    return paths.some((path) => path && this.passes(path, watching.area));
  }

  private passes(path: readonly number[], area: Rect): boolean {
    return crosses(this.world.read(Ground).size, path, area);
  }
}
