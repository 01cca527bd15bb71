import { Color } from 'pixi.js';
import { LOOK } from './look/look.ts';

// Both passes cover the screen and read one texel a tile, so their cost is the same for any base.

export const NOISE_SIDE = 256;

const COLOURS = Object.entries(LOOK.ground)
  .map(([name, colour]) => `const vec3 ${name} = vec3(${new Color(colour).toRgbArray().join()});`)
  .join('\n');

export const VERTEX = `#version 300 es
in vec2 aPosition;
out vec2 vTile;
uniform vec4 uView;

void main() {
  vTile = uView.xy + aPosition * uView.zw;
  gl_Position = vec4(aPosition.x * 2.0 - 1.0, 1.0 - aPosition.y * 2.0, 0.0, 1.0);
}`;

const PRELUDE = `#version 300 es
precision highp float;
in vec2 vTile;
out vec4 finalColor;
uniform float uSize;
/** Pixels to a tile. */
uniform float uScale;
/** Red is explored, green shallows, blue foundation and alpha ore. */
uniform sampler2D uTerrain;
${COLOURS}
`;

export const GROUND = `${PRELUDE}
uniform sampler2D uNoise;
/** Each tile's colour from far out. It is clear where there is only ground. */
uniform sampler2D uFlat;
uniform float uFar;

vec4 noise(vec2 at) {
  vec2 part = fract(at);
  vec2 eased = floor(at) + part * part * (3.0 - 2.0 * part);
  return textureLod(uNoise, (eased + 0.5) / ${NOISE_SIDE}.0, 0.0);
}

void main() {
  // Each octave is turned, so that none lines up with the tiles or with another.
  const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
  vec4 broad = noise(turn * vTile / 13.0);
  vec4 middle = noise(vTile * turn / 3.1 + broad.zw);
  vec4 fine = mix(vec4(0.5), noise(turn * vTile * 1.3 + middle.zw), smoothstep(3.0, 9.0, uScale));
  vec4 grain = mix(vec4(0.5), noise(vTile * turn * 5.3), smoothstep(9.0, 22.0, uScale));

  float height = broad.x * 0.6 + middle.x * 0.3 + fine.x * 0.1;
  vec3 colour = mix(slate, ash, smoothstep(0.3, 0.75, height));
  float growth = broad.y * 0.52 + middle.y * 0.28 + fine.y * 0.13 + grain.y * 0.07;
  colour = mix(colour, lichen, smoothstep(0.56, 0.6, growth) * 0.3 + smoothstep(0.63, 0.66, growth) * 0.35);
  colour *= 0.92 + fine.w * 0.08 + grain.x * 0.08;
  colour *= 1.0 + 0.35 * smoothstep(0.9, 0.96, grain.z) - 0.25 * smoothstep(0.88, 0.95, grain.w);

  vec2 ragged = vTile + (fine.xy - 0.5) * 0.5;
  vec4 terrain = textureLod(uTerrain, ragged / uSize, 0.0);
  float wet = terrain.g;
  colour = mix(colour, shore, smoothstep(0.2, 0.45, wet) * 0.55);
  float gleam = smoothstep(0.55, 0.9, middle.w * 0.7 + fine.z * 0.3);
  colour = mix(colour, mix(shallows, shore, 0.04 + gleam * 0.3), smoothstep(0.44, 0.54, wet));

  colour *= 1.0 - 0.4 * terrain.a;

  // Squeezing the blend between texels towards the tile's edge leaves a rim and round corners.
  vec2 corner = floor(vTile + 0.5);
  vec2 squeezed = corner + clamp((vTile - corner) * 2.5, -0.5, 0.5);
  float laid = textureLod(uTerrain, squeezed / uSize, 0.0).b;
  float soft = min(1.5 / uScale, 0.1);
  vec2 toSeam = abs(vTile - corner) * uScale;
  float seam = (1.0 - smoothstep(0.0, 1.0, min(toSeam.x, toSeam.y))) * (1.0 - uFar);
  vec3 paving = plate * (0.96 + grain.x * 0.04 + middle.x * 0.04 - seam * 0.2);
  paving = mix(plateRim, paving, max(smoothstep(0.6 - soft, 0.6 + soft, laid), uFar));
  colour *= 1.0 - 0.5 * smoothstep(0.0, 0.35, laid);
  colour = mix(colour, paving, smoothstep(0.35 - soft, 0.35 + soft, laid));

  vec4 thing = texelFetch(uFlat, ivec2(clamp(vTile, 0.0, uSize - 1.0)), 0);
  finalColor = vec4(mix(colour, thing.rgb, thing.a * uFar), 1.0);
}`;

export const FOG = `${PRELUDE}
uniform sampler2D uSight;
/** Over half is inside the noise zone: red now, green at night, blue with the building in hand. */
uniform sampler2D uZone;
uniform float uDarkness;
uniform float uOutlined;

vec4 over(vec4 below, vec3 colour, float alpha) {
  return mix(below, vec4(colour, 1.0), alpha);
}

/** Four blended samples round off the steps of a circle made of tiles. */
float blurred(sampler2D map, float reach) {
  vec2 a = vec2(reach, reach * 0.45);
  vec2 b = vec2(-a.y, a.x);
  return (
    textureLod(map, (vTile + a) / uSize, 0.0).r + textureLod(map, (vTile - a) / uSize, 0.0).r +
    textureLod(map, (vTile + b) / uSize, 0.0).r + textureLod(map, (vTile - b) / uSize, 0.0).r
  ) / 4.0;
}

void main() {
  vec2 inside = step(0.0, vTile) * step(vTile, vec2(uSize));
  float known = smoothstep(0.2, 0.95, blurred(uTerrain, 0.7)) * inside.x * inside.y;
  float seen = smoothstep(0.1, 0.9, blurred(uSight, 0.9));
  vec4 veil = over(vec4(0.0), night, uDarkness * 0.56);
  veil = over(veil, unexplored, 1.0 - known * mix(0.62, 1.0, seen));

  // Stripes are fixed to the ground, and double their spacing as the map zooms out.
  float spacing = exp2(ceil(log2(12.0 / uScale)));
  float across = abs(fract((vTile.x + vTile.y) / spacing) - 0.5);
  float stripe = 1.0 - smoothstep(0.4, 1.6, across * spacing * uScale);
  vec3 level = textureLod(uZone, vTile / uSize, 0.0).rgb - 0.5;
  vec3 pixelsIn = level / max(fwidth(level), 1e-6);
  float onMap = inside.x * inside.y;
  vec3 within = smoothstep(-1.0, 1.0, pixelsIn) * onMap;
  vec3 edge = (1.0 - smoothstep(0.8, 1.8, abs(pixelsIn))) * onMap * uOutlined;

  veil = over(veil, noiseEdge, within.r * (stripe * (1.0 - seen * known) * 0.15 + uOutlined * 0.08));
  veil = over(veil, nightEdge, pow(edge.g, 3.0) * 0.7);
  veil = over(veil, pushedEdge, max(edge.b, (within.b - within.r) * 0.07));
  finalColor = over(veil, noiseEdge, edge.r);
}`;
