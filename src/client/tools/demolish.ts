import { BUILDINGS, type BuildingKind } from '../../rules/content/buildings.ts';
import { addAmounts, type Amounts } from '../../rules/content/items.ts';
import { refuseDemolition } from '../../rules/placement.ts';
import type { Refusal } from '../../rules/refusals.ts';
import type { SiteView } from '../directory.ts';
import type { Game } from '../game.ts';
import { StrokeTool } from './stroke-tool.ts';

export interface Clearance {
  readonly tiles: readonly number[];
  /** What would be marked for a crew, each with one of its tiles. */
  readonly doomed: readonly { tile: number; kind: BuildingKind }[];
  readonly plans: readonly SiteView[];
  /** Cleared at once, with no refund. */
  readonly ruins: Clearance['doomed'];
  /** A stroke that finds nothing new to remove takes these marks off again. */
  readonly spared: readonly SiteView[];
  readonly refund: Amounts;
  readonly refusal: Refusal;
}

/** Marks what stands for demolition and cancels plans, over one tile or a block. */
export class DemolishTool extends StrokeTool<Clearance> {
  readonly type = 'demolish';

  constructor(game: Game) {
    super(game, 'block');
  }

  protected survey(tiles: number[]): Clearance {
    const { world } = this.game;
    const seen = new Set<SiteView>();
    const doomed: Clearance['doomed'][number][] = [];
    const ruins: Clearance['doomed'][number][] = [];
    let refusal: Refusal = 'nothingToDemolish';
    for (const tile of tiles) {
      const view = world.siteOn(tile);
      if (view && seen.has(view)) continue;
      if (view) seen.add(view);
      if (view?.job && !view.job.repair) continue;
      const reason = refuseDemolition(world.board, tile);
      if (reason && view) refusal = reason;
      if (reason) continue;
      (view?.site.ruined ? ruins : doomed).push({
        tile,
        kind: view?.site.kind ?? 'foundation',
      });
    }
    const plans = [...seen].filter(({ site, job }) => site.planned && job);
    return {
      tiles,
      doomed,
      plans,
      ruins,
      spared:
        doomed.length + plans.length + ruins.length > 0
          ? []
          : [...seen].filter(({ job }) => job && !job.repair),
      refund: doomed.reduce<Amounts>((sum, { kind }) => addAmounts(sum, BUILDINGS[kind].cost), {}),
      refusal,
    };
  }

  protected commit({ doomed, plans, ruins, spared, refusal }: Clearance): void {
    const { game } = this;
    const withdrawn = [...plans, ...spared].map(({ id }) => id);
    const tiles = [...doomed, ...ruins].map(({ tile }) => tile);
    if (withdrawn.length + tiles.length === 0) game.refuse(refusal);
    if (withdrawn.length > 0) game.send({ type: 'cancel', sites: withdrawn });
    if (tiles.length > 0) game.send({ type: 'demolish', tiles });
  }
}
