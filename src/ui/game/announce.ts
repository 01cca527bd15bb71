import { BUILDINGS } from '../../rules/content/buildings.ts';
import { ITEMS } from '../../rules/content/items.ts';
import type { GameEvent } from '../../rules/view.ts';
import { toast } from '../kit/toasts.tsx';

export function announce(event: GameEvent): void {
  switch (event.type) {
    case 'built': {
      const { name, layer } = BUILDINGS[event.kind];
      if (layer === 'building') toast(`${name} finished`, { tone: 'good' });
      return;
    }
    case 'discovered':
      return toast(`New on the build bar: ${BUILDINGS[event.kind].name}`);
    case 'dropped':
      return toast(`Dropped ${event.count} ${ITEMS[event.item].name}: there was no room for it`);
    case 'delivered':
    case 'demolished':
      return;
  }
}
