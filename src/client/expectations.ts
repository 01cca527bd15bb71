import type { Command, CommandOf, Order } from '../rules/commands.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import type { StudyId } from '../rules/content/studies.ts';
import { pointOf } from '../rules/geometry.ts';
import { recipesAt } from '../rules/machines.ts';
import { refuseOrder } from '../rules/orders.ts';
import { refuseDemolition, refuseGround, refuseTurn } from '../rules/placement.ts';
import type { Berth, Job, Mission } from '../rules/records.ts';
import { tierOf, withPrerequisites } from '../rules/research.ts';
import { turnedTo } from '../rules/site.ts';
import type { EntityView } from '../rules/view.ts';
import { recipeFor } from './machines.ts';
import type { Replica } from './replica.ts';

export interface Draft {
  readonly replica: Replica;
  put(id: number, view: EntityView | undefined): void;
  /** Adds an entity under a negative id, which the sim never gives. */
  add(parts: Omit<EntityView, 'id'>): void;
  setQueue(queue: StudyId[]): void;
}

const NEW_JOB: Job = {
  order: Number.MAX_SAFE_INTEGER,
  rank: 0,
  crew: null,
  delivered: {},
  payer: null,
  work: null,
  repair: false,
};

/** Shows what a command itself sets: plans, marks, settings and missions. Never stock or units. */
export function anticipate(draft: Draft, command: Command): void {
  const { board, entities, research } = draft.replica;
  const edit = (id: number, change: (view: EntityView) => EntityView | undefined): void => {
    const view = entities.get(id);
    if (view) draft.put(id, change(view));
  };
  const editBerths = (
    id: number,
    indexes: readonly number[],
    change: (berth: Berth) => Berth,
  ): void =>
    edit(id, (view) => ({
      ...view,
      home: view.home && {
        berths: view.home.berths.map((berth, at) => (indexes.includes(at) ? change(berth) : berth)),
      },
    }));

  switch (command.type) {
    case 'place':
      for (const { recipe: wanted, ...placement } of command.sites) {
        // The sim may have filled a tile since the command left, and a tile holds only one site.
        if (refuseGround(board, placement)) continue;
        const recipe = recipeFor(draft.replica, placement, wanted);
        const setting = recipe && { setting: { recipe } };
        draft.add({
          site: { ...placement, planned: true, ruined: false },
          job: NEW_JOB,
          ...setting,
        });
      }
      return;
    case 'cancel':
      for (const id of command.sites) edit(id, withoutJob);
      return;
    case 'demolish':
      for (const tile of command.tiles) {
        if (refuseDemolition(board, tile)) continue;
        const top = board.structureIdAt(tile) || board.foundationJobAt(tile);
        if (top !== undefined) edit(top, demolished);
        else {
          const at = pointOf(board.size, tile);
          draft.add({
            site: { kind: 'foundation', facing: 'down', planned: false, ruined: false, ...at },
            job: NEW_JOB,
          });
        }
      }
      return;
    case 'rebuild':
      for (const id of command.sites === 'all' ? [...entities.keys()] : command.sites) {
        if (entities.get(id)?.site?.ruined)
          edit(id, (view) => ({ ...view, job: view.job ?? NEW_JOB }));
      }
      return;
    case 'buildNext':
      return edit(command.site, (view) => ({
        ...view,
        job: view.job && { ...view.job, rank: Number.MAX_SAFE_INTEGER },
      }));
    case 'turn':
      return edit(command.site, (view) =>
        view.site && !refuseTurn(board, view.site, command.facing)
          ? { ...view, site: turnedTo(view.site, command.facing) }
          : view,
      );
    case 'switch':
      return edit(command.building, (view) => ({ ...view, off: command.on ? undefined : {} }));
    case 'filter':
      return edit(command.building, (view) => ({
        ...view,
        storage: view.storage && { ...view.storage, filter: command.items },
      }));
    case 'setRecipe':
      for (const id of command.sites) {
        edit(id, (view) =>
          view.site && recipesAt(board, research, view.site).includes(command.recipe)
            ? { ...view, setting: { recipe: command.recipe } }
            : view,
        );
      }
      return;
    case 'setLimit':
      return edit(command.base, (view) => withLimit(view, command));
    case 'queueStudies':
      if (tierOf(research) > 0) draft.setQueue(withPrerequisites(research, command.studies));
      return;
    case 'fillBerth':
      return editBerths(command.home, [command.berth], (berth) => ({
        ...berth,
        kind: berth.kind ?? command.kind,
      }));
    case 'clearBerth':
      return editBerths(command.home, [command.berth], (berth) => ({ ...berth, clearing: true }));
    case 'order':
      return editBerths(command.home, command.berths, (berth) =>
        refuseOrder(board, berth, command.order)
          ? berth
          : { ...berth, mission: missionAfter(berth.mission, command.order) },
      );
    case 'callWave':
    case 'discard':
    case 'moveUnit':
      return;
  }
}

/** Only the sim knows a default, so the old limit stays in force until it answers. */
function withLimit(view: EntityView, { item, limit }: CommandOf<'setLimit'>): EntityView {
  const { [item]: _, ...custom } = view.limits?.custom ?? {};
  if (limit === 'default' || !view.stock) return { ...view, limits: { custom } };
  const { [item]: __, ...others } = view.stock.limits;
  const isNone = limit === 'none';
  return {
    ...view,
    limits: { custom: { ...custom, [item]: isNone ? null : limit } },
    stock: { ...view.stock, limits: isNone ? others : { ...others, [item]: limit } },
  };
}

/** A ruin goes at once, and a demolition takes the place of a repair. */
function demolished(view: EntityView): EntityView | undefined {
  if (view.site?.ruined) return undefined;
  return view.job?.repair === false ? view : { ...view, job: NEW_JOB };
}

function withoutJob(view: EntityView): EntityView | undefined {
  const { site, job } = view;
  if (job?.repair) return view;
  const existsForItsJob =
    site && !site.ruined && (site.planned || BUILDINGS[site.kind].layer === 'foundation');
  return existsForItsJob ? undefined : { ...view, job: undefined };
}

function missionAfter(mission: Mission | null, order: Order): Mission | null {
  if (order.type === 'recall') return null;
  if (order.type !== 'scout') return order;
  return {
    type: 'scout',
    trips: [...(mission?.type === 'scout' ? mission.trips : []), order.tile],
  };
}
