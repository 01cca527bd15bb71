import type { JSX } from '@solidjs/web';
import { onSettled, useContext } from 'solid-js';
import type { Game } from '../../client/game.ts';
import { hiveCondition, typeOfHive } from '../../client/hives.ts';
import type { Selection } from '../../client/selection.ts';
import { describeAmounts, Inspector } from '../../client/site-condition.ts';
import { berthCondition } from '../../client/unit-condition.ts';
import { runMap } from '../../render/run-map.ts';
import { baseName } from '../../rules/base-name.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { ITEMS } from '../../rules/content/items.ts';
import { UNITS } from '../../rules/content/units.ts';
import { patchAt } from '../../rules/patch.ts';
import { toast } from '../kit/toasts.tsx';
import { GameContext } from './context.ts';
import { showTip, type Tip } from './Tooltip.tsx';
import { counted, siteTitle } from './words.ts';

function tipFor({ world }: Game, selection: Selection): Tip | undefined {
  const { board } = world;
  const present = (...lines: (string | undefined)[]): string[] => lines.flatMap((one) => one ?? []);
  if (selection.type === 'ground') {
    const ore = board.oreAt(selection.tile);
    const base = world.baseOn(selection.tile);
    return ore
      ? { title: ITEMS[ore].name, lines: [counted(patchAt(board, selection.tile).length, 'tile')] }
      : { title: BUILDINGS.foundation.name, lines: present(base && baseName(base.base.number)) };
  }
  const hive = selection.type === 'hive' && world.directory.hives.get(selection.id)?.hive;
  if (hive) return { title: typeOfHive(hive).name, lines: [hiveCondition(world, hive).text] };
  if (selection.type !== 'site') return undefined;
  const home = world.directory.homes.get(selection.id);
  const berth = home?.home.berths[selection.berth ?? -1];
  if (home && berth?.kind) {
    const { text, help } = berthCondition(world, home, berth);
    return { title: UNITS[berth.kind].name, lines: present(text, help) };
  }
  const view = world.siteView(selection.id);
  if (!view) return undefined;
  const condition = new Inspector(world).conditionOf(view);
  const base = world.baseOf(view);
  const stock =
    base && `${baseName(base.base.number)}: ${describeAmounts(base.stock.totals) || 'no stock'}`;
  return { title: siteTitle(view), lines: present(condition?.text, condition?.help, stock) };
}

export function MapArea(): JSX.Element {
  const game = useContext(GameContext);
  let element: HTMLDivElement | undefined;

  onSettled(() => {
    if (!element) return undefined;
    const open = game();
    const closing = new AbortController();
    runMap(
      open,
      element,
      (subject) => showTip(subject ? tipFor(open, subject.selection) : undefined, subject?.at),
      closing.signal,
    ).catch((error: unknown) => {
      toast(`The map can't be drawn: ${String(error)}`, { tone: 'bad' });
    });
    return () => closing.abort();
  });

  return <div class="map" role="img" aria-label="Map" ref={(map) => (element = map)} />;
}
