import type { World } from '../../ecs/world.ts';
import type { CommandOf } from '../../rules/commands.ts';
import { recipesAt } from '../../rules/machines.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { knowsRecipe } from '../../rules/research.ts';
import { Research } from '../progress/research.ts';
import { Machine, Retooling } from '../sharing/machine.ts';
import { boardOf, Site } from '../world/sites.ts';
import { Setting } from './components.ts';

export function setRecipe(world: World, { sites, recipe }: CommandOf<'setRecipe'>): Refusal | null {
  const research = world.read(Research);
  if (!knowsRecipe(research, recipe)) return 'notStudied';
  const able = sites.filter((id) => {
    const site = world.get(id, Site);
    return site && recipesAt(boardOf(world), research, site).includes(recipe);
  });
  for (const id of able) {
    world.set(id, Setting, { recipe });
    if (world.has(id, Machine)) world.agenda(Retooling).wake(id);
  }
  if (able.length > 0) return null;
  return sites.some((id) => world.has(id, Site)) ? 'wrongRecipe' : 'gone';
}
