import type { Command } from '../rules/commands.ts';
import { UNITS } from '../rules/content/units.ts';
import type { Rect } from '../rules/geometry.ts';
import type { GameLink, Speed, Update } from '../rules/play.ts';
import { type Refusal, REFUSALS } from '../rules/refusals.ts';
import { centreOf, shipPlacement } from '../rules/site.ts';
import type { GameEvent, Watch } from '../rules/view.ts';
import type { BuildTab } from './build-tabs.ts';
import { Camera, type Shot } from './camera.ts';
import { Clock } from './clock.ts';
import type { SiteView } from './directory.ts';
import { Fleet } from './fleet.ts';
import { refreshed, type Selection } from './selection.ts';
import { grown, sameRect, squaresUnder } from './space.ts';
import type { PlacingHabits } from './tools/place.ts';
import type { Tool } from './tools/tool.ts';
import { World } from './world.ts';

export type Tone = 'info' | 'good' | 'bad';

export type OverlayId = 'production' | 'bases' | 'noise' | 'defence' | 'routes' | 'buffers';

export interface GameListener {
  changed?(): void;
  happened?(event: GameEvent): void;
  notified?(text: string, tone: Tone): void;
}

/** A unit this far outside the view still lights part of it. */
const LONGEST_UNIT_SIGHT = Math.max(...Object.values(UNITS).map(({ vision }) => vision));
/** The watched area moves in steps, so that panning sends few messages. */
const WATCH_STEP = 8;

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** One open game on the page: its world, and what the player is looking at and holding. */
export class Game {
  readonly world: World;
  readonly camera: Camera;
  readonly clock: Clock;
  readonly fleet = new Fleet();
  readonly listeners = new Set<GameListener>();
  readonly habits: PlacingHabits = { facing: 'down', pinned: false, connects: true, recipes: {} };
  buildTab: BuildTab = 'Factory';
  overlay: OverlayId = 'production';
  showsOverlay = false;
  readonly overlaysSeen = new Set<OverlayId>();
  selection: Selection | null = null;
  tool: Tool | null = null;
  /** As of the last frame. Null from too far out to tell sites apart. */
  sitesInView: readonly SiteView[] | null = null;
  paused: boolean;
  speed: Speed;
  private readonly link: GameLink;
  private watched: Watch | undefined;
  private previewedLayout = 0;
  private keptInView: { readonly rect: Rect; readonly from: Shot } | undefined;
  private shotBeforeTool: Shot | undefined;
  /** What the host last reported. Only a change in it overrides what the player just pressed. */
  private reported: Pick<Update, 'paused' | 'speed'>;

  constructor(link: GameLink, first: Update) {
    const { size, tick } = first.world;
    this.link = link;
    this.world = new World(size);
    this.camera = new Camera(size, centreOf(shipPlacement(size)));
    this.clock = new Clock(tick);
    this.paused = first.paused;
    this.speed = first.speed;
    this.reported = { paused: first.paused, speed: first.speed };
    this.receive(first);
  }

  receive(update: Update): void {
    const { paused, speed } = update;
    const knownWaves = this.world.threat.waves;
    for (const refusal of this.world.receive(update)) this.refuse(refusal);
    this.clock.hear(update.world.tick, speed);
    if (paused !== this.reported.paused) this.paused = paused;
    if (speed !== this.reported.speed) this.speed = speed;
    this.reported = { paused, speed };
    const isAnnounced = update.world.threat?.waves.some(
      ({ id, state }) => state === 'gathering' && !knownWaves.some((known) => known.id === id),
    );
    // A fast game would spend the warning before the player could act on it.
    if (isAnnounced && this.speed > 1) this.setSpeed(1);
    for (const event of update.world.events) {
      for (const listener of this.listeners) listener.happened?.(event);
    }
    this.worldChanged();
  }

  send(command: Command): void {
    this.world.expect(this.link.send(command), command);
    this.worldChanged();
  }

  notify(text: string, tone: Tone): void {
    for (const listener of this.listeners) listener.notified?.(text, tone);
  }

  refuse(refusal: Refusal): void {
    this.notify(sentence(REFUSALS[refusal]), 'bad');
  }

  changed(): void {
    for (const listener of this.listeners) listener.changed?.();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.link.setPaused(paused);
    this.changed();
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.link.setSpeed(speed);
    this.changed();
  }

  step(): void {
    this.link.step();
  }

  select(selection: Selection | null): void {
    this.selection = selection;
    this.keepInView(undefined);
  }

  showTab(tab: BuildTab): void {
    this.buildTab = tab;
    this.changed();
  }

  showOverlay(isShown: boolean, overlay = this.overlay): void {
    this.showsOverlay = isShown;
    this.overlay = overlay;
    this.overlaysSeen.add(overlay);
    this.changed();
  }

  takeTool(tool: Tool | null): void {
    const { camera, shotBeforeTool } = this;
    this.tool?.putAway?.();
    this.tool = tool;
    if (shotBeforeTool && shotBeforeTool.scale > camera.destination.scale)
      camera.travel(shotBeforeTool);
    this.shotBeforeTool = undefined;
    this.keepInView(undefined);
  }

  /** Puts the tool away, or else closes the panel. */
  back(): void {
    if (this.tool) this.takeTool(null);
    else this.select(null);
  }

  /** Holds some tiles clear of the controls as they open and close, until the player next pans. */
  keepInView(rect: Rect | undefined): void {
    this.keptInView = rect && { rect, from: this.camera.destination };
    this.changed();
  }

  /** The same, but any zooming out is undone when the tool in hand is put away. */
  frameForTool(rect: Rect): void {
    this.shotBeforeTool = this.camera.destination;
    this.keepInView(rect);
  }

  setClearing({ x, y, width, height }: Rect): void {
    this.camera.clearing = { x, y, width, height };
    this.changed();
  }

  /** Moves everything on by one frame. Returns whether units will move in the next one too. */
  advance(elapsedMs: number): boolean {
    const { camera, clock, fleet, world } = this;
    if (this.keptInView) camera.reveal(this.keptInView.rect, this.keptInView.from);
    if (camera.isMoving) {
      camera.advance(elapsedMs);
      this.changed();
    }
    clock.advance(elapsedMs);
    this.watch();
    this.sitesInView = camera.farness < 1 ? world.directory.sitesNear(camera.view) : null;
    fleet.advance(world, this.sitesInView ?? [], clock.time, elapsedMs);
    return clock.isBehind || fleet.isSettling;
  }

  private worldChanged(): void {
    const { layoutRevision } = this.world.directory;
    this.selection = refreshed(this.world, this.selection);
    if (layoutRevision !== this.previewedLayout) this.tool?.refresh?.();
    this.previewedLayout = layoutRevision;
    this.changed();
  }

  private watch(): void {
    const { selection, watched } = this;
    const { x, y, width, height } = squaresUnder(this.camera.view, WATCH_STEP);
    const area = {
      x: x * WATCH_STEP,
      y: y * WATCH_STEP,
      width: width * WATCH_STEP,
      height: height * WATCH_STEP,
    };
    const open = selection && 'id' in selection && selection.id > 0 ? selection.id : null;
    if (watched?.open === open && sameRect(watched.area, area)) return;
    this.watched = { area, open };
    this.world.directory.watch(grown(area, LONGEST_UNIT_SIGHT));
    this.link.watch(this.watched);
  }
}
