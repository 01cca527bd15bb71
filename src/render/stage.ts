import 'pixi.js/unsafe-eval';
import { WebGLRenderer } from 'pixi.js';
import { Atlas } from './atlas.ts';
import { Layer } from './layer.ts';
import { Scenery } from './scenery.ts';

/** What outlives a game: the canvas, its context and the pictures. */
export interface Stage {
  readonly renderer: WebGLRenderer;
  readonly atlas: Atlas;
  readonly scenery: Scenery;
  readonly activity: Layer;
}

async function createStage(): Promise<Stage> {
  const renderer = new WebGLRenderer();
  await renderer.init({ skipExtensionImports: true, antialias: false });
  const atlas = new Atlas();
  return { renderer, atlas, scenery: new Scenery(atlas), activity: new Layer(atlas) };
}

let stage: Promise<Stage> | undefined;

/** Browsers allow a page few WebGL contexts, so every game shares one. */
export function sharedStage(): Promise<Stage> {
  return (stage ??= createStage());
}
