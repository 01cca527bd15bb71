import type { BuildingKind } from '../../rules/content/buildings.ts';
import type { Game } from '../game.ts';
import { type Preview, previewTiles } from './preview.ts';
import { StrokeTool } from './stroke-tool.ts';

/** Lays foundation or walls, skipping the tiles that will not take them. */
export class LayTool extends StrokeTool<Preview> {
  readonly type = 'lay';
  readonly kind: BuildingKind;

  constructor(game: Game, kind: BuildingKind) {
    super(game, 'line');
    this.kind = kind;
  }

  protected survey(tiles: number[]): Preview {
    return previewTiles(this.game.world, this.kind, tiles);
  }

  protected commit({ sites, refusal }: Preview): void {
    if (sites.length > 0) this.game.send({ type: 'place', sites });
    else if (refusal) this.game.refuse(refusal);
  }
}
