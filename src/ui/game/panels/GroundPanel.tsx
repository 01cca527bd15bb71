import type { JSX } from '@solidjs/web';
import { Hammer } from 'lucide';
import { createMemo, Show, useContext } from 'solid-js';
import { workedTiles } from '../../../client/ore.ts';
import { giveOrder, idleHarvestersNear, type Squad } from '../../../client/slots.ts';
import { LOOK } from '../../../render/look/look.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { ITEMS, type OreKind } from '../../../rules/content/items.ts';
import { HIVE } from '../../../rules/ground.ts';
import { patchAt } from '../../../rules/patch.ts';
import { GameContext } from '../context.ts';
import { Action, Emblem, pictureOf } from '../parts.tsx';
import { counted, unitsNamed } from '../words.ts';
import { BaseLink } from './BasePanel.tsx';
import { Sheet } from './Sheet.tsx';

function OrePanel(props: { tile: number; ore: OreKind }): JSX.Element {
  const game = useContext(GameContext);
  const patch = createMemo(() => new Set(patchAt(game().world.board, props.tile)));
  const miners = (): number => workedTiles(game().world).filter((tile) => patch().has(tile)).length;
  // A hive whose own tile is still unexplored has no panel yet.
  const isHeld = (): boolean => game().world.board.has(props.tile, HIVE);
  const idle = createMemo(() =>
    isHeld() ? undefined : idleHarvestersNear(game().world, props.tile),
  );
  const send = (squad: Squad): void => {
    if (giveOrder(game(), squad, { type: 'gather', tile: props.tile })) game().select(null);
  };
  return (
    <Sheet
      emblem={<Emblem of={LOOK.items[props.ore].lump} size="large" />}
      title={ITEMS[props.ore].name}
      subtitle={`${counted(patch().size, 'tile')} · ${counted(miners(), 'Harvester')} · never runs out`}
      actions={
        <Show when={idle()}>
          {(squad) => (
            <Action
              label={`Send ${unitsNamed(squad().berths.length, 'harvester')}`}
              look="primary"
              onPress={() => send(squad())}
            />
          )}
        </Show>
      }
    >
      <Show when={!idle()}>
        <p class="help">
          {isHeld()
            ? 'A hive holds this outcrop. Send the Scout for a closer look.'
            : 'No Harvester is idle. Make one in a Depot, or pick one and send it here.'}
        </p>
      </Show>
    </Sheet>
  );
}

function FoundationPanel(props: { tile: number }): JSX.Element {
  const game = useContext(GameContext);
  const demolish = (): void => {
    game().send({ type: 'demolish', tiles: [props.tile] });
    game().select(null);
  };
  return (
    <Sheet
      emblem={<Emblem of={pictureOf('foundation')} size="large" />}
      title={BUILDINGS.foundation.name}
      subtitle={BUILDINGS.foundation.summary}
      actions={<Action label="Demolish" icon={Hammer} look="danger" onPress={demolish} />}
    >
      <Show when={game().world.baseOn(props.tile)}>{(base) => <BaseLink view={base()} />}</Show>
    </Sheet>
  );
}

export function GroundPanel(props: { tile: number }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <Show
      when={game().world.board.oreAt(props.tile)}
      fallback={<FoundationPanel tile={props.tile} />}
    >
      {(ore) => <OrePanel tile={props.tile} ore={ore()} />}
    </Show>
  );
}
