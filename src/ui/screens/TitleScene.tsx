import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';

type Faces = readonly [top: string, left: string, right: string];
/** Its corner, its size, and how far above the ground it starts, all in tiles. */
type Box = readonly [
  Faces,
  x: number,
  y: number,
  width: number,
  depth: number,
  height: number,
  lift?: number,
];

const PLATE: Faces = ['#39424d', '#20262d', '#2a3139'];
const BONE: Faces = ['#f3eee2', '#a9a597', '#d3cebf'];
const AMBER: Faces = ['#ffbe55', '#b9741a', '#e59a2c'];
const DARK: Faces = ['#252b33', '#14181d', '#1b2027'];
const ORE: Faces = ['#9fc3dd', '#3f5d78', '#6a8fae'];

/** Back to front. */
const BOXES: readonly Box[] = [
  [PLATE, -6, -6, 12, 6, 0.3, -0.3],
  [PLATE, -6, 0, 6, 5, 0.3, -0.3],
  [BONE, -5.3, -5.3, 2, 2, 4.6],
  [AMBER, -5.3, -5.3, 2, 2, 0.4, 4.6],
  [BONE, -5.3, -5.3, 2, 2, 0.6, 5],
  [DARK, -4.9, -4.9, 1.2, 1.2, 0.15, 5.6],
  [BONE, -2.7, -5.3, 2, 2, 3.2],
  [AMBER, -2.7, -5.3, 2, 2, 0.4, 3.2],
  [BONE, -2.7, -5.3, 2, 2, 0.6, 3.6],
  [DARK, -2.3, -4.9, 1.2, 1.2, 0.15, 4.2],
  [BONE, 0.4, -5.2, 5, 4.2, 1.9],
  [DARK, 0.7, -4.9, 4.4, 3.6, 0.25, 1.9],
  [BONE, 0.9, -4.7, 2.2, 3.2, 1, 2.15],
  [AMBER, 3.7, -4.4, 0.9, 0.9, 0.6, 2.15],
  [AMBER, 3.7, -2.8, 0.9, 0.9, 0.6, 2.15],
  [DARK, 2, -1, 1.9, 0.05, 1.25],
  [AMBER, 1.8, -1, 2.3, 0.3, 0.2, 1.25],
  [BONE, -5.2, -2.2, 2.2, 2.2, 1.1],
  [AMBER, -4.7, -1.7, 1.2, 1.2, 0.3, 1.1],
  [BONE, -5.2, 0.9, 3.6, 3.3, 1.7],
  [DARK, -4.8, 1.3, 2.8, 2.5, 0.15, 1.7],
  [AMBER, -4, 2, 1.2, 1.1, 0.45, 1.85],
  [DARK, -1.6, 1.8, 0.05, 1.5, 1.1],
  [AMBER, -1.6, 1.6, 0.3, 1.9, 0.2, 1.1],
];

const HARVESTER: readonly Box[] = [
  [DARK, 2.3, 0.6, 1.3, 1.9, 0.35, -0.3],
  [BONE, 2.35, 0.65, 1.2, 1.1, 0.6, 0.05],
  [ORE, 2.55, 0.85, 0.8, 0.7, 0.2, 0.65],
  [AMBER, 2.35, 1.8, 1.2, 0.65, 0.75, 0.05],
];

const PATCH: readonly Box[] = [
  [ORE, 1.5, 8.2, 0.6, 0.6, 0.9, -0.3],
  [ORE, 4.4, 7.4, 0.6, 0.6, 0.7, -0.3],
  [ORE, 2.2, 8.9, 0.7, 0.7, 1.5, -0.3],
  [ORE, 3.2, 8.6, 0.6, 0.6, 0.6, -0.3],
  [ORE, 4.2, 8.5, 0.7, 0.7, 1.1, -0.3],
  [ORE, 3.1, 9.7, 0.6, 0.6, 0.5, -0.3],
  [ORE, 5.2, 8.4, 0.5, 0.5, 0.4, -0.3],
];

function corners(...points: (readonly [x: number, y: number, z: number])[]): string {
  return points.map(([x, y, z]) => `${(x - y) * 14},${(x + y) * 8 - z * 16}`).join(' ');
}

function solid([[top, left, right], x, y, width, depth, height, z = 0]: Box): JSX.Element {
  const [far, near, up] = [x + width, y + depth, z + height];
  return (
    <g>
      <polygon
        fill={left}
        points={corners([x, near, z], [far, near, z], [far, near, up], [x, near, up])}
      />
      <polygon
        fill={right}
        points={corners([far, y, z], [far, near, z], [far, near, up], [far, y, up])}
      />
      <polygon
        fill={top}
        points={corners([x, y, up], [far, y, up], [far, near, up], [x, near, up])}
      />
    </g>
  );
}

/** A small base at night, its noise spreading over the plain. */
export function TitleScene(): JSX.Element {
  return (
    <svg class="title-scene" viewBox="-195 -195 390 370" aria-hidden="true">
      <g fill="none" stroke="#3f9d94">
        <For each={[1, 1.35, 1.8, 2.4]}>
          {(reach) => <ellipse rx={160 * reach} ry={92 * reach} opacity={0.5 / reach ** 2} />}
        </For>
      </g>
      <For each={BOXES}>{solid}</For>
      <g class="title-harvester">
        <For each={HARVESTER}>{solid}</For>
      </g>
      <For each={PATCH}>{solid}</For>
      <g class="title-eyes" fill="#b58cff">
        <circle cx="128" cy="132" r="2.4" />
        <circle cx="137" cy="129" r="2.4" />
        <circle cx="160" cy="106" r="1.7" />
        <circle cx="166" cy="104" r="1.7" />
      </g>
    </svg>
  );
}
