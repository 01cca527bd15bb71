import type { SiteView } from '../../client/directory.ts';
import { listed } from '../../client/figures/wording.ts';
import type { Game } from '../../client/game.ts';
import type { Holdup } from '../../client/machines.ts';
import { around, grown } from '../../client/space.ts';
import type { Light } from '../../client/unit-condition.ts';
import { ITEM_KINDS, type ItemKind, ITEMS } from '../../rules/content/items.ts';
import { efficiencyOf } from '../../rules/efficiency.ts';
import type { Point } from '../../rules/geometry.ts';
import { centreOf, rectOf } from '../../rules/site.ts';
import type { MachineView } from '../../rules/view.ts';
import { drawItemBadge } from '../draw-machines.ts';
import { fillSite } from '../draw-sites.ts';
import { LOOK } from '../look/look.ts';
import type { Sketch } from '../sketch.ts';
import { type LegendLine, machinesInView, type Overlay } from './overlay.ts';

/** Below this many pixels to the tile, a card gives way to one item on a wash of colour. */
const CARD_SCALE = 17;
const LARGEST_ICON_PIXELS = 30;
/** In widths of an icon. */
const ARROW = 0.45;
const PADDING = 0.12;
const DIMMED = { tint: LOOK.tones.dark, alpha: 0.62 };

const RESTS = ['idle', 'off', 'damaged', 'ruined', 'planned'] as const;
type Rest = (typeof RESTS)[number];

/** What the map and the legend both say of one machine. */
interface Reading {
  readonly view: SiteView;
  readonly machine: MachineView;
  readonly holdup: Holdup | undefined;
  readonly light: Light;
  /** Why it is not meant to be working, if it is not. */
  readonly rest: Rest | undefined;
}

function readingsInView(game: Game): Reading[] {
  return machinesInView(game).map(([view, machine]) => {
    const holdup = game.world.holdups.of(view, machine);
    const rest = restOf(view, machine);
    const trouble = holdup && (holdup.blocked ? 'stuck' : 'waiting');
    return { view, machine, holdup, rest, light: rest ? 'idle' : (trouble ?? 'working') };
  });
}

function restOf({ site, off }: SiteView, { ticks, damaged }: MachineView): Rest | undefined {
  if (site.planned) return site.ruined ? 'ruined' : 'planned';
  if (off) return 'off';
  if (damaged) return 'damaged';
  return ticks === 0 ? 'idle' : undefined;
}

function culpritsOf({ machine, holdup }: Reading): readonly ItemKind[] {
  return holdup?.blocked && machine.makes ? [machine.makes] : (holdup?.missing ?? []);
}

function drawCell(sketch: Sketch, { item, mark }: Cell, at: Point, size: number): void {
  if (!item) return sketch.picture(LOOK.marks.arrow, at, { scale: size * 0.7 });
  if (!mark) return sketch.picture(LOOK.items[item].lump, at, { scale: size * 0.92 });
  const { colour, picture } = LOOK.lights[mark];
  sketch.fill(around(at, size / 2), { tint: colour, alpha: 0.3 });
  sketch.outline(around(at, size / 2), { tint: colour }, 1.5 * sketch.pixel);
  sketch.picture(LOOK.items[item].lump, at, { scale: size * 0.8 });
  sketch.picture(picture, { x: at.x + size * 0.4, y: at.y - size * 0.62 }, { scale: size * 0.75 });
}

/** One place on a card: an item, or with none the arrow from the inputs to the product. */
interface Cell {
  readonly item?: ItemKind;
  readonly mark?: Light;
}

function widthOf(cells: readonly Cell[]): number {
  return cells.reduce((sum, { item }) => sum + (item ? 1 : ARROW), 0);
}

/** The inputs and the product share a row, unless the building is taller than it is wide. */
function rowsOf({ view, machine: { inputs, makes }, holdup }: Reading): Cell[][] {
  const { width, height } = rectOf(view.site);
  const used = inputs.map(({ item }): Cell =>
    holdup?.missing.includes(item) ? { item, mark: 'waiting' } : { item },
  );
  if (!makes) return used.length > 0 ? [used] : [];
  const product: Cell = holdup?.blocked ? { item: makes, mark: 'stuck' } : { item: makes };
  if (used.length === 0) return [[product]];
  return height > width ? [used, [{}, product]] : [[...used, {}, product]];
}

