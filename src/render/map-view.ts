import { Color, Container } from 'pixi.js';
import type { Shot } from '../client/camera.ts';
import { Crowd } from '../client/crowd.ts';
import { darknessAt } from '../client/darkness.ts';
import { LONGEST_SIDE, sameSite } from '../client/directory.ts';
import type { Game, GameListener } from '../client/game.ts';
import type { ReplicaObserver } from '../client/replica.ts';
import { Sight } from '../client/sight.ts';
import { chunksUnder, grown, tileCentre, tileUnder } from '../client/space.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { UNITS } from '../rules/content/units.ts';
import { centreOf, rectOf } from '../rules/site.ts';
import type { EntityView, GameEvent } from '../rules/view.ts';
import { drawSiteActivity, drawUnits } from './draw-activity.ts';
import { drawCreatures, drawHives } from './draw-creatures.ts';
import { drawGlow } from './draw-glow.ts';
import { drawBaseNames } from './draw-labels.ts';
import { drawSelection } from './draw-selection.ts';
import { drawTool } from './draw-tool.ts';
import { drawWaveRoutes, drawWaveWarnings } from './draw-waves.ts';
import { Effects } from './effects.ts';
import { Ground } from './ground.ts';
import { LOOK } from './look/look.ts';
import { OVERLAYS } from './overlays/overlays.ts';
import { Pops } from './pops.ts';
import { Sketch } from './sketch.ts';
import type { Stage } from './stage.ts';
import { Turrets } from './turrets.ts';
import { Zones } from './zones.ts';

const SHARPEST_RESOLUTION = 2;

function moonlight(darkness: number): number[] {
  return new Color(LOOK.tones.moonlit).toRgbArray().map((part) => 1 + (part - 1) * darkness);
}

/** Draws one game on the shared stage, in at most five draw calls. */
export class MapView implements ReplicaObserver, GameListener {
  private readonly stage: Stage;
  private readonly game: Game;
  private readonly root = new Container();
  private readonly sight: Sight;
  private readonly ground: Ground;
  private readonly zones: Zones;
  private readonly crowd: Crowd;
  private readonly turrets: Turrets;
  private readonly effects: Effects;
  private readonly pops = new Pops();
  private readonly staleChunks = new Set<number>();
  private seeingUnits = new Set<number>();
  private drawnShot: Shot | undefined;
  private drawnDarkness = 0;

  constructor(stage: Stage, game: Game) {
    const { world } = game;
    const { size } = world.board;
    this.stage = stage;
    this.game = game;
    this.sight = new Sight(size);
    this.zones = new Zones(size);
    this.crowd = new Crowd(world.board);
    this.turrets = new Turrets(size);
    this.effects = new Effects(this.turrets, this.crowd);
    this.ground = new Ground(world.board, this.sight.visible, this.zones);
    const { scenery, activity } = stage;
    const { surface, fog } = this.ground;
    this.root.addChild(surface, scenery.ore.container, fog);
    this.root.addChild(scenery.built.container, activity.container);
    scenery.forget();

    for (const view of world.entities.values()) this.entityChanged(undefined, view);
    const wholeMap = { x: 0, y: 0, width: size, height: size };
    for (const chunk of chunksUnder(size, wholeMap)) this.chunkChanged(chunk);
    world.observers.add(this);
    game.listeners.add(this);
  }

  entityChanged(before: EntityView | undefined, after: EntityView | undefined): void {
    const view = after ?? before;
    if (!view?.site) return;
    if (!after) this.turrets.forget(view.id);
    const looksAlike =
      before?.job?.repair === after?.job?.repair &&
      before?.site?.ruined === after?.site?.ruined &&
      !before?.off === !after?.off &&
      before?.setting?.recipe === after?.setting?.recipe;
    if (looksAlike && sameSite(before?.site, after?.site)) return;
    // One tile further, for the walls that link to this one.
    for (const site of [before?.site, after?.site]) {
      const chunks = site ? chunksUnder(this.game.world.board.size, grown(rectOf(site), 1)) : [];
      for (const chunk of chunks) this.chunkChanged(chunk);
    }
    const radius = after?.site?.planned === false ? BUILDINGS[after.site.kind].vision : 0;
    this.sight.set(view.id, radius > 0 ? { ...centreOf(view.site), radius } : undefined);
  }

  chunkChanged(chunk: number): void {
    this.staleChunks.add(chunk);
  }

  happened(event: GameEvent): void {
    this.pops.hear(this.game, event);
    this.effects.hear(this.game, event);
  }

