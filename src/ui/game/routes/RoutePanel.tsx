import type { JSX } from '@solidjs/web';
import { Warehouse } from 'lucide';
import { createMemo, For, useContext } from 'solid-js';
import { openSite } from '../../../client/actions.ts';
import { itemsMet } from '../../../client/figures/met.ts';
import { rounded } from '../../../client/figures/wording.ts';
import type { Haul } from '../../../client/routes/routes.ts';
import { giveOrder, type Squad } from '../../../client/slots.ts';
import { berthCondition } from '../../../client/unit-condition.ts';
import { LOOK } from '../../../render/look/look.ts';
import { ITEMS, listAmounts } from '../../../rules/content/items.ts';
import { UNITS } from '../../../rules/content/units.ts';
import type { Route } from '../../../rules/records.ts';
import { flowOf } from '../../../rules/routes.ts';
import { GameContext } from '../context.ts';
import { createKeptUntilStudied } from '../figures/kept.ts';
import { Sheet } from '../panels/Sheet.tsx';
import { CargoSlots, SlotActions } from '../panels/UnitRows.tsx';
import { Action, Emblem, StatusLine } from '../parts.tsx';
import { metresApart } from '../words.ts';
import { RouteLeg } from './RouteLeg.tsx';
import './routes.css';

export function RoutePanel(props: { haul: Haul }): JSX.Element {
  const game = useContext(GameContext);
  const route = createMemo(() => props.haul.route);
  const condition = createMemo(() =>
    berthCondition(game().world, props.haul.home, props.haul.berth),
  );
  const flow = createMemo(() => {
    const { world } = game();
    const haulage = world.unitIn(props.haul.berth)?.haulage;
    return haulage ? listAmounts(flowOf(haulage, world.tick)) : [];
  });
  const items = createKeptUntilStudied(itemsMet);
  const length = (): string | undefined => {
    const { world } = game();
    const [from, to] = [route().from, route().to].map((id) => world.siteView(id));
    return from && to && `Its ends are ${metresApart(world, from, to)} apart.`;
  };
  const squad = (): Squad => ({ home: props.haul.home.id, berths: [props.haul.index] });
  const change = (changed: Route): void => void giveOrder(game(), squad(), changed);
  return (
    <Sheet
      emblem={<Emblem of={LOOK.units.truck.picture} size="large" />}
      title={`${UNITS.truck.name} route`}
      subtitle={<StatusLine of={condition()} />}
      shortcut={
        <Action
          label="Its home"
          icon={Warehouse}
          look="square quiet"
          onPress={() => openSite(game(), props.haul.home)}
        />
      }
    >
      <div class="route-flow" role="group" aria-label="Flow">
        <span class="unit-words">
          <span class="small muted">Delivers a minute </span>
          <span class="amounts">
            <For each={flow()} keyed={([item]) => item} fallback="Nothing yet">
              {(entry) => (
                <span class="amount">
                  <Emblem of={LOOK.items[entry()[0]].lump} size="tiny" />
                  {rounded(entry()[1])} {ITEMS[entry()[0]].name}
                </span>
              )}
            </For>
          </span>
        </span>
        <CargoSlots berth={props.haul.berth} kind="truck" />
      </div>
      <p class="help route-help">{condition().help ?? length()}</p>
      <RouteLeg route={route()} end="from" items={items()} onChange={change} />
      <RouteLeg route={route()} end="to" items={items()} onChange={change} />
      <div class="actions">
        <SlotActions
          home={props.haul.home}
          index={props.haul.index}
          berth={props.haul.berth}
          kind="truck"
        />
      </div>
    </Sheet>
  );
}
