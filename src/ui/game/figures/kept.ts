import { type Accessor, createMemo, untrack, useContext } from 'solid-js';
import type { SiteView } from '../../../client/directory.ts';
import { builtWhere } from '../../../client/figures/sites.ts';
import type { World } from '../../../client/world.ts';
import type { BuildingType } from '../../../rules/content/buildings.ts';
import { GameContext } from '../context.ts';

// Some answers take a walk over the whole world, and the game changes many times a second.

function createKept<Value>(
  revisionOf: (world: World) => number,
  find: (world: World) => Value,
): Accessor<Value> {
  const game = useContext(GameContext);
  const revision = createMemo(() => revisionOf(game().world));
  return createMemo(() => {
    revision();
    return find(untrack(game).world);
  });
}

export function createKeptUntilStudied<Value>(find: (world: World) => Value): Accessor<Value> {
  return createKept(({ research }) => research.done.length, find);
}

/** The finished buildings of some types, as they are now. */
export function createBuiltWhere(test: (type: BuildingType) => boolean): Accessor<SiteView[]> {
  const game = useContext(GameContext);
  const found = createKept(
    ({ directory }) => directory.layoutRevision,
    (world) => builtWhere(world, test),
  );
  return createMemo(() => found().flatMap(({ id }) => game().world.siteView(id) ?? []));
}
