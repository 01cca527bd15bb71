import { baseName } from '../rules/base-name.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { addAmounts, type Amounts, covers, ITEMS, listAmounts } from '../rules/content/items.ts';
import { type JobType, materialsFor, typeOfJob } from '../rules/health.ts';
import { conditionsOf } from '../rules/machines.ts';
import type { Job } from '../rules/records.ts';
import { type BaseView, isHome, type SiteView } from './directory.ts';
import { machineConditions, turretCondition } from './machine-condition.ts';
import { machineOf } from './machines.ts';
import { least } from '../rules/least.ts';
import { berthCondition, type Condition, type Light, SWITCHED_OFF } from './unit-condition.ts';
import type { World } from './world.ts';

const URGENCY: Record<Light, number> = { stuck: 0, waiting: 1, working: 2, idle: 3 };

const AT_WORK: Record<JobType, string> = {
  build: 'Being built',
  repair: 'Being repaired',
  demolish: 'Being demolished',
};

const RUINED: Condition = {
  light: 'stuck',
  text: 'Destroyed',
  help: 'It joins nothing until it is rebuilt, and then carries on as it was.',
};

export function describeAmounts(amounts: Amounts): string {
  return listAmounts(amounts)
    .map(([item, count]) => `${count} ${ITEMS[item].name}`)
    .join(', ');
}

/** Judges buildings and plans. It remembers what it finds of crews, so make one for each look. */
export class Inspector {
  private readonly world: World;
  private crewed: Set<BaseView> | undefined;
  private ranked: SiteView[] | undefined;

  constructor(world: World) {
    this.world = world;
  }

  /** Walls have no condition unless they are being worked on. */
  conditionOf(view: SiteView): Condition | undefined {
    if (view.job) return this.jobCondition(view, view.job);
    if (view.site.ruined) return RUINED;
    if (view.off) return SWITCHED_OFF;
    const { gun } = BUILDINGS[view.site.kind];
    if (gun && view.turret) return turretCondition(this.world, view, view.turret, gun);
    const machine = machineOf(view);
    if (isHome(view)) {
      const filled = view.home.berths.filter(({ kind }) => kind !== null);
      const conditions = filled.map((berth) => berthCondition(this.world, view, berth));
      const worst = least(conditions, ({ light }) => URGENCY[light]);
      if (!worst) return { light: 'idle', text: 'No units yet', help: 'Units cost nothing.' };
      if (worst.light === 'idle' && machine && conditionsOf(machine).includes('running')) {
        return { light: 'working', text: 'Studying' };
      }
      if (worst.light === 'working') return { light: 'working', text: 'Working' };
      return { light: worst.light, text: worst.light === 'idle' ? 'Idle' : worst.text };
    }
    if (machine) return machineConditions(this.world, view, machine)[0];
    if (!view.storage) return undefined;
    return view.storage.stacks.length < view.storage.slots
      ? { light: 'working', text: 'Storing' }
      : { light: 'waiting', text: 'Full', help: 'Spend or discard stock, or add another Silo.' };
  }

  private jobCondition(view: SiteView, job: Job): Condition {
    const type = typeOfJob(view.site, job);
    if (job.work) return { light: 'working', text: AT_WORK[type], progress: job.work };
    if (job.crew !== null) return { light: 'working', text: 'A crew is on its way' };

    if (this.world.difficulty.isFree)
      return { light: 'working', text: 'Done as soon as the game runs' };

    const bases = this.crewedBases();
    if (bases.length === 0) {
      return {
        light: 'stuck',
        text: 'No Engineering Crew is at work',
        help: 'Make one in an empty slot, or switch its home on.',
      };
    }
    const cost = owed(view);
    const payers = bases.filter(({ stock }) => covers(stock.totals, cost));
    if (payers.length === 0) return this.shortOf(cost, bases);
    if (type !== 'demolish' && payers.every((base) => this.isSaving(base, job))) {
      return {
        light: 'waiting',
        text: 'Waiting for materials',
        help: 'They are being saved for a plan that you put first.',
      };
    }
    return {
      light: 'waiting',
      text: 'Waiting for a crew',
      help: 'A Depot can make more Engineering Crews.',
    };
  }

  private shortOf(cost: Amounts, bases: readonly BaseView[]): Condition {
    const missing = (base: BaseView | undefined): Amounts =>
      Object.fromEntries(
        listAmounts(addAmounts(cost, base?.stock.totals ?? {}, -1)).filter(
          ([, count]) => count > 0,
        ),
      );
    const closest = least(bases, (base) =>
      listAmounts(missing(base)).reduce((sum, [, count]) => sum + count, 0),
    );
    const crewless = [...this.world.directory.bases.values()].find(({ stock }) =>
      covers(stock.totals, cost),
    );
    return {
      light: 'waiting',
      text: `Waiting for ${describeAmounts(missing(closest))}`,
      help: crewless
        ? `${baseName(crewless.base.number)} has enough but no crew. Give it one, or join the bases.`
        : `A crew sets off once its own base holds ${describeAmounts(cost)}.`,
    };
  }

  private isSaving({ stock }: BaseView, { rank }: Job): boolean {
    this.ranked ??= [...this.world.directory.openJobs.values()].filter(
      ({ job }) => (job?.rank ?? 0) > 0,
    );
    return this.ranked.some(
      (other) => (other.job?.rank ?? 0) > rank && !covers(stock.totals, owed(other)),
    );
  }

  private crewedBases(): BaseView[] {
    if (!this.crewed) {
      this.crewed = new Set();
      for (const home of this.world.directory.homes.values()) {
        const hasCrew = home.home.berths.some(({ kind, clearing }) => kind === 'crew' && !clearing);
        const base = hasCrew && !home.off ? this.world.baseOf(home) : undefined;
        if (base) this.crewed.add(base);
      }
    }
    return [...this.crewed];
  }
}

function owed({ site, job }: SiteView): Amounts {
  const type = job && typeOfJob(site, job);
  if (!type || type === 'demolish') return {};
  return addAmounts(materialsFor(site.kind, type), job.delivered, -1);
}
