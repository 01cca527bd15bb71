import type { Light } from '../../client/unit-condition.ts';
import type { BuildingKind } from '../../rules/content/buildings.ts';
import type { CreatureKind } from '../../rules/content/creatures.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import type { UnitKind } from '../../rules/content/units.ts';
import type { Facing } from '../../rules/site.ts';
import { BATTLE_MARKS, RUBBLE } from './battle.ts';
import * as buildings from './buildings.ts';
import * as creatures from './creatures.ts';
import * as defences from './defences.ts';
import * as machines from './machines.ts';
import { crack, cross, dash, GLYPHS, light, MARKS, round, triangle } from './marks.ts';
import { COLUMN, CUBE, NODULE, type ItemLook, oreLook, SHARD, STAR } from './ores.ts';
import * as parts from './parts.ts';
import { type Look, PALETTE, type Picture } from './picture.ts';
import * as units from './units.ts';

interface BuildingLook {
  /** Its colour from far out. */
  readonly colour: string;
  readonly facing: Readonly<Record<Facing, Picture>>;
  /** Drawn between it and a wall that shares an edge. */
  readonly link?: Picture;
  readonly works?: machines.Works;
  /** It turns to its target, and fires from so many tiles out. */
  readonly gun?: { readonly picture: Picture; readonly muzzle: number };
  /** For panels, where the picture that faces down would lack its works. */
  readonly emblem?: Picture;
}

const BUILDING_LOOKS: Readonly<Record<BuildingKind, BuildingLook>> = {
  ship: { colour: PALETTE.amber, facing: buildings.fromEverySide(buildings.SHIP) },
  depot: { colour: PALETTE.bone, facing: buildings.DEPOT },
  silo: { colour: PALETTE.boneMid, facing: buildings.fromEverySide(buildings.SILO) },
  barracks: { colour: '#e6c890', facing: buildings.BARRACKS },
  foundation: { colour: '#555b61', facing: buildings.fromEverySide(buildings.FOUNDATION) },
  wall: {
    colour: PALETTE.boneShade,
    facing: buildings.fromEverySide(buildings.WALL_POST),
    link: buildings.WALL_LINK,
  },
  drill: { colour: '#d9a05b', ...machines.DRILL },
  refinery: { colour: '#f0b79a', ...machines.REFINERY },
  fabricator: { colour: '#d8d9c8', ...machines.FABRICATOR },
  lab: { colour: '#b4e4e8', ...machines.LAB },
  outpost: { colour: '#e0d2ac', facing: buildings.OUTPOST },
  gunTurret: { colour: '#ffc86b', ...defences.GUN_TURRET },
  watchtower: { colour: PALETTE.glass, facing: buildings.fromEverySide(defences.WATCHTOWER) },
  reinforcedWall: {
    colour: defences.ARMOUR,
    facing: buildings.fromEverySide(defences.REINFORCED_POST),
    link: defences.REINFORCED_LINK,
  },
  gate: { colour: PALETTE.amberShade, facing: defences.GATE, link: buildings.WALL_LINK },
};

const CREATURE_LOOKS: Readonly<Record<CreatureKind, creatures.CreatureLook>> = {
  skitter: creatures.SKITTER,
  brute: creatures.BRUTE,
  spitter: creatures.SPITTER,
  gnawer: creatures.GNAWER,
};

/** By size, as in `HIVES`. */
const HIVE_LOOKS = [
  creatures.hive(1.2, 3),
  creatures.hive(1.6, 5),
  creatures.hive(2, 6),
  creatures.hive(2.5, 8),
] as const;

const UNIT_LOOKS: Readonly<Record<UnitKind, Look>> = {
  harvester: { colour: PALETTE.amber, picture: units.HARVESTER },
  crew: { colour: PALETTE.bone, picture: units.CREW },
  scout: { colour: PALETTE.glass, picture: units.SCOUT },
  swordBot: { colour: PALETTE.white, picture: units.SWORD_BOT },
  truck: { colour: '#ffd98f', picture: units.TRUCK },
};

const ITEM_LOOKS: Readonly<Record<ItemKind, ItemLook>> = {
  basalite: oreLook('#86aede', '#3d5a85', COLUMN),
  colite: oreLook('#cdd465', '#666c26', NODULE),
  ferrite: oreLook('#e07b5c', '#843a28', CUBE),
  cuprite: oreLook('#4fdcae', '#1d7a5f', SHARD),
  evolite: oreLook('#cf8bff', '#6a35a3', STAR),
  iron: parts.ingot('#d3dae3', '#77828f'),
  copper: parts.rolls('#f5a25d', '#a3561f'),
  bolts: parts.bolt('#b7c7d9', '#5f6e80'),
  gears: parts.gear('#e8cf8a', '#8f7634'),
  magazine: parts.magazine('#ff8f8f', '#7e3a40'),
  wire: parts.coil('#ffbf8a', '#a3561f'),
  circuits: parts.chip('#74dd7a', '#23692f'),
};

const LIGHT_LOOKS: Readonly<Record<Light, Look>> = {
  working: light('#62cf96', round),
  waiting: light('#ffb638', triangle),
  idle: light('#a0a8b3', dash),
  stuck: light('#ff5d52', cross),
};

/** How everything looks. The map and the panels both read this, and decide nothing themselves. */
export const LOOK = {
  buildings: BUILDING_LOOKS,
  units: UNIT_LOOKS,
  creatures: CREATURE_LOOKS,
  hives: HIVE_LOOKS,
  items: ITEM_LOOKS,
  lights: LIGHT_LOOKS,
  marks: { ...MARKS, ...BATTLE_MARKS },
  rubble: RUBBLE,
  damaged: light('#ff5d52', crack).picture,
  glyphs: GLYPHS,
  ground: {
    slate: '#29303a',
    ash: '#41444b',
    lichen: '#2a5c5a',
    shallows: '#0b1522',
    shore: '#4a7690',
    plate: BUILDING_LOOKS.foundation.colour,
    plateRim: '#868b8d',
    unexplored: '#040507',
    night: '#050a24',
    noiseEdge: '#ff9d5c',
    nightEdge: '#8fa8ff',
    pushedEdge: '#ffe2b8',
  },
  tones: {
    plain: PALETTE.white,
    dark: PALETTE.ink,
    label: PALETTE.bone,
    accent: PALETTE.amber,
    plan: '#6fc3ff',
    good: '#7fe6ae',
    bad: '#ff5d52',
    off: '#7c828c',
    /** What the player has built is multiplied by this at night. */
    moonlit: '#dcd8e2',
    lamp: '#ffd08a',
    flash: '#fff0b8',
    fire: '#ff7a33',
    blade: '#c8f7ff',
    char: '#4a4441',
    ruin: '#8a4630',
    swarm: '#a24dff',
    venom: creatures.VENOM,
  },
  /** Tells bases apart, in turn. */
  baseTints: ['#f2a93b', '#6fc3ff', '#7fe6ae', '#ff8fc7', '#c9a2ff', '#f4ef7a', '#ff8a5c'],
} as const;

export function hiveLook(size: number): Look {
  return LOOK.hives[size] ?? LOOK.hives[0];
}
