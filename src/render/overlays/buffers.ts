import { centreOf } from '../../rules/site.ts';
import { LOOK } from '../look/look.ts';
import { machinesInView, type Overlay } from './overlay.ts';

const PIXELS = 10;
const LINE_PIXELS = 12;
/** With fewer pixels to the tile, the figures of neighbours would run together. */
const LEGIBLE_SCALE = 17;

/** The sim's own figures for each machine, for finding faults. */
export const BUFFERS: Overlay = {
  name: 'Buffers',

  draw(sketch, game) {
    if (game.camera.shot.scale < LEGIBLE_SCALE) return;
    for (const [{ site }, { inputs, makes, output, endsAt, ticks }] of machinesInView(game)) {
      if (site.planned || ticks === 0) continue;
      const lines = [
        inputs.map(({ have, need }) => `${have}/${need}`).join(' '),
        makes ? `out ${output}` : '',
        endsAt > 0 ? `@${endsAt}` : '',
      ];
      const { x, y } = centreOf(site);
      const line = LINE_PIXELS * sketch.pixel;
      const width = Math.max(
        sketch.widthOf('@00000', PIXELS),
        ...lines.map((text) => sketch.widthOf(text, PIXELS)),
      );
      sketch.fill(
        { x: x - width / 2, y: y - 1.5 * line, width, height: 3 * line },
        { tint: LOOK.tones.dark, alpha: 0.85 },
      );
      lines.forEach((text, index) => {
        sketch.text(text, { x, y: y + (index - 1) * line }, PIXELS, { tint: LOOK.tones.label });
      });
    }
  },

  legend: ({ world, camera }) =>
    camera.shot.scale < LEGIBLE_SCALE
      ? [{ text: 'Zoom in to see buffers' }]
      : [{ text: 'Inputs, output, @ craft’s end' }, { text: `Now @${world.tick}` }],
};
