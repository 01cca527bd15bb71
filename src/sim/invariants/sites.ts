import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { covers } from '../../rules/content/items.ts';
import { isOnMap, tileAt } from '../../rules/geometry.ts';
import { materialsFor } from '../../rules/health.ts';
import { entranceOf, isWhollyOnMap, tilesOf } from '../../rules/site.ts';
import { Job, JobNumbers, jobTypeAt, owedFor } from '../construction/jobs.ts';
import { Crew } from '../missions/brains.ts';
import { Progress } from '../progress/progress.ts';
import { contents } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { boardOf, SHIP, Site } from '../world/sites.ts';

export function* siteFaults(world: World): Generator<string> {
  const board = boardOf(world);
  const ship = world.get(SHIP, Site);
  if (
    ship?.kind !== 'ship' ||
    ship.planned !== ship.ruined ||
    (world.has(SHIP, Job) && jobTypeAt(world, SHIP) === 'demolish')
  )
    yield 'it has no ship';
  if (world.read(Progress).unlocked.includes('ship')) yield 'the ship is on the build bar';

  for (const [entity, site] of world.query(Site)) {
    const { name, layer } = BUILDINGS[site.kind];
    const what = `the ${name} at ${site.x}, ${site.y}`;
    const tiles = tilesOf(board.size, site);
    if (site.ruined && !site.planned) yield `${what} is both a ruin and standing`;
    if (site.kind === 'ship' && entity !== SHIP) yield 'it has two ships';
    if (!isWhollyOnMap(board.size, site)) yield `${what} is off the map`;
    if (!tiles.every((tile) => board.isExplored(tile))) yield `${what} is on unexplored ground`;

    if (layer === 'foundation') {
      const tile = tileAt(board.size, site);
      const isAlone = board.foundationJobAt(tile) === entity;
      if (!isAlone || board.hasFoundation(tile) === site.planned) yield `${what} is there twice`;
    } else if (tiles.some((tile) => board.structureIdAt(tile) !== entity)) {
      yield `${what} overlaps something else`;
    }
    const entrance = entranceOf(site);
    if (!entrance) continue;
    if (!isOnMap(board.size, entrance) || board.structureAt(tileAt(board.size, entrance))) {
      yield `${what} has no entrance`;
    }
  }
}

export function* jobFaults(world: World): Generator<string> {
  const orders = new Set<number>();
  const { last } = world.read(JobNumbers);
  for (const [site, { order, rank, crew, delivered, work }] of world.query(Job)) {
    if (orders.has(order) || Math.max(order, rank) > last) yield 'the build queue is out of order';
    orders.add(order);
    if (
      !covers(
        jobTypeAt(world, site) === 'demolish'
          ? {}
          : materialsFor(world.need(site, Site).kind, jobTypeAt(world, site)),
        delivered,
      )
    )
      yield `job ${site} is overpaid`;
    if (crew === null) {
      if (work) yield `job ${site} is being done by no crew`;
      continue;
    }
    const { jobs } = world.need(crew, Crew);
    if (!jobs.includes(site)) yield `job ${site} is unknown to its crew`;
    const isPaid = covers(contents(world.need(crew, Storage)), owedFor(world, site));
    if (work && (jobs[0] !== site || !isPaid)) yield `job ${site} was begun too early`;
  }

  for (const [crew, { jobs, available }] of world.query(Crew)) {
    const isOwn = (site: number): boolean => world.get(site, Job)?.crew === crew;
    if (!jobs.every(isOwn) || new Set(jobs).size < jobs.length)
      yield `crew ${crew} has a stray job`;
    const { stacks } = world.need(crew, Storage);
    if (available && jobs.length + stacks.length > 0) yield `crew ${crew} is both free and busy`;
  }
}
