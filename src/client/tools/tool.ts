import type { Drag } from '../gestures.ts';
import type { Press } from '../selection.ts';
import type { AimTool } from './aim.ts';
import type { DemolishTool } from './demolish.ts';
import type { FlyTool } from './fly.ts';
import type { LayTool } from './lay.ts';
import type { MoveUnitTool } from './move-unit.ts';
import type { PlaceTool } from './place.ts';

/** What a tool may do with the pointer. Whatever it leaves alone pans the map. */
export interface ToolHandlers {
  grab?(press: Press): Drag<Press> | undefined;
  tap?(press: Press): void;
  hover?(press: Press): void;
  /** The ground has changed under its preview. */
  refresh?(): void;
  putAway?(): void;
}

export type Tool = (PlaceTool | LayTool | DemolishTool | AimTool | FlyTool | MoveUnitTool) &
  ToolHandlers;
