import type { SiteView } from '../../client/directory.ts';
import { counted } from '../../client/figures/wording.ts';
import type { Game } from '../../client/game.ts';
import { around, grown } from '../../client/space.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { overlaps } from '../../rules/geometry.ts';
import { isDamaged } from '../../rules/health.ts';
import { centreOf } from '../../rules/site.ts';
import { LOOK } from '../look/look.ts';
import { drawRange } from '../turrets.ts';
import type { Overlay } from './overlay.ts';

const LONGEST_RANGE = Math.max(...Object.values(BUILDINGS).map(({ gun }) => gun?.range ?? 0));

/** In the legend's order. */
const STATES = [
  { words: 'with no rounds', tint: LOOK.tones.accent },
  { words: 'out of action', tint: LOOK.tones.bad },
  { words: 'ready', tint: LOOK.tones.good },
  { words: 'planned', tint: LOOK.tones.plan },
] as const;
const [EMPTY, OUT, READY, PLANNED] = STATES;

function stateOf({ site, off, damage, turret }: SiteView): (typeof STATES)[number] {
  if (site.ruined || off || isDamaged(site.kind, damage?.lost ?? 0)) return OUT;
  if (site.planned) return PLANNED;
  return turret?.rounds ? READY : EMPTY;
}

/** Those whose range reaches into the view. */
function turretsInView({ world, camera }: Game): SiteView[] {
  return world.directory.sitesNear(grown(camera.view, LONGEST_RANGE)).filter(({ site }) => {
    const { gun } = BUILDINGS[site.kind];
    return gun && overlaps(camera.view, around(centreOf(site), gun.range));
  });
}

export const DEFENCE: Overlay = {
  name: 'Defence',

  draw(sketch, game) {
    const turrets = turretsInView(game);
    for (const view of turrets) drawRange(sketch, view.site, stateOf(view).tint, turrets.length);
  },

  legend(game) {
    const states = turretsInView(game).map(stateOf);
    if (states.length === 0) return [{ text: 'No turret covers this view' }];
    return STATES.flatMap((state) => {
      const { length } = states.filter((other) => other === state);
      const text = `${counted(length, 'turret')} ${state.words}`;
      return length > 0 ? { text, mark: state.tint } : [];
    });
  },
};
