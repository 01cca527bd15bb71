import type { Thumbnail } from '../../client/connection.ts';
import { BUILDING_KINDS, BUILDINGS } from '../../rules/content/buildings.ts';
import type { OreKind } from '../../rules/content/items.ts';
import { EXPLORED, FOUNDATION, oreOf, SHALLOWS } from '../../rules/ground.ts';

const ORES: Readonly<Record<OreKind, string>> = {
  basalite: '#9fc3dd',
  colite: '#9fc3dd',
  ferrite: '#9fc3dd',
  cuprite: '#9fc3dd',
  evolite: '#9fc3dd',
};

function colourOf(ground: number, structure: number): string {
  const kind = BUILDING_KINDS[structure - 1];
  if (kind) return BUILDINGS[kind].layer === 'wall' ? '#a9a597' : '#f3eee2';
  if (ground & FOUNDATION) return '#5a6572';
  const ore = oreOf(ground);
  if (ore) return ORES[ore];
  if (ground & SHALLOWS) return '#141c24';
  return ground & EXPLORED ? '#2b353d' : '#07090b';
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