/** A turret is loaded in moments, so its rounds say more than its efficiency would. */
function captionOf({ view, machine, rest }: Reading, tick: number): string {
  if (view.site.planned) return '';
  return rest ?? `${view.turret?.rounds ?? `${Math.round(100 * efficiencyOf(machine, tick))}%`}`;
}

/** What goes in and what comes out, over the caption. */
function drawCard(sketch: Sketch, reading: Reading, tick: number): void {
  const { view, light } = reading;
  const centre = centreOf(view.site);
  const rows = rowsOf(reading);
  const across = Math.max(0, ...rows.map(widthOf));
  const room = (rectOf(view.site).width - 0.08) / (across + 2 * PADDING);
  const icon = Math.min(0.72, room, LARGEST_ICON_PIXELS * sketch.pixel);
  const pixels = Math.min(16, 0.48 / sketch.pixel);
  const words = captionOf(reading, tick);
  const line = words ? 1.15 * pixels * sketch.pixel : 0;
  const width = Math.max(across * icon, sketch.widthOf(words, pixels));
  const height = rows.length * icon + line;
  if (height === 0) return;
  const card = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  sketch.fill(grown(card, PADDING * icon), { tint: LOOK.tones.dark });

  rows.forEach((cells, row) => {
    let x = centre.x - (widthOf(cells) * icon) / 2;
    for (const cell of cells) {
      const side = widthOf([cell]) * icon;
      drawCell(sketch, cell, { x: x + side / 2, y: card.y + (row + 0.5) * icon }, icon);
      x += side;
    }
  });
  const below = { x: centre.x, y: card.y + height - line / 2 + sketch.pixel };
  sketch.text(words, below, pixels, { tint: LOOK.lights[light].colour });
}

/** The item that holds it up, or else its product, on the colour of its state. */
function drawBadge(sketch: Sketch, reading: Reading): void {
  const { view, machine, holdup, light } = reading;
  const centre = centreOf(view.site);
  const item = culpritsOf(reading)[0] ?? machine.makes;
  const { colour, picture } = LOOK.lights[light];
  fillSite(sketch, view.site, { tint: colour, alpha: holdup ? 0.85 : 0.55 });
  if (item) drawItemBadge(sketch, item, centre, 1.6);
  if (holdup) sketch.picture(picture, { x: centre.x + 0.7, y: centre.y - 0.7 });
}

/** The machines in one kind of trouble, with the items that it is over. */
function troubleLine(readings: readonly Reading[], light: Light, words: string): LegendLine[] {
  const troubled = readings.filter((reading) => reading.light === light);
  const items = new Set(troubled.flatMap(culpritsOf));
  const names = listed(
    ITEM_KINDS.filter((item) => items.has(item)).map((item) => ITEMS[item].name),
  );
  return countLine(troubled.length, light, `${words} ${names}`);
}

function countLine(count: number, light: Light, words: string): LegendLine[] {
  return count > 0 ? [{ text: `${count} ${words}`, mark: LOOK.lights[light].picture }] : [];
}

export const PRODUCTION: Overlay = {
  name: 'Production',

  draw(sketch, game) {
    const readings = readingsInView(game);
    if (game.camera.shot.scale < CARD_SCALE) {
      for (const reading of readings) drawBadge(sketch, reading);
      return;
    }
    // A card may reach over a neighbour, so every roof is dimmed first.
    for (const { view } of readings) if (!view.site.planned) fillSite(sketch, view.site, DIMMED);
    for (const reading of readings) drawCard(sketch, reading, game.world.tick);
  },

  legend(game) {
    const readings = readingsInView(game);
    if (readings.length === 0) {
      return [
        { text: game.camera.farness < 1 ? 'No machines in view' : 'Zoom in to see machines' },
      ];
    }
    return [
      ...troubleLine(readings, 'waiting', 'starved of'),
      ...troubleLine(readings, 'stuck', 'blocked with'),
      ...countLine(
        readings.filter(({ light }) => light === 'working').length,
        'working',
        'working',
      ),
      ...RESTS.flatMap((word) =>
        countLine(readings.filter(({ rest }) => rest === word).length, 'idle', word),
      ),
    ];
  },
};
