import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { CREATURES } from '../../rules/content/creatures.ts';
import { UNITS } from '../../rules/content/units.ts';
import { cellsAcross } from '../../rules/noise.ts';
import { Damage, Wear } from '../combat/components.ts';
import { Noise } from '../noise/noise.ts';
import { Creature, Creatures, Hive, Threat, Wave } from '../threat/components.ts';
import { Unit } from '../units/components.ts';
import { boardOf, Site } from '../world/sites.ts';

export function* threatFaults(world: World): Generator<string> {
  const board = boardOf(world);
  const areOnMap = (...tiles: (number | null)[]): boolean =>
    tiles.every((tile) => (tile ?? 0) < board.ground.length);
  const cells = cellsAcross(board.size) * cellsAcross(board.size);
  if (world.read(Noise).levels.some(({ cell }) => cell >= cells))
    yield 'there is noise off the map';
  for (const { tile } of [...world.read(Wear).tiles, ...world.read(Threat).freed]) {
    if (!areOnMap(tile)) yield `tile ${tile} is off the map`;
  }
  for (const [id, { tile }] of world.query(Hive)) {
    if (board.oreAt(tile) !== 'evolite') yield `hive ${id} is not on an outcrop`;
  }
  for (const [id, { route, struck, lossAt }] of world.query(Wave)) {
    if (!areOnMap(struck, lossAt, ...route)) yield `wave ${id} is heading off the map`;
  }
  for (const [id, { kind, wave, health, from, tile, aim, breach }] of world.query(Creature)) {
    if (world.need(wave, Wave).state === 'gathering') yield `creature ${id} is out too early`;
    if (!areOnMap(from, tile, aim, breach)) yield `creature ${id} is off the map`;
    if (health > CREATURES[kind].health) yield `creature ${id} has too much health`;
    if (!world.agenda(Creatures).isExpected(id)) yield `creature ${id} would never move on`;
  }
  for (const [id, { lost }] of world.query(Damage)) {
    const unit = world.get(id, Unit);
    const { health } = unit ? UNITS[unit.kind] : BUILDINGS[world.need(id, Site).kind];
    if (lost >= health) yield `entity ${id} has no health left`;
  }
}
