import type { BuildingKind } from '../../rules/content/buildings.ts';
import type { Point } from '../../rules/geometry.ts';
import { centredOn, type Facing, hasEntrance, rectOf, turnedClockwise } from '../../rules/site.ts';
import type { Game } from '../game.ts';
import type { Drag } from '../gestures.ts';
import type { Press } from '../selection.ts';
import { contains, grown } from '../space.ts';
import { type BuildingPreview, previewBuilding } from './preview.ts';
import type { ToolHandlers } from './tool.ts';

/** How each building starts out, remembered from the last. */
export interface PlacingHabits {
  facing: Facing;
  pinned: boolean;
  connects: boolean;
}

/** Between the fingertip and the preview that it drags. */
const FINGER_CLEARANCE_PIXELS = 44;

/** Places one building. A mouse places where it clicks; a finger drops a preview and confirms. */
export class PlaceTool implements ToolHandlers {
  readonly type = 'place';
  readonly kind: BuildingKind;
  preview: BuildingPreview | undefined;
  /** A finger has dropped the preview, so it waits to be confirmed. */
  isDropped = false;
  private readonly game: Game;
  private centre: Point | undefined;
  private shift = false;

  constructor(game: Game, kind: BuildingKind) {
    this.game = game;
    this.kind = kind;
  }

  get connects(): boolean {
    return this.game.habits.connects && !this.shift;
  }

  hover(press: Press): void {
    const shiftChanged = this.shift !== press.shift;
    this.shift = press.shift;
    this.moveTo(press);
    if (shiftChanged) this.refresh();
  }

  tap(press: Press): void {
    this.isDropped = press.touch;
    this.hover(press);
    if (!press.touch) this.confirm();
    else if (this.preview) this.game.keepInView(grown(rectOf(this.preview.placement), 1));
  }

  grab(press: Press): Drag<Press> | undefined {
    const { preview, centre, game } = this;
    if (!press.touch || !preview) return undefined;
    const rect = rectOf(preview.placement);
    // The margin is kept small, so that a tap just beside the preview moves it there.
    if (!contains(grown(rect, press.reach / 3), press)) return undefined;
    return {
      move: ({ x, y }) => {
        const lift = rect.height / 2 + FINGER_CLEARANCE_PIXELS / game.camera.shot.scale;
        this.moveTo({ x, y: y - lift });
      },
      end: (_, moved) => (moved ? undefined : this.confirm()),
      cancel: () => this.moveTo(centre),
    };
  }

  turn(): void {
    if (hasEntrance(this.kind)) this.adopt({ facing: turnedClockwise(this.game.habits.facing) });
  }

  adopt(habits: Partial<PlacingHabits>): void {
    Object.assign(this.game.habits, habits);
    this.refresh();
  }

  confirm(): void {
    const { game, preview } = this;
    if (!preview) return;
    if (preview.refusal) return game.refuse(preview.refusal);
    game.send({ type: 'place', sites: preview.sites });
    if (game.habits.pinned || this.shift) this.moveTo(undefined);
    else game.takeTool(null);
  }

  refresh(): void {
    const { game, centre, kind } = this;
    this.preview =
      centre &&
      previewBuilding(game.world, centredOn(kind, game.habits.facing, centre), this.connects);
    game.changed();
  }

  private moveTo(centre: Point | undefined): void {
    this.centre = centre;
    const now = centre && centredOn(this.kind, this.game.habits.facing, centre);
    const before = this.preview?.placement;
    if (now?.x !== before?.x || now?.y !== before?.y) this.refresh();
  }
}
