import type { World } from '../../ecs/world.ts';
import type { CommandOf } from '../../rules/commands.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { ITEM_KINDS } from '../../rules/content/items.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { tierOf } from '../../rules/research.ts';
import { Base, BaseChanged, Member } from '../network/bases.ts';
import { Research } from '../progress/research.ts';
import { noteFlow, takeFromBase } from '../sharing/supply.ts';
import { Site } from '../world/sites.ts';
import { book } from './ledger.ts';
import { Limits } from './limits.ts';
import { contents, withTaken } from './stacks.ts';
import { Storage } from './stock.ts';
import { setStorage } from './transfers.ts';

export function setFilter(world: World, { building, items }: CommandOf<'filter'>): Refusal | null {
  const site = world.get(building, Site);
  if (!site) return 'gone';
  if (!BUILDINGS[site.kind].takesFilter) return 'noFilter';
  if (site.planned) return 'notBuilt';
  const filter = items && ITEM_KINDS.filter((item) => items.includes(item));
  setStorage(world, building, { ...world.need(building, Storage), filter });
  return null;
}

export function discard(world: World, { from, item, count }: CommandOf<'discard'>): Refusal | null {
  let taken = 0;
  if (world.has(from, Base)) {
    taken = takeFromBase(world, from, item, count);
  } else if (world.has(from, Member)) {
    const storage = world.get(from, Storage);
    taken = storage ? Math.min(count, contents(storage)[item] ?? 0) : 0;
    if (storage && taken > 0) setStorage(world, from, withTaken(storage, item, taken));
    noteFlow(world, world.need(from, Member).base, item, 0, taken);
  } else {
    return 'gone';
  }
  if (taken === 0) return 'noStock';
  book(world, 'discarded', item, taken);
  return null;
}

export function setLimit(
  world: World,
  { base, item, limit }: CommandOf<'setLimit'>,
): Refusal | null {
  const limits = world.get(base, Limits);
  if (!limits) return 'gone';
  if (tierOf(world.read(Research)) === 0) return 'locked';
  const custom = { ...limits.custom };
  if (limit === 'default') delete custom[item];
  else custom[item] = limit === 'none' ? null : limit;
  world.set(base, Limits, { custom });
  world.send(BaseChanged, base);
  return null;
}
