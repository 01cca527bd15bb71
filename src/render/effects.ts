import { ahead, bearingOf } from '../client/bearings.ts';
import type { Crowd } from '../client/crowd.ts';
import type { Game } from '../client/game.ts';
import { blend, contains, grown, tileCentre } from '../client/space.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import type { Point } from '../rules/geometry.ts';
import type { GameEvent } from '../rules/view.ts';
import { REDUCED_MOTION } from './draw-machines.ts';
import { hiveLook, LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';
import type { Turrets } from './turrets.ts';

/** More than this at once would add nothing that could be made out. */
const MOST = 400;
/** Something this far outside the view can still reach into it. */
const MARGIN = 12;
const SHOT_MS = 170;
/** Longer than the time between two shots, so that steady fire is a steady line. */
const STEADY_SHOT_MS = 450;
const SLASH_MS = 260;
const SPLAT_MS = 2200;
const BLAST_MS = 750;
const SHARDS = 8;

/** What is drawn on the ground, over everything, and as light. */
export type Canvases = Readonly<Record<'under' | 'over' | 'glow', Sketch>>;

interface Effect {
  readonly lifeMs: number;
  /** `age` runs from 0 to 1. */
  readonly draw: (canvases: Canvases, age: number) => void;
}

const { tones, marks } = LOOK;

function shot(muzzle: () => Point, at: Point): Effect {
  if (REDUCED_MOTION.matches) {
    return {
      lifeMs: STEADY_SHOT_MS,
      draw: ({ over }) => over.line(muzzle(), at, { tint: tones.flash, alpha: 0.5 }),
    };
  }
  return {
    lifeMs: SHOT_MS,
    draw({ over, glow }, age) {
      const from = muzzle();
      const style = { tint: tones.flash, alpha: 1 - age * age, turn: at.x + from.y };
      over.line(blend(from, at, age * 0.8), at, style, 2.5);
      over.picture(marks.burst, from, { ...style, scale: 1 - age });
      over.picture(marks.burst, at, { ...style, scale: 0.4 + 0.4 * age });
      glow.picture(marks.glow, from, { tint: tones.fire, alpha: 0.55 * (1 - age), scale: 5 });
    },
  };
}

function slash(from: Point, at: Point): Effect {
  const bearing = bearingOf(from, at);
  return {
    lifeMs: SLASH_MS,
    draw({ over }, age) {
      const style = { tint: tones.blade, alpha: 1 - age * age, turn: bearing + 0.7 - 1.4 * age };
      over.picture(marks.slash, ahead(from, bearing, 0.3), { ...style, scale: 1.7 });
    },
  };
}

function splat(at: Point, width: number, tint: string): Effect {
  const turn = Math.random() * 2 * Math.PI;
  return {
    lifeMs: SPLAT_MS,
    draw({ under }, age) {
      const scale = width * Math.min(1.3, 0.6 + age * 12);
      under.picture(marks.splat, at, { tint, turn, scale, alpha: 0.7 * (1 - age) });
    },
  };
}

function blast(at: Point, width: number, tint: string): Effect {
  return {
    lifeMs: BLAST_MS,
    draw({ over, glow }, age) {
      const [spread, alpha] = [Math.sqrt(age) * width, 1 - age];
      over.picture(marks.glow, at, { tint: tones.dark, alpha, scale: width + 1.5 * spread });
      for (let shard = 0; shard < SHARDS; shard++) {
        const turn = at.x + shard * 2.4;
        const place = ahead(at, turn, spread * (0.6 + (shard % 3) * 0.25));
        over.picture(marks.burst, place, { tint, turn, alpha, scale: 0.45 });
      }
      if (REDUCED_MOTION.matches) return;
      over.picture(marks.burst, at, { tint, alpha, scale: 1.8 * width * alpha });
      over.picture(marks.burst, at, { tint: tones.flash, turn: 1, scale: width * alpha ** 2 });
      glow.picture(marks.glow, at, { tint, alpha, scale: 4 * width });
    },
  };
}

/** Shots, strikes and deaths. They run by the wall clock, so they read at any speed. */
export class Effects {
  private readonly turrets: Turrets;
  private readonly crowd: Crowd;
  private playing: { readonly effect: Effect; ageMs: number }[] = [];

  constructor(turrets: Turrets, crowd: Crowd) {
    this.crowd = crowd;
    this.turrets = turrets;
  }

  get areShowing(): boolean {
    return this.playing.length > 0;
  }

  hear(game: Game, event: GameEvent): void {
    if (!('tile' in event) || this.playing.length >= MOST) return;
    const at = tileCentre(game.world.board.size, event.tile);
    if (!contains(grown(game.camera.view, MARGIN), at)) return;
    for (const effect of this.effectsOf(game, event, at)) this.playing.push({ effect, ageMs: 0 });
  }

  /** Ages each after drawing it, so that even a slow frame shows every shot. */
  draw(canvases: Canvases, elapsedMs: number): void {
    this.playing = this.playing.filter(({ effect, ageMs }) => ageMs < effect.lifeMs);
    for (const one of this.playing) {
      one.effect.draw(canvases, one.ageMs / one.effect.lifeMs);
      one.ageMs += elapsedMs;
    }
  }

  private effectsOf({ world, fleet }: Game, event: GameEvent, at: Point): Effect[] {
    if (event.type === 'shot') {
      const turret = world.siteView(event.by);
      const bot = turret ? undefined : fleet.face(event.by, at);
      if (!turret) return bot ? [slash(bot, at)] : [];
      // A creature in a heap is drawn some way from its tile.
      const { x, y } = this.crowd.shown.get(turret.turret?.target ?? 0) ?? at;
      this.turrets.aimAt(turret, { x, y });
      return [shot(() => this.turrets.muzzleOf(turret), { x, y })];
    }
    if (event.type === 'killed') {
      const { picture, colour } = LOOK.creatures[event.kind];
      return [splat(at, picture.width, colour)];
    }
    if (event.type === 'hiveKilled') {
      const { picture, colour } = hiveLook(event.size);
      return [splat(at, picture.width * 1.5, colour), blast(at, picture.width, tones.venom)];
    }
    if (event.type === 'destroyed') {
      return [blast(at, BUILDINGS[event.kind].shape.length, tones.fire)];
    }
    return event.type === 'unitLost' ? [blast(at, 1, tones.fire)] : [];
  }
}
