import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { STUDIES } from '../../rules/content/studies.ts';
import { isDamaged } from '../../rules/health.ts';
import { recipeTask, reloadTask, studyTask, type Task } from '../../rules/machines.ts';
import { Damage, Turret, Turrets } from '../combat/components.ts';
import { isSated, reloading } from '../combat/turrets.ts';
import { BaseChanged, Member } from '../network/bases.ts';
import { Research } from '../progress/research.ts';
import { Machine, Retooling } from '../sharing/machine.ts';
import { assign, joining, setHolds } from '../sharing/membership.ts';
import { bequeath, transferring } from '../storage/transfers.ts';
import { loaderTask } from '../trucks/loading.ts';
import { Off, SHIP, Site } from '../world/sites.ts';
import { Loader, Producer, Researcher, Setting } from './components.ts';

/** Brings each machine into line with its recipe or study, its switch and its health. */
export const retool = system(
  function retoolMachines(world: World): void {
    world.agenda(Retooling).visit((id) => {
      const { base } = world.need(world.need(id, Machine).source, Member);
      const task = newTask(world, id);
      if (task) {
        bequeath(world, base, assign(world, id, task), SHIP);
        // Its new inputs change which slots the base keeps free.
        world.send(BaseChanged, base);
      }
      hold(world, id);
    });
  },
  joining,
  transferring,
  reloading,
  {
    reads: [Site, Off, Setting, Research, Loader, Damage],
    writes: [Retooling, Producer, Researcher],
  },
);

function hold(world: World, id: Entity): void {
  const site = world.get(id, Site);
  const off = world.has(id, Off);
  const damaged = site !== undefined && isDamaged(site.kind, world.get(id, Damage)?.lost ?? 0);
  const sated = isSated(world, id);
  const machine = world.need(id, Machine);
  if (off === machine.off && damaged === machine.damaged && sated === machine.sated) return;
  setHolds(world, id, { off, damaged, sated }, world.tick);
  if (world.has(id, Turret)) world.agenda(Turrets).wake(id);
}

/** Undefined if it keeps the task that it has. */
function newTask(world: World, id: Entity): Task | undefined {
  const loader = world.get(id, Loader);
  if (loader) return world.need(id, Machine).ticks === 0 ? loaderTask(loader) : undefined;
  const site = world.get(id, Site);
  if (!site) return undefined;

  if (world.has(id, Turret))
    return world.need(id, Machine).ticks === 0 ? reloadTask(site.kind) : undefined;
  if (world.has(id, Producer)) {
    const { recipe } = world.need(id, Setting);
    if (recipe === world.need(id, Producer).recipe) return undefined;
    world.set(id, Producer, { recipe });
    return recipeTask(site.kind, recipe);
  }
  const [first] = world.read(Research).queue;
  const study = first && STUDIES[first].at === BUILDINGS[site.kind].studies ? first : null;
  if (study === world.need(id, Researcher).study) return undefined;
  world.set(id, Researcher, { study });
  return studyTask(study);
}
