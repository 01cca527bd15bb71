import type { Thumbnail } from '../../client/connection.ts';
import { LOOK } from '../../render/look/look.ts';
import { BUILDING_KINDS } from '../../rules/content/buildings.ts';
import { EXPLORED, FOUNDATION, oreOf, SHALLOWS } from '../../rules/ground.ts';

function colourOf(ground: number, structure: number): string {
  const kind = BUILDING_KINDS[structure - 1];
  if (kind) return LOOK.buildings[kind].colour;
  if (ground & FOUNDATION) return LOOK.ground.plate;
  const ore = oreOf(ground);
  if (ore) return LOOK.items[ore].colour;
  if (ground & SHALLOWS) return LOOK.ground.shallows;
  return ground & EXPLORED ? LOOK.ground.slate : LOOK.ground.unexplored;
}

/** One pixel to a sample. The style sheet scales it up. */
export function paintThumbnail(canvas: HTMLCanvasElement, { ground, structures }: Thumbnail): void {
  const side = Math.floor(Math.sqrt(ground.length));
  canvas.width = side;
  canvas.height = side;
  const context = canvas.getContext('2d');
  if (!context) return;
  ground.forEach((tile, sample) => {
    context.fillStyle = colourOf(tile, structures[sample] ?? 0);
    context.fillRect(sample % side, Math.floor(sample / side), 1, 1);
  });
}
