import { BufferImageSource, Geometry, Mesh, Shader, UniformGroup } from 'pixi.js';
import type { Camera } from '../client/camera.ts';
import { ZONE_SIDE } from '../client/noise-zone.ts';
import { scatter } from '../client/scatter.ts';
import type { Board } from '../rules/board.ts';
import { chunkRect, tilesIn } from '../rules/geometry.ts';
import { SHALLOWS } from '../rules/ground.ts';
import { FOG, GROUND, NOISE_SIDE, VERTEX } from './ground-shaders.ts';
import { LOOK } from './look/look.ts';
import { packColour } from './sketch.ts';
import type { Zones } from './zones.ts';

function squareTexture(
  side: number,
  data: Uint8Array | Uint32Array,
  addressMode: 'repeat' | 'clamp-to-edge' = 'clamp-to-edge',
): BufferImageSource {
  return new BufferImageSource({
    resource: new Uint8Array(data.buffer),
    width: side,
    height: side,
    format: data.byteLength === side * side ? 'r8unorm' : 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
    scaleMode: 'linear',
    addressMode,
  });
}

function flatColourOf(board: Board, tile: number): number {
  const site = board.structureAt(tile);
  if (site?.ruined) return packColour(LOOK.tones.ruin);
  if (site && !site.planned) return packColour(LOOK.buildings[site.kind].colour);
  if (site ?? board.foundationJobAt(tile)) return packColour(LOOK.tones.plan, 0.6);
  const ore = board.oreAt(tile);
  return ore ? packColour(LOOK.items[ore].colour) : 0;
}

function terrainOf(board: Board, tile: number): number {
  const isPaved = board.hasFoundation(tile) || board.baseAt(tile) !== 0;
  return (
    (board.isExplored(tile) ? 0xff : 0) |
    (board.has(tile, SHALLOWS) ? 0xff00 : 0) |
    (isPaved ? 0xff0000 : 0) |
    (board.oreAt(tile) ? 0xff000000 : 0)
  );
}

/** The ground under everything and the fog over it, drawn from textures of one texel a tile. */
export class Ground {
  readonly surface: Mesh<Geometry, Shader>;
  readonly fog: Mesh<Geometry, Shader>;
  private readonly board: Board;
  private readonly zones: Zones;
  private readonly terrain: Uint32Array;
  private readonly flat: Uint32Array;
  private readonly textures: Record<
    'uTerrain' | 'uFlat' | 'uSight' | 'uNoise' | 'uZone',
    BufferImageSource
  >;
  private readonly geometry = new Geometry({
    attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
    indexBuffer: [0, 1, 2, 0, 2, 3],
  });
  private readonly frame = new UniformGroup({
    uView: { value: new Float32Array(4), type: 'vec4<f32>' },
    uSize: { value: 0, type: 'f32' },
    uScale: { value: 0, type: 'f32' },
    uFar: { value: 0, type: 'f32' },
    uDarkness: { value: 0, type: 'f32' },
    uOutlined: { value: 0, type: 'f32' },
  });

  constructor(board: Board, visible: Uint8Array, zones: Zones) {
    const { size } = board;
    this.board = board;
    this.zones = zones;
    this.terrain = new Uint32Array(size * size);
    this.flat = new Uint32Array(size * size);
    const noise = Uint32Array.from({ length: NOISE_SIDE ** 2 }, (_, index) => scatter(index));
    this.textures = {
      uTerrain: squareTexture(size, this.terrain),
      uFlat: squareTexture(size, this.flat),
      uSight: squareTexture(size, visible),
      uNoise: squareTexture(NOISE_SIDE, noise, 'repeat'),
      uZone: squareTexture(ZONE_SIDE, zones.texels),
    };
    const { uTerrain, uFlat, uSight, uNoise, uZone } = this.textures;
    this.surface = this.pass(GROUND, { uTerrain, uFlat, uNoise });
    this.fog = this.pass(FOG, { uTerrain, uSight, uZone });
  }

  repaint(chunks: Iterable<number>): void {
    const { board } = this;
    let [start, end] = [Infinity, 0];
    for (const chunk of chunks) {
      for (const tile of tilesIn(board.size, chunkRect(board.size, chunk))) {
        this.terrain[tile] = terrainOf(board, tile);
        this.flat[tile] = flatColourOf(board, tile);
        start = Math.min(start, tile);
        end = Math.max(end, tile + 1);
      }
    }
    if (end === 0) return;
    this.textures.uTerrain.update(start, end);
    this.textures.uFlat.update(start, end);
  }

  relight(start: number, end: number): void {
    this.textures.uSight.update(start, end);
  }

  rezone(): void {
    this.textures.uZone.update();
  }

  aim(camera: Camera, darkness: number): void {
    const { x, y, width, height } = camera.view;
    const { uniforms } = this.frame;
    uniforms.uView.set([x, y, width, height]);
    uniforms.uSize = this.board.size;
    uniforms.uScale = camera.shot.scale;
    uniforms.uFar = camera.farness;
    uniforms.uDarkness = darkness;
    uniforms.uOutlined = Number(this.zones.areOutlined);
  }

  destroy(): void {
    for (const mesh of [this.surface, this.fog]) {
      mesh.shader?.destroy();
      mesh.destroy();
    }
    this.geometry.destroy(true);
    for (const texture of Object.values(this.textures)) texture.destroy();
  }

  private pass(fragment: string, textures: Partial<typeof this.textures>): Mesh<Geometry, Shader> {
    const shader = Shader.from({
      gl: { vertex: VERTEX, fragment },
      resources: { frame: this.frame, ...textures },
    });
    return new Mesh({ geometry: this.geometry, shader });
  }
}
