import { Container } from 'pixi.js';
import type { Shot } from '../client/camera.ts';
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
import { drawBaseNames } from './draw-labels.ts';
import { drawSelection } from './draw-selection.ts';
import { drawTool } from './draw-tool.ts';
import { Ground } from './ground.ts';
import { OVERLAYS } from './overlays/overlays.ts';
import { Pops } from './pops.ts';
import { Sketch } from './sketch.ts';
import type { Stage } from './stage.ts';

const SHARPEST_RESOLUTION = 2;

/** Draws one game on the shared stage, in at most five draw calls. */
export class MapView implements ReplicaObserver, GameListener {
  private readonly stage: Stage;
  private readonly game: Game;
  private readonly root = new Container();
  private readonly sight: Sight;
  private readonly ground: Ground;
  private readonly pops = new Pops();
  private readonly staleChunks = new Set<number>();
  private seeingUnits = new Set<number>();
  private drawnShot: Shot | undefined;

  constructor(stage: Stage, game: Game) {
    const { world } = game;
    const { size } = world.board;
    this.stage = stage;
    this.game = game;
    this.sight = new Sight(size);
    this.ground = new Ground(world.board, this.sight.visible);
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
    const looksAlike =
      !before?.job === !after?.job &&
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
    ground.repaint(staleChunks);
    const changes = [
      shot !== this.drawnShot,
      staleChunks.size > 0 && chunks.some((chunk) => staleChunks.has(chunk)),
      this.relight(),
      stage.scenery.show(world, farness === 1 ? [] : chunks, staleChunks),
      stage.activity.show(this.sketchActivity().particles),
    ];
    staleChunks.clear();

    if (changes.includes(true) && !stage.renderer.context.isLost) {
      ground.aim(camera);
      for (const { container } of [stage.scenery.ore, stage.scenery.built])
        container.alpha = 1 - farness;
      this.root.scale.set(shot.scale);
      this.root.position.set(-view.x * shot.scale, -view.y * shot.scale);
      stage.renderer.render(this.root);
      this.drawnShot = shot;
    }
    return this.pops.areShowing;
  }

  destroy(): void {
    this.game.world.observers.delete(this);
    this.game.listeners.delete(this);
    this.root.removeChildren();
    this.root.destroy();
    this.ground.destroy();
  }

  private sketchActivity(): Sketch {
    const { game } = this;
    const sketch = new Sketch(this.stage.atlas, 1 / game.camera.shot.scale);
    const sites = game.sitesInView;
    if (sites) drawSiteActivity(sketch, game, sites);
    drawUnits(sketch, game, sites === null);
    if (game.showsOverlay) OVERLAYS[game.overlay].draw(sketch, game);
    drawSelection(sketch, game, sites ?? []);
    drawBaseNames(sketch, game, sites);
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
