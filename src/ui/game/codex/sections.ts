import {
  buildingGroups,
  creaturePage,
  itemPage,
  type Known,
  type Page,
  unitPage,
} from '../../../client/figures/codex.ts';
import type { Topic } from '../../../client/selection.ts';
import { LOOK } from '../../../render/look/look.ts';
import type { Picture } from '../../../render/look/picture.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { CREATURES } from '../../../rules/content/creatures.ts';
import { ITEMS } from '../../../rules/content/items.ts';
import { UNITS } from '../../../rules/content/units.ts';
import { pictureOf } from '../parts.tsx';
import { buildingFacts } from '../words.ts';

type Kinds = { [One in Topic as One['section']]: One['kind'] };

interface Entry {
  readonly name: string;
  readonly picture: Picture;
  readonly page: (known: Known) => Page;
}

interface Section<Kind> {
  readonly title: string;
  readonly topics: (known: Known) => Topic[];
  readonly entry: (kind: Kind) => Entry;
}

/** The codex's sections, in the order of its index. */
export const SECTIONS: { readonly [Name in keyof Kinds]: Section<Kinds[Name]> } = {
  item: {
    title: 'Items',
    topics: ({ items }) => items.map((kind) => ({ section: 'item', kind })),
    entry: (kind) => ({
      name: ITEMS[kind].name,
      picture: LOOK.items[kind].lump,
      page: (known) => itemPage(known, kind),
    }),
  },
  building: {
    title: 'Buildings',
    topics: ({ buildings }) => buildings.map((kind) => ({ section: 'building', kind })),
    entry: (kind) => ({
      name: BUILDINGS[kind].name,
      picture: pictureOf(kind),
      page: (known) => ({ facts: buildingFacts(kind), groups: buildingGroups(known, kind) }),
    }),
  },
  unit: {
    title: 'Units',
    topics: ({ units }) => units.map((kind) => ({ section: 'unit', kind })),
    entry: (kind) => ({
      name: UNITS[kind].name,
      picture: LOOK.units[kind].picture,
      page: (known) => unitPage(known, kind),
    }),
  },
  creature: {
    title: 'Creatures',
    topics: ({ creatures }) => creatures.map((kind) => ({ section: 'creature', kind })),
    entry: (kind) => ({
      name: CREATURES[kind].name,
      picture: LOOK.creatures[kind].picture,
      page: (known) => creaturePage(known, kind),
    }),
  },
};

export function entryOf<Name extends keyof Kinds>(topic: {
  readonly section: Name;
  readonly kind: Kinds[Name];
}): Entry {
  return SECTIONS[topic.section].entry(topic.kind);
}
