import { type IParticle, ParticleContainer } from 'pixi.js';
import type { Atlas } from './atlas.ts';

function isSame(a: IParticle, b: IParticle | undefined): boolean {
  return (
    a.texture === b?.texture &&
    a.x === b.x &&
    a.y === b.y &&
    a.scaleX === b.scaleX &&
    a.scaleY === b.scaleY &&
    a.rotation === b.rotation &&
    a.color === b.color
  );
}

/** Any number of pictures in one draw call, sent to the GPU only when they differ. */
export class Layer {
  readonly container: ParticleContainer;

  constructor(atlas: Atlas) {
    this.container = new ParticleContainer({
      texture: atlas.whole,
      dynamicProperties: { position: false },
    });
  }

  /** Returns whether anything changed. */
  show(particles: IParticle[]): boolean {
    const shown = this.container.particleChildren;
    if (shown.length === particles.length && particles.every((one, at) => isSame(one, shown[at]))) {
      return false;
    }
    this.container.particleChildren = particles;
    this.container.update();
    return true;
  }
}
