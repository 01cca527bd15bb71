import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { STUDIES } from '../../rules/content/studies.ts';
import { NO_TASK, recipeTask, reloadTask, studyTask, type Task } from '../../rules/machines.ts';
import { withPrerequisites } from '../../rules/research.ts';
import { Turret } from '../combat/components.ts';
import { Loader, Producer, Researcher, Setting } from '../factory/components.ts';
import { Research } from '../progress/research.ts';
import { canRun, Crafts, Machine, type MachineState } from '../sharing/machine.ts';
import { withAdded } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { Truck } from '../trucks/components.ts';
import { loaderTask } from '../trucks/loading.ts';
import { Site } from '../world/sites.ts';

export function* machineFaults(world: World): Generator<string> {
  const research = world.read(Research);
  const { done, queue } = research;
  const isInOrder = withPrerequisites(research, queue).join() === queue.join();
  if (!isInOrder || new Set(done).size < done.length) yield 'the studies are out of order';
  for (const [site, { recipe }] of world.query(Setting)) {
    const { recipes } = BUILDINGS[world.need(site, Site).kind];
    if (!recipes.includes(recipe)) yield `building ${site} has a recipe that it cannot make`;
  }

  for (const [id, machine] of world.query(Machine)) {
    const { inputs, output, makes, endsAt, source } = machine;
    const truck = world.get(id, Loader)?.truck;
    if (source !== (truck ? world.need(truck, Truck).dock : id)) yield `machine ${id} is astray`;
    if (truck && !world.need(truck, Truck).loaders.includes(id)) yield `loader ${id} is astray`;
    if (describe(machine) !== describe(taskOf(world, id))) yield `machine ${id} has the wrong task`;
    if (inputs.some(({ have, need }) => have > need) || (output > 0 && !makes)) {
      yield `machine ${id} holds too much`;
    }
    if (!canRun(machine) && inputs.some(({ short }) => short))
      yield `machine ${id} holds others up`;
    if (endsAt > 0 && !isCrafting(world, id, machine)) yield `machine ${id} cannot be crafting`;
  }

  for (const [truck, { loaders }] of world.query(Truck)) {
    const pending = loaders.map((loader) => world.need(loader, Loader));
    const full = pending.reduce(
      (storage, { item, wanted }) => withAdded(storage, { item, count: wanted, born: 0 }),
      world.need(truck, Storage),
    );
    if (pending.some((loader) => loader.truck !== truck) || full.stacks.length > full.slots) {
      yield `Truck ${truck} is overloaded`;
    }
  }
}

function isCrafting(world: World, id: Entity, machine: MachineState): boolean {
  const isFed = machine.inputs.every(({ have, need }) => have === need);
  return canRun(machine) && isFed && world.agenda(Crafts).isExpected(id);
}

function taskOf(world: World, id: Entity): Task {
  const loader = world.get(id, Loader);
  if (loader) return loaderTask(loader);
  const { kind } = world.need(id, Site);
  if (world.has(id, Turret))
    return world.need(id, Machine).ticks === 0 ? NO_TASK : reloadTask(kind);
  const producer = world.get(id, Producer);
  if (producer) return recipeTask(kind, producer.recipe);
  const { study } = world.need(id, Researcher);
  return study && STUDIES[study].at === BUILDINGS[kind].studies ? studyTask(study) : NO_TASK;
}

function describe({ ticks, inputs, makes, count }: Task): string {
  return [ticks, makes, count, ...inputs.flatMap((one) => [one.item, one.need, one.ticks])].join();
}
