import type { BuildingKind } from '../rules/content/buildings.ts';
import type { CreatureKind } from '../rules/content/creatures.ts';
import type { ItemKind } from '../rules/content/items.ts';
import type { UnitKind } from '../rules/content/units.ts';
import type { Point, Rect } from '../rules/geometry.ts';
import { rectOf } from '../rules/site.ts';
import type { SiteView } from './directory.ts';
import type { ShownUnit } from './fleet.ts';
import { oreNear } from './ore.ts';
import { least } from '../rules/least.ts';
import { gap, grown, tileOf, tileRect, tileUnder } from './space.ts';
import type { World } from './world.ts';

/** One page of the codex. */
export type Topic =
  | { readonly section: 'item'; readonly kind: ItemKind }
  | { readonly section: 'building'; readonly kind: BuildingKind }
  | { readonly section: 'unit'; readonly kind: UnitKind }
  | { readonly section: 'creature'; readonly kind: CreatureKind };

/** What the open panel is about. */
export type Selection =
  | {
      readonly type: 'site';
      readonly id: number;
      /** Finds a plan again once the sim has given it its real id. */
      readonly tile: number;
      readonly berth: number | null;
    }
  | { readonly type: 'ground'; readonly tile: number }
  | { readonly type: 'base'; readonly id: number }
  | { readonly type: 'hive'; readonly id: number }
  | { readonly type: 'studies' }
  /** With no topic, its index. */
  | { readonly type: 'codex'; readonly topic?: Topic }
  | { readonly type: 'undiscovered' };

/** A press on the map, in tiles. */
export interface Press extends Point {
  readonly touch: boolean;
  readonly shift: boolean;
  /** How far off its mark a finger or the mouse may land. */
  readonly reach: number;
}

export function selectionOf(world: World, view: SiteView, berth: number | null = null): Selection {
  return { type: 'site', id: view.id, tile: tileOf(world.board.size, view.site), berth };
}

const UNIT_RADIUS = 0.5;

/** What a press means: a unit, then what stands on the tile, then foundation, then a hive or ore close by. */
export function pick(world: World, units: readonly ShownUnit[], press: Press): Selection | null {
  const { board } = world;
  const tile = tileUnder(board.size, press);
  const site = world.siteOn(tile);
  const unit = least(units, ({ view, pose }) => {
    // A near miss counts only where nothing else could be meant.
    const isCrowded = site !== undefined || view.motion.inside || board.oreAt(tile) !== undefined;
    const away = gap(press, pose);
    return away <= (isCrowded ? UNIT_RADIUS : Math.max(UNIT_RADIUS, press.reach)) ? away : Infinity;
  })?.view.unit;
  const home = unit && world.siteView(unit.home);
  if (home) return selectionOf(world, home, unit.berth);
  if (site) return selectionOf(world, site);
  if (board.hasFoundation(tile)) return { type: 'ground', tile };
  const ore = oreNear(board, press, press.reach);
  const hive = world.hiveOn(tile) ?? world.hiveOn(ore ?? tile);
  if (hive) return { type: 'hive', id: hive.id };
  return ore === undefined ? null : { type: 'ground', tile: ore };
}

/** The same selection after an update, or null if its subject is gone. */
export function refreshed(world: World, selection: Selection | null): Selection | null {
  switch (selection?.type) {
    case 'site': {
      const view = selection.id < 0 ? world.siteOn(selection.tile) : world.siteView(selection.id);
      if (!view) return null;
      return view.id === selection.id ? selection : { ...selection, id: view.id };
    }
    case 'ground': {
      const { board } = world;
      return board.oreAt(selection.tile) || board.hasFoundation(selection.tile) ? selection : null;
    }
    case 'base':
      return world.directory.bases.has(selection.id) ? selection : null;
    case 'hive':
      return world.directory.hives.has(selection.id) ? selection : null;
    case 'studies':
    case 'codex':
    case 'undiscovered':
    case undefined:
      return selection;
  }
}

/** The part of the map that a panel must not cover. */
export function rectOfSelection(world: World, selection: Selection | null): Rect | undefined {
  if (selection?.type === 'ground') return tileRect(world.board.size, selection.tile);
  const hive = selection?.type === 'hive' && world.directory.hives.get(selection.id)?.hive;
  if (hive) return grown(tileRect(world.board.size, hive.tile), 1);
  const view = selection?.type === 'site' ? world.siteView(selection.id) : undefined;
  return view && rectOf(view.site);
}
