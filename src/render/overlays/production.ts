import type { SiteView } from '../../client/directory.ts';
import type { Game } from '../../client/game.ts';
import type { Holdup } from '../../client/machines.ts';
import { around } from '../../client/space.ts';
import type { Light } from '../../client/unit-condition.ts';
import { type ItemKind, ITEMS } from '../../rules/content/items.ts';
import { efficiencyOf } from '../../rules/efficiency.ts';
import type { Point } from '../../rules/geometry.ts';
import { centreOf, rectOf } from '../../rules/site.ts';
import type { MachineView } from '../../rules/view.ts';
import { fillSite } from '../draw-sites.ts';
import { LOOK } from '../look/look.ts';
import type { Sketch } from '../sketch.ts';
import { type LegendLine, machinesInView, type Overlay } from './overlay.ts';

/** Below this many pixels to the tile, a card gives way to one item on a wash of colour. */
const CARD_SCALE = 17;
const LARGEST_ICON_PIXELS = 24;
/** In widths of an icon. */
const ARROW = 0.45;
const PADDING = 0.12;

/** What the map and the legend both say of one machine. */
interface Reading {
  readonly view: SiteView;
  readonly machine: MachineView;
  readonly holdup: Holdup | undefined;
  readonly light: Light;
  /** Why it is not meant to be working, if it is not. */
  readonly rest: string | undefined;
}

function readingsInView(game: Game): Reading[] {
  return machinesInView(game).map(([view, machine]) => {
    const holdup = game.world.holdups.of(view, machine);
    const rest = restOf(view, machine);
    const trouble = holdup && (holdup.blocked ? 'stuck' : 'waiting');
    return { view, machine, holdup, rest, light: rest ? 'idle' : (trouble ?? 'working') };
  });
}

function restOf({ site, off }: SiteView, { ticks }: MachineView): string | undefined {
  if (site.planned) return 'planned';
  if (off) return 'off';
  return ticks === 0 ? 'idle' : undefined;
}

function drawItem(sketch: Sketch, item: ItemKind, at: Point, size: number, mark?: Light): void {
  if (!mark) return sketch.picture(LOOK.items[item].lump, at, { scale: size * 0.92 });
  const { colour, picture } = LOOK.lights[mark];
  sketch.fill(around(at, size / 2), { tint: colour, alpha: 0.3 });
  sketch.outline(around(at, size / 2), { tint: colour }, 1.5 * sketch.pixel);
  sketch.picture(LOOK.items[item].lump, at, { scale: size * 0.8 });
  sketch.picture(picture, { x: at.x, y: at.y - size * 0.72 }, { scale: size * 0.75 });
}

/** Inputs, an arrow and the product in one row, over the efficiency. */
function drawCard(
  sketch: Sketch,
  { view, machine, holdup, light, rest }: Reading,
  tick: number,
): void {
  const { inputs, makes } = machine;
  const centre = centreOf(view.site);
  const hasArrow = makes !== null && inputs.length > 0;
  const across = inputs.length + (makes ? 1 : 0) + (hasArrow ? ARROW : 0);
  const room = (rectOf(view.site).width - 0.08) / (across + 2 * PADDING);
  const icon = Math.min(0.72, room, LARGEST_ICON_PIXELS * sketch.pixel);
  const pixels = Math.min(14, 0.48 / sketch.pixel);
  const words = rest ?? `${Math.round(100 * efficiencyOf(machine, tick))}%`;
  const [row, line] = [across > 0 ? icon : 0, 1.15 * pixels * sketch.pixel];
  const width = Math.max(across * icon, sketch.widthOf(words, pixels)) + 2 * PADDING * icon;
  const height = row + line + 2 * PADDING * icon;
  const top = centre.y - height / 2;
  const tint = LOOK.lights[light].colour;
  sketch.fill(
    { x: centre.x - width / 2, y: top, width, height },
    { tint: LOOK.tones.dark, alpha: 0.9 },
  );

  const y = top + PADDING * icon + row / 2;
  const along = (icons: number): Point => ({ x: centre.x + (icons - across / 2) * icon, y });
  inputs.forEach(({ item }, index) => {
    drawItem(
      sketch,
      item,
      along(index + 0.5),
      icon,
      holdup?.missing.includes(item) ? 'waiting' : undefined,
    );
  });
  if (hasArrow)
    sketch.picture(LOOK.marks.arrow, along(inputs.length + ARROW * 0.4), { scale: icon * 0.7 });
  if (makes)
    drawItem(sketch, makes, along(across - 0.5), icon, holdup?.blocked ? 'stuck' : undefined);
  sketch.text(words, { x: centre.x, y: y + (row + line) / 2 + sketch.pixel }, pixels, { tint });
}

/** The item that holds it up, or else its product, on the colour of its state. */
function drawBadge(sketch: Sketch, { view, machine, holdup, light }: Reading): void {
  const centre = centreOf(view.site);
  const item = (holdup?.blocked ? machine.makes : holdup?.missing[0]) ?? machine.makes;
  const { colour, picture } = LOOK.lights[light];
  fillSite(sketch, view.site, { tint: colour, alpha: holdup ? 0.85 : 0.55 });
  if (item) {
    sketch.picture(LOOK.marks.dot, centre, { tint: LOOK.tones.dark, scale: 1.6 });
    sketch.picture(LOOK.items[item].lump, centre, { scale: 1.25 });
  }
  if (holdup) sketch.picture(picture, { x: centre.x + 0.7, y: centre.y - 0.7 });
}

function causesOf({ machine, holdup, rest }: Reading): string[] {
  if (rest || !holdup) return [rest ?? 'working'];
  const starved = holdup.missing.map((item) => `starved of ${ITEMS[item].name}`);
  return holdup.blocked && machine.makes ? [`blocked with ${ITEMS[machine.makes].name}`] : starved;
}

const WORST_FIRST: readonly Light[] = ['waiting', 'stuck', 'working', 'idle'];

export const PRODUCTION: Overlay = {
  name: 'Production',

  draw(sketch, game) {
    const hasRoom = game.camera.shot.scale >= CARD_SCALE;
    for (const reading of readingsInView(game)) {
      if (hasRoom) drawCard(sketch, reading, game.world.tick);
      else drawBadge(sketch, reading);
    }
  },

  legend(game): LegendLine[] {
    const tally = new Map<string, { light: Light; count: number }>();
    for (const reading of readingsInView(game)) {
      for (const cause of causesOf(reading)) {
        tally.set(cause, { light: reading.light, count: (tally.get(cause)?.count ?? 0) + 1 });
      }
    }
    if (tally.size === 0) {
      return [
        { text: game.camera.farness < 1 ? 'No machines in view' : 'Zoom in to see machines' },
      ];
    }
    return [...tally]
      .toSorted(
        ([, a], [, b]) =>
          WORST_FIRST.indexOf(a.light) - WORST_FIRST.indexOf(b.light) || b.count - a.count,
      )
      .map(([cause, { light, count }]) => ({
        text: `${count} ${cause}`,
        mark: LOOK.lights[light].picture,
      }));
  },
};
