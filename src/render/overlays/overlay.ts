import type { SiteView } from '../../client/directory.ts';
import type { Game } from '../../client/game.ts';
import { machineOf } from '../../client/machines.ts';
import { overlaps } from '../../rules/geometry.ts';
import { rectOf } from '../../rules/site.ts';
import type { MachineView } from '../../rules/view.ts';
import type { Picture } from '../look/picture.ts';
import type { Sketch } from '../sketch.ts';

export interface LegendLine {
  readonly text: string;
  /** The picture that the map shows for it, or its colour there. */
  readonly mark?: Picture | string;
}

export interface Overlay {
  readonly name: string;
  draw(sketch: Sketch, game: Game): void;
  /** What it marks in view, in words, what matters most first. */
  legend(game: Game): LegendLine[];
}

/** Machines, their plans and the ship at its study. From too far out to tell them apart, none. */
export function machinesInView({ world, camera }: Game): [SiteView, MachineView][] {
  const { view: seen, farness } = camera;
  const found: [SiteView, MachineView][] = [];
  for (const view of farness < 1 ? world.directory.sitesNear(seen) : []) {
    const machine = machineOf(view);
    if (machine && overlaps(seen, rectOf(view.site))) found.push([view, machine]);
  }
  return found;
}
