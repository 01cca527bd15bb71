import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import type { SiteView } from '../../../client/directory.ts';
import { BUILDINGS, type Gun } from '../../../rules/content/buildings.ts';
import { ITEMS } from '../../../rules/content/items.ts';
import { METRES_PER_TILE } from '../../../rules/geometry.ts';
import { describeAmounts } from '../../../client/site-condition.ts';
import { materialsFor } from '../../../rules/health.ts';
import type { Turret } from '../../../rules/records.ts';
import { Gauge, Health } from '../figures/parts.tsx';

export function Hurt(props: { view: SiteView; lost: number }): JSX.Element {
  const full = (): number => BUILDINGS[props.view.site.kind].health;
  return (
    <>
      <Health
        label={props.view.machine?.damaged ? 'Damaged' : undefined}
        left={full() - props.lost}
        full={full()}
      />
      <Show when={!props.view.job && !props.view.machine?.damaged}>
        <p class="help">
          A crew repairs it for {describeAmounts(materialsFor(props.view.site.kind, 'repair'))},
          once no creature is near.
        </p>
      </Show>
    </>
  );
}

export function TurretDetails(props: { turret: Turret; gun: Gun }): JSX.Element {
  // It keeps one load spare, beside the one that it is firing.
  const share = (): number => props.turret.rounds / (2 * props.gun.rounds);
  return (
    <>
      <Gauge label="Rounds" share={share()} figure={String(props.turret.rounds)} />
      <p class="facts muted">
        <span>Range: {props.gun.range * METRES_PER_TILE} m</span>
        <span>
          {ITEMS[props.gun.ammo].name}: {props.gun.rounds} rounds each
        </span>
      </p>
    </>
  );
}
