import { ahead } from '../client/bearings.ts';
import { bitePhase, type Crowd, type ShownCreature } from '../client/crowd.ts';
import type { Game } from '../client/game.ts';
import { blend, contains, grown, tileCentre } from '../client/space.ts';
import { CREATURES, HIVES, ROUSED } from '../rules/content/creatures.ts';
import { drawHealth } from './draw-damage.ts';
import { hiveLook, LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';

const LUNGE = 0.34;
/** The share of the time between bites that a lunge, or a spit's flight, takes. */
const STRIKE = 0.35;
const TICKS_A_STRIDE = 2.5;
const LARGEST_HIVE = Math.max(...LOOK.hives.map(({ picture }) => picture.width));

/** From far out each is a dot. */
export function drawCreatures(sketch: Sketch, game: Game, crowd: Crowd, isFar: boolean): void {
  const view = grown(game.camera.view, 1);
  const hurt: ShownCreature[] = [];
  for (const [id, one] of crowd.shown) {
    if (!contains(view, one)) continue;
    const { kind, health } = one.creature;
    if (isFar) {
      const style = { tint: LOOK.creatures[kind].colour, scale: sketch.atLeast(0.9, 4) };
      sketch.picture(LOOK.marks.dot, one, style);
      continue;
    }
    drawCreature(sketch, game, id, one);
    if (health < CREATURES[kind].health) hurt.push(one);
  }
  for (const { creature, x, y } of hurt) {
    const { width } = LOOK.creatures[creature.kind].picture;
    const share = creature.health / CREATURES[creature.kind].health;
    drawHealth(sketch, { x, y: y - width * 0.45 }, width * 0.55, share, LOOK.tones.venom);
  }
}

function drawCreature(sketch: Sketch, game: Game, id: number, one: ShownCreature): void {
  const { time } = game.clock;
  const { creature, heading } = one;
  const { picture, stride } = LOOK.creatures[creature.kind];
  const isWalking = creature.from !== creature.tile && time <= creature.end;
  const isStriding = isWalking && (time / TICKS_A_STRIDE + id * 0.37) % 2 < 1;
  const strike = creature.biting === null ? 1 : Math.min(1, bitePhase(creature, time) / STRIKE);
  const spits = CREATURES[creature.kind].range > 1;
  const lunge = strike < 1 ? Math.sin(strike * Math.PI) * (spits ? -LUNGE / 2 : LUNGE) : 0;
  const style = { turn: heading, scale: sketch.atLeast(1, 12) };
  sketch.picture(isStriding ? stride : picture, ahead(one, heading, lunge), style);

  if (!spits || strike === 1 || creature.biting === null) return;
  const { x, y } = blend(one, tileCentre(game.world.board.size, creature.biting), strike);
  const spit = { x, y: y - Math.sin(strike * Math.PI) * 0.7 };
  sketch.picture(LOOK.marks.dot, spit, { tint: LOOK.tones.venom, scale: 0.3 });
}

/** Agitation fills a ring round a hive, which turns red once it is roused. */
export function drawHives(sketch: Sketch, { world, camera }: Game): void {
  const view = grown(camera.view, LARGEST_HIVE);
  for (const { hive } of world.directory.hives.values()) {
    const at = tileCentre(world.board.size, hive.tile);
    if (!contains(view, at)) continue;
    const { picture } = hiveLook(hive.size);
    const width = sketch.atLeast(picture.width, 14);
    sketch.picture(picture, at, { scale: width / picture.width });

    const agitation = Math.min(1, hive.agitation / ROUSED);
    const tint = agitation === 1 ? LOOK.tones.bad : LOOK.tones.accent;
    sketch.arc(at, width * 0.56, agitation, { tint });
    const share = hive.health / (HIVES[hive.size] ?? HIVES[0]).health;
    const above = { x: at.x, y: at.y - width * 0.66 };
    drawHealth(sketch, above, width * 0.7, share, LOOK.tones.venom);
  }
}
