import * as v from 'valibot';
import { type Agenda, type Component, part } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import * as field from '../../rules/fields.ts';
import { emptyWorld, type Options } from '../definitions.ts';
import { findFault } from '../invariants/index.ts';
import { labelBases } from '../network/update-bases.ts';
import { enterMachines } from '../sharing/membership.ts';
import { Ground } from '../world/ground.ts';
import { BadSaveError } from './bad-save.ts';

/** A tile holds at most a foundation job, a wall, a base, and a share of a building's units. */
const MOST_ENTITIES_PER_TILE = 4;

const section = v.record(v.string(), v.unknown());
const outline = v.object({
  tick: field.tick,
  nextEntity: field.entity,
  resources: section,
  components: section,
  agendas: section,
  messages: section,
});

/** Checks that it is a list without walking it, since its length has not been checked yet. */
const anyList = v.custom<readonly unknown[]>(Array.isArray, 'expected a list');
const columns = v.record(v.string(), anyList);
const sleepers = v.object({
  awake: v.array(field.entity),
  timers: v.array(v.tuple([field.entity, field.tick])),
  waiting: v.array(v.tuple([field.entity, v.union([field.count, v.string()])])),
});

/** Rebuilds a world from a parsed snapshot of the present format, trusting none of it. */
export function readSnapshot(input: unknown, options: Options): World {
  const saved = parse(outline, input, 'world');
  const world = emptyWorld(
    ({ name, schema }) => parse(schema, saved.resources[name], name),
    options,
  );
  world.tick = saved.tick;
  world.commands.nextEntity = saved.nextEntity;

  const fault = attempt(() => {
    for (const definition of world.definitions) {
      if (definition.kind === 'component') {
        readComponent(world, definition, saved.components[definition.name]);
      }
    }
    for (const definition of world.definitions) {
      const { name } = definition;
      if (definition.kind === 'agenda') readAgenda(world, definition, saved.agendas[name]);
      if (definition.kind !== 'message') continue;
      for (const value of boundedList(world, saved.messages[name], name)) {
        world.send(definition, parse(definition.schema, value, name));
      }
    }
    labelBases(world);
    return findFault(world);
  });
  if (fault) throw new BadSaveError(`This save describes an impossible world: ${fault}.`);
  enterMachines(world);
  return world;
}

/** Indexes and checks assume a whole world, and say what is missing when it is not. */
function attempt(load: () => string | undefined): string | undefined {
  try {
    return load();
  } catch (error) {
    if (error instanceof BadSaveError || !(error instanceof Error)) throw error;
    return error.message;
  }
}

function readComponent(world: World, component: Component, input: unknown): void {
  const { name, fields, schema } = component;
  const pages = boundedList(world, input, name).map((page) => parse(columns, page, name));
  checkCount(
    world,
    pages.reduce((sum, page) => sum + (page.id?.length ?? 0), 0),
    name,
  );
  let last = 0;
  for (const page of pages) {
    for (const [row, id] of parse(anyList, page.id, `${name} ids`).entries()) {
      const entity = parse(field.entity, id, `${name} ids`);
      if (entity <= last || entity >= world.commands.nextEntity) {
        throw new Error(`the ids of ${name} are out of order at ${entity}`);
      }
      last = entity;
      const value: Record<string, unknown> = {};
      for (const key of fields) value[key] = page[key]?.[row];
      world.commands.insert(entity, part(component, parse(schema, value, name, entity)));
    }
    world.flush();
  }
}

function readAgenda(world: World, agenda: Agenda, input: unknown): void {
  for (const list of Object.values(parse(columns, input, agenda.name))) {
    checkCount(world, list.length, agenda.name);
  }
  const state = parse(sleepers, input, agenda.name);
  const timed = [...state.timers, ...state.waiting].map(([entity]) => entity);
  for (const entity of [...state.awake, ...timed]) world.need(entity, agenda.of);
  world.agenda(agenda).restore(state);
}

function boundedList(world: World, input: unknown, name: string): readonly unknown[] {
  const list = parse(anyList, input, name);
  checkCount(world, list.length, name);
  return list;
}

function checkCount(world: World, count: number, name: string): void {
  if (count > world.read(Ground).bytes.length * MOST_ENTITIES_PER_TILE) {
    throw new Error(`it lists ${count} of ${name}, more than its map can hold`);
  }
}

function parse<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  name: string,
  entity?: number,
): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = [name, entity, v.getDotPath(issue)].filter(Boolean).join(' ');
  const what = issue.input === undefined ? 'it is missing' : issue.message;
  // The message can quote the file, so it is cut to a length that fits on a screen.
  throw new BadSaveError(`This save is damaged at "${where.slice(0, 80)}": ${what.slice(0, 160)}.`);
}
