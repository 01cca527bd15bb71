import { BUILDINGS } from '../rules/content/buildings.ts';
import type { CreatureKind } from '../rules/content/creatures.ts';
import { chunkOf, overlaps, type Rect, tileAt } from '../rules/geometry.ts';
import type { Hive, Home, Motion, Site, Unit } from '../rules/records.ts';
import type { CreatureView, EntityView } from '../rules/view.ts';
import { isMachine } from './machines.ts';
import type { ReplicaObserver } from './replica.ts';
import { boundsOf, chunksUnder, contains, grown, tileCentre } from './space.ts';

export type SiteView = EntityView & { readonly site: Site };
export type HomeView = SiteView & { readonly home: Home };
export type UnitView = EntityView & { readonly unit: Unit; readonly motion: Motion };
export type HiveView = EntityView & { readonly hive: Hive };
export type BaseView = EntityView & Required<Pick<EntityView, 'base' | 'stock'>>;

export function isSite(view: EntityView | undefined): view is SiteView {
  return view?.site !== undefined;
}

export function isHome(view: EntityView | undefined): view is HomeView {
  return isSite(view) && view.home !== undefined;
}

export function isUnit(view: EntityView | undefined): view is UnitView {
  return view?.unit !== undefined && view.motion !== undefined;
}

export function isBase(view: EntityView | undefined): view is BaseView {
  return view?.base !== undefined && view.stock !== undefined;
}

function isHive(view: EntityView | undefined): view is HiveView {
  return view?.hive !== undefined;
}

/** A ruin whose rebuilding has not been ordered. */
export function isWaitingRuin({ site, job }: SiteView): boolean {
  return site.ruined && !job;
}

/** Whether a change leaves every tile holding what it held. */
export function sameSite(a: Site | undefined, b: Site | undefined): boolean {
  return (
    a?.x === b?.x &&
    a?.y === b?.y &&
    a?.facing === b?.facing &&
    a?.planned === b?.planned &&
    a?.ruined === b?.ruined
  );
}

/** A site is filed under its top left tile, so a search reaches this much further back. */
export const LONGEST_SIDE = Math.max(
  ...Object.values(BUILDINGS).flatMap(({ shape }) => [shape.length, shape[0]?.length ?? 0]),
);

/** Finds entities by kind and by place, so that no frame walks the whole world. */
export class Directory implements ReplicaObserver {
  readonly homes = new Map<number, HomeView>();
  readonly bases = new Map<number, BaseView>();
  /** Their plans too. */
  readonly machines = new Map<number, SiteView>();
  /** Their plans and ruins too. */
  readonly turrets = new Map<number, SiteView>();
  readonly jobs = new Map<number, SiteView>();
  /** The jobs that no crew has taken. */
  readonly openJobs = new Map<number, SiteView>();
  readonly waitingRuins = new Map<number, SiteView>();
  readonly hives = new Map<number, HiveView>();
  /** Those in sight, in the watched area. */
  readonly creatures = new Map<number, CreatureView>();
  readonly creaturesSeen = new Set<CreatureKind>();
  /** The units that are out, on a way that crosses the watched area. */
  readonly nearbyUnits = new Map<number, UnitView>();
  /** Rises whenever a tile changes, so that previews know when to look again. */
  layoutRevision = 0;
  private readonly size: number;
  private readonly unitsOut = new Map<number, { view: UnitView; way: Rect }>();
  private readonly sitesByChunk = new Map<number, Map<number, SiteView>>();
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(size: number) {
    this.size = size;
  }

  entityChanged(before: EntityView | undefined, after: EntityView | undefined): void {
    const id = (after ?? before)?.id ?? 0;
    // Creatures change by the thousand, and belong in no other list.
    if (after?.creature) this.creaturesSeen.add(after.creature.kind);
    if ((after ?? before)?.creature) return file(this.creatures, id, after?.creature ?? false);
    if (!sameSite(before?.site, after?.site)) this.layoutRevision++;
    if (isSite(before)) this.shelfFor(before.site).delete(id);
    if (isSite(after)) this.shelfFor(after.site).set(id, after);
    file(this.homes, id, isHome(after) && after);
    file(this.bases, id, isBase(after) && after);
    file(this.machines, id, isSite(after) && isMachine(after.site.kind) && after);
    file(this.turrets, id, isSite(after) && BUILDINGS[after.site.kind].gun !== null && after);
    file(this.jobs, id, isSite(after) && after.job !== undefined && after);
    file(this.openJobs, id, isSite(after) && after.job?.crew === null && after);
    file(this.waitingRuins, id, isSite(after) && isWaitingRuin(after) && after);
    file(this.hives, id, isHive(after) && after);
    const out = isUnit(after) && !after.motion.inside && { view: after, way: this.wayOf(after) };
    file(this.unitsOut, id, out);
    file(this.nearbyUnits, id, out && overlaps(this.area, out.way) && out.view);
  }

  chunkChanged(): void {
    this.layoutRevision++;
  }

  watch(area: Rect): void {
    this.area = area;
    for (const [id, { view, way }] of this.unitsOut) {
      file(this.nearbyUnits, id, overlaps(area, way) && view);
    }
  }

  sitesInChunk(chunk: number): Iterable<SiteView> {
    return this.sitesByChunk.get(chunk)?.values() ?? [];
  }

  /** Every site that touches the rectangle, and some just outside it. */
  sitesNear(rect: Rect): SiteView[] {
    const reach = grown(rect, LONGEST_SIDE);
    const found: SiteView[] = [];
    for (const chunk of chunksUnder(this.size, reach)) {
      for (const view of this.sitesInChunk(chunk)) {
        if (contains(reach, view.site)) found.push(view);
      }
    }
    return found;
  }

  private wayOf({ motion }: UnitView): Rect {
    return boundsOf(motion.path.map((tile) => tileCentre(this.size, tile)));
  }

  private shelfFor(site: Site): Map<number, SiteView> {
    const chunk = chunkOf(this.size, tileAt(this.size, site));
    const shelf = this.sitesByChunk.get(chunk) ?? new Map<number, SiteView>();
    this.sitesByChunk.set(chunk, shelf);
    return shelf;
  }
}

function file<View>(index: Map<number, View>, id: number, view: View | false): void {
  if (view === false) index.delete(id);
  else index.set(id, view);
}
