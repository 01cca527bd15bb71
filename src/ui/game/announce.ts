import { unlocksOf } from '../../client/figures/studies.ts';
import { typeOfHive } from '../../client/hives.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { ITEMS } from '../../rules/content/items.ts';
import { STUDIES } from '../../rules/content/studies.ts';
import type { GameEvent } from '../../rules/view.ts';
import { toast } from '../kit/toasts.tsx';

export function announce(event: GameEvent): void {
  switch (event.type) {
    case 'built': {
      const { name, layer } = BUILDINGS[event.kind];
      if (layer === 'building') toast(`${name} finished`, { tone: 'good' });
      return;
    }
    case 'discovered': {
      const { name, discovery } = BUILDINGS[event.kind];
      // A study's own notice names what it brings.
      if (discovery !== 'study') toast(`New on the build bar: ${name}`);
      return;
    }
    case 'studied': {
      const { name, tier } = STUDIES[event.study];
      // A new tier has a card of its own.
      if (!tier) toast(`${name} studied. ${unlocksOf(event.study)}`, { tone: 'good' });
      return;
    }
    case 'dropped':
      return toast(`Dropped ${event.count} ${ITEMS[event.item].name}: there was no room for it`);
    case 'waveOver':
      return event.losses === 0
        ? toast('The wave is over, with nothing lost', { tone: 'good' })
        : toast(`The wave is over: ${event.losses} of yours lost`);
    case 'hiveKilled':
      return toast(`${typeOfHive(event).name} killed: its Evolite is free`, { tone: 'good' });
    case 'shot':
    case 'killed':
    case 'unitLost':
    case 'destroyed':
    case 'repaired':
    case 'delivered':
    case 'demolished':
      return;
  }
}
