import type { Replica } from '../../src/client/replica.ts';
import type { Command } from '../../src/rules/commands.ts';
import { DEFAULT_MAP_SIZE, tileAt } from '../../src/rules/geometry.ts';
import type { Berth } from '../../src/rules/records.ts';
import { entranceOf } from '../../src/rules/site.ts';
import { seconds } from '../../src/rules/time.ts';
import type { EntityView } from '../../src/rules/view.ts';
import { findDepotSpot } from './depot-spots.ts';
import type { Player, Script } from './player.ts';
import { Prospector } from './prospector.ts';

const SCOUT_TRIP = 70;
const GOLDEN_ANGLE = (137.5 * Math.PI) / 180;
const DEPOT_UNITS = ['harvester', 'harvester', 'crew'] as const;

/** Packs Depots round the ship for an hour. A tidy player heeds the shut-in warning. */
export function crowdedHour(tidy: boolean): Script {
  return {
    setup: (seed) => ({ seed, size: DEFAULT_MAP_SIZE, opening: false, difficulty: 'peaceful' }),
    ticks: seconds(3600),
    player: () => crowder(tidy),
  };
}

function crowder(tidy: boolean): Player {
  const prospector = new Prospector();
  let trips = 0;

  function orderFor(seen: Replica, view: EntityView, berth: Berth, at: number): Command[] {
    const { size } = seen.board;
    const entrance = view.site && entranceOf(view.site);
    const home = view.id;
    if (berth.kind === null) {
      return [{ type: 'fillBerth', home, berth: at, kind: DEPOT_UNITS[at] ?? 'crew' }];
    }
    const unit = seen.entities.get(berth.unit ?? 0);
    if (!entrance || berth.mission || unit?.status?.activity !== 'idle') return [];
    if (berth.kind === 'scout') {
      const angle = trips++ * GOLDEN_ANGLE;
      const tile = tileAt(size, {
        x: entrance.x + Math.round(SCOUT_TRIP * Math.cos(angle)),
        y: entrance.y + Math.round(SCOUT_TRIP * Math.sin(angle)),
      });
      return [{ type: 'order', home, berths: [at], order: { type: 'scout', tile } }];
    }
    const tile = berth.kind === 'harvester' ? prospector.assign(seen, entrance) : undefined;
    return tile === undefined
      ? []
      : [{ type: 'order', home, berths: [at], order: { type: 'gather', tile } }];
  }

  return (seen) => {
    const views = [...seen.entities.values()].toSorted((a, b) => a.id - b.id);
    prospector.survey(seen);
    const commands = views.flatMap((view) =>
      (view.home?.berths ?? []).flatMap((berth, at) => orderFor(seen, view, berth, at)),
    );
    if (views.some(({ job }) => job?.crew === null)) return commands;
    const spot = findDepotSpot(seen, tidy ? prospector.workedTiles : undefined);
    return spot ? [...commands, { type: 'place', sites: [spot] }] : commands;
  };
}