  /** Makes the next frame draw, as it must once the canvas has been cleared. */
  invalidate(): void {
    this.drawnShot = undefined;
  }

  resize(width: number, height: number): void {
    this.stage.renderer.resize(width, height, Math.min(devicePixelRatio, SHARPEST_RESOLUTION));
    this.invalidate();
  }

  /** Draws if anything in view has changed. Returns whether it has an animation to carry on. */
  draw(elapsedMs: number): boolean {
    const { game, stage, ground, staleChunks } = this;
    const { camera, world } = game;
    const { shot, view, farness } = camera;
    const chunks = chunksUnder(world.board.size, grown(view, LONGEST_SIDE));

    this.pops.advance(elapsedMs);
    this.crowd.advance(world.directory.creatures, game.clock.time);
    this.turrets.advance(game.sitesInView ?? [], this.crowd, elapsedMs);
    ground.repaint(staleChunks);
    const rezoned = this.zones.update(game);
    if (rezoned) ground.rezone();
    const darkness = darknessAt(game.clock.time);
    const [under, over, glow] = [this.newSketch(), this.newSketch(), this.newSketch()];
    drawGlow(glow, game, this.crowd, darkness);
    this.effects.draw({ under, over, glow }, elapsedMs);
    const changes = [
      shot !== this.drawnShot,
      darkness !== this.drawnDarkness,
      rezoned === 'inView',
      staleChunks.size > 0 && chunks.some((chunk) => staleChunks.has(chunk)),
      this.relight(),
      stage.scenery.show(world, farness === 1 ? [] : chunks, staleChunks),
      stage.scenery.light(glow.particles),
      stage.activity.show(
        under.particles.concat(
          this.sketchActivity().particles,
          over.particles,
          this.sketchMarks().particles,
        ),
      ),
    ];
    staleChunks.clear();

    if (changes.includes(true) && !stage.renderer.context.isLost) {
      ground.aim(camera, darkness);
      stage.scenery.built.container.tint = moonlight(darkness);
      for (const { container } of [stage.scenery.ore, stage.scenery.built])
        container.alpha = 1 - farness;
      this.root.scale.set(shot.scale);
      this.root.position.set(-view.x * shot.scale, -view.y * shot.scale);
      stage.renderer.render(this.root);
      this.drawnShot = shot;
      this.drawnDarkness = darkness;
    }
    return this.pops.areShowing || this.effects.areShowing || this.turrets.areTurning;
  }

  destroy(): void {
    this.game.world.observers.delete(this);
    this.game.listeners.delete(this);
    this.root.removeChildren();
    this.root.destroy();
    this.ground.destroy();
  }

  private newSketch(): Sketch {
    return new Sketch(this.stage.atlas, 1 / this.game.camera.shot.scale);
  }

  /** What moves and works in the world. */
  private sketchActivity(): Sketch {
    const { game } = this;
    const sketch = this.newSketch();
    const sites = game.sitesInView;
    drawWaveRoutes(sketch, game);
    drawHives(sketch, game);
    if (sites) drawSiteActivity(sketch, game, sites, this.turrets);
    drawCreatures(sketch, game, this.crowd, sites === null);
    drawUnits(sketch, game, sites === null);
    return sketch;
  }

  /** What is laid over the world to explain it. */
  private sketchMarks(): Sketch {
    const { game } = this;
    const sketch = this.newSketch();
    const sites = game.sitesInView;
    if (game.showsOverlay) OVERLAYS[game.overlay].draw(sketch, game);
    drawSelection(sketch, game, sites ?? []);
    drawBaseNames(sketch, game, sites);
    drawWaveWarnings(sketch, game);
    drawTool(sketch, game);
    if (sites) this.pops.draw(sketch);
    return sketch;
  }

  /** Moves each unit's circle of sight along with it. Returns whether any tile changed. */
  private relight(): boolean {
    const { sight, game } = this;
    const { size } = game.world.board;
    const seeing = new Set<number>();
    for (const { view, pose } of game.fleet.shown) {
      if (view.motion.inside) continue;
      const { x, y } = tileCentre(size, tileUnder(size, pose));
      sight.set(view.id, { x, y, radius: UNITS[view.unit.kind].vision });
      seeing.add(view.id);
    }
    for (const id of this.seeingUnits) if (!seeing.has(id)) sight.set(id, undefined);
    this.seeingUnits = seeing;
    const changed = sight.resolve();
    if (changed) this.ground.relight(changed.start, changed.end);
    return changed !== undefined;
  }
}
