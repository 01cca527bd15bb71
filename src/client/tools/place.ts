import { BUILDINGS, type BuildingKind } from '../../rules/content/buildings.ts';
import { ITEMS } from '../../rules/content/items.ts';
import { type RecipeId, RECIPES } from '../../rules/content/recipes.ts';
import type { Point } from '../../rules/geometry.ts';
import { knowsRecipe } from '../../rules/research.ts';
import {
  centredOn,
  type Facing,
  hasFacing,
  type Placement,
  rectOf,
  turnedClockwise,
} from '../../rules/site.ts';
import type { Game } from '../game.ts';
import type { Drag } from '../gestures.ts';
import { needsOre, recipeFor } from '../machines.ts';
import { nearestDeposits, snappedToOre } from '../ore.ts';
import type { Press } from '../selection.ts';
import { contains, grown, rectCentre, tileCentre, tileUnder } from '../space.ts';
import { type BuildingPreview, previewBuilding } from './preview.ts';
import type { ToolHandlers } from './tool.ts';

/** How each building starts out, remembered from the last. */
export interface PlacingHabits {
  facing: Facing;
  pinned: boolean;
  connects: boolean;
  readonly recipes: Partial<Record<BuildingKind, RecipeId>>;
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

  /** Every recipe that is known for its kind. */
  get choices(): RecipeId[] {
    return BUILDINGS[this.kind].recipes.filter((one) => knowsRecipe(this.game.world.research, one));
  }

  /** What it would make. A machine that digs has none until it is over ore. */
  get recipe(): RecipeId | undefined {
    const { game, kind, preview, choices } = this;
    const wanted = game.habits.recipes[kind];
    if (preview) return recipeFor(game.world, preview.placement, wanted);
    return needsOre(kind) ? undefined : (wanted ?? choices[0]);
  }

  /** Choosing an ore that is not under the preview takes the preview to the nearest patch of it. */
  choose(recipe: RecipeId): void {
    const { game } = this;
    const { board } = game.world;
    const { on } = RECIPES[recipe];
    game.habits.recipes[this.kind] = recipe;
    if (!on || this.recipe === recipe) return game.changed();
    const middle = tileUnder(board.size, game.camera.toMap(rectCentre(game.camera.clearing)));
    const deposit = nearestDeposits(board, middle).find(({ ore }) => ore === on);
    if (!deposit) return game.notify(`Scout for ${ITEMS[on].name} first`, 'bad');
    this.isDropped = true;
    const centre = tileCentre(board.size, deposit.tile);
    game.camera.centre(centre, game.camera.usualScale);
    game.keepInView(undefined);
    this.moveTo(centre);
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
    if (hasFacing(this.kind)) this.adopt({ facing: turnedClockwise(this.game.habits.facing) });
  }

  adopt(habits: Partial<PlacingHabits>): void {
    Object.assign(this.game.habits, habits);
    this.refresh();
  }

  confirm(): void {
    const { game, preview } = this;
    if (!preview) return;
    if (preview.refusal) return game.refuse(preview.refusal);
    const { recipe } = this;
    const sites = preview.sites.map((site) =>
      recipe && site === preview.placement ? { ...site, recipe } : site,
    );
    game.send({ type: 'place', sites });
    if (game.habits.pinned || this.shift) this.moveTo(undefined);
    else game.takeTool(null);
  }

  refresh(): void {
    const { game, centre } = this;
    this.preview = centre && previewBuilding(game.world, this.placementAt(centre), this.connects);
    game.changed();
  }

  private placementAt(centre: Point): Placement {
    const { game, kind } = this;
    const placement = centredOn(kind, hasFacing(kind) ? game.habits.facing : 'down', centre);
    return needsOre(kind) ? snappedToOre(game.world.board, placement, centre) : placement;
  }

  private moveTo(centre: Point | undefined): void {
    this.centre = centre;
    const now = centre && this.placementAt(centre);
    const before = this.preview?.placement;
    if (now?.x !== before?.x || now?.y !== before?.y) this.refresh();
  }
}
