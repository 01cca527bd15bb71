import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { overlaps, pointOf, type Rect } from '../../rules/geometry.ts';
import type { WorldUpdate } from '../../rules/view.ts';
import { Noise, sourcesOf } from '../noise/noise.ts';
import { Creature, Hive, HiveMap, Swarm } from '../threat/components.ts';
import { visibility } from '../world/sight.ts';
import { boardOf } from '../world/sites.ts';
import { viewOfThreat } from './threat.ts';

/** Decides what the player learns of the threat: creatures while visible, and hives once found. */
export class Lookout {
  readonly stops: readonly (() => void)[];
  private readonly world: World;
  private readonly shown = new Set<Entity>();
  private readonly changed = new Set<Entity>();
  private sentThreat = '';
  private sentNoise: unknown;

  constructor(world: World) {
    this.world = world;
    const note = (id: Entity): void => {
      if (this.shown.has(id)) this.changed.add(id);
    };
    this.stops = [world.observe(Creature, note), world.observe(Hive, note)];
  }

  /** Adds to `due` what is to be sent, and returns what the page must forget. */
  sweep(area: Rect | undefined, hasNewGround: boolean, due: Set<Entity>): Entity[] {
    const { world, shown } = this;
    const board = boardOf(world);
    const isVisible = visibility(world);
    const hidden: Entity[] = [];
    const show = (id: Entity, isSeen: boolean): void => {
      if (isSeen && (!shown.has(id) || this.changed.has(id))) due.add(id);
      if (isSeen) shown.add(id);
      else if (shown.delete(id)) hidden.push(id);
    };
    for (const id of this.changed) if (!world.has(id, Creature)) show(id, world.has(id, Hive));
    if (hasNewGround)
      for (const [id, tile] of world.read(HiveMap).tiles) show(id, board.isExplored(tile));
    for (const id of world.read(Swarm).all()) {
      const { tile } = world.need(id, Creature);
      const isWatched =
        !area || overlaps(area, { ...pointOf(board.size, tile), width: 1, height: 1 });
      show(id, isWatched && isVisible(tile));
    }
    this.changed.clear();
    return hidden;
  }

  news(): Pick<WorldUpdate, 'threat' | 'noise'> {
    const threat = viewOfThreat(this.world);
    const { levels } = this.world.read(Noise);
    const text = JSON.stringify(threat);
    const news = {
      ...(text === this.sentThreat ? {} : { threat }),
      ...(levels === this.sentNoise ? {} : { noise: sourcesOf(this.world) }),
    };
    this.sentThreat = text;
    this.sentNoise = levels;
    return news;
  }
}
