import type { Game } from '../client/game.ts';
import { noiseOf, NoiseZone, ZONE_SIDE } from '../client/noise-zone.ts';
import { isNight } from '../rules/daylight.ts';
import type { NoiseSource } from '../rules/noise.ts';

function noiseInHand({ tool, world }: Game): NoiseSource | undefined {
  const preview = tool?.type === 'place' ? tool.preview : undefined;
  return preview && !preview.refusal ? noiseOf(world.board.size, preview.placement) : undefined;
}

/** The noise zone for the fog to draw: red as it is, green at night, blue with what is in hand. */
export class Zones {
  readonly texels = new Uint8Array(4 * ZONE_SIDE ** 2);
  /** Whether its edges are drawn, and not only its hatching. */
  areOutlined = false;
  private readonly extents: readonly NoiseZone[];

  constructor(size: number) {
    this.extents = Array.from({ length: 3 }, () => new NoiseZone(size));
  }

  /** Returns where the texels changed. An extent that is not shown is left silent. */
  update(game: Game): 'inView' | 'elsewhere' | undefined {
    const { noise, tick } = game.world;
    const night = isNight(tick);
    // Where nothing listens, the zone shows only when it is asked for.
    const { hasHives } = game.world.difficulty;
    const added = hasHives ? noiseInHand(game) : undefined;
    const isOverlaid = game.showsOverlay && game.overlay === 'noise';
    const heard = [
      { sources: hasHives || isOverlaid ? noise : [], night },
      { sources: isOverlaid && !night ? noise : [], night: true },
      { sources: added ? [...noise, added] : [], night },
    ];
    const wasOutlined = this.areOutlined;
    this.areOutlined = isOverlaid || added !== undefined;
    let where: 'inView' | 'elsewhere' | undefined;
    if (wasOutlined !== this.areOutlined) where = 'inView';

    for (const [channel, { sources, night: isDark }] of heard.entries()) {
      const extent = this.extents[channel];
      const changed = extent?.hear(sources, isDark);
      if (!extent || !changed?.size) continue;
      for (const square of changed) this.texels[4 * square + channel] = extent.levels[square] ?? 0;
      const isInView = extent.squaresFor(game.camera.view).some((square) => changed.has(square));
      where = isInView ? 'inView' : (where ?? 'elsewhere');
    }
    return where;
  }
}
