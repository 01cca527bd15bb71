import type { OverlayId } from '../../client/game.ts';
import { BASES } from './bases.ts';
import { BUFFERS } from './buffers.ts';
import { DEFENCE } from './defence.ts';
import { NOISE } from './noise.ts';
import type { Overlay } from './overlay.ts';
import { PRODUCTION } from './production.ts';
import { ROUTES } from './routes.ts';

/** In the order in which they are offered. */
export const OVERLAYS: Readonly<Record<OverlayId, Overlay>> = {
  production: PRODUCTION,
  bases: BASES,
  noise: NOISE,
  defence: DEFENCE,
  routes: ROUTES,
  buffers: BUFFERS,
};
