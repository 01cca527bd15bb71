import { disc, moved, PALETTE, Picture, regular, rim, shape } from './picture.ts';

const { ink, white, gunmetal } = PALETTE;

function spiky(points: number, inner: number): (readonly [number, number])[] {
  return regular(points * 2, 0.48).map(([x, y], index) => {
    const reach = index % 2 === 0 ? 0.8 + 0.2 * Math.sin(index * 1.9) : inner;
    return [x * reach, y * reach];
  });
}

/** White shapes, which take their colour where they are used. */
export const BATTLE_MARKS = {
  glow: new Picture(1, 1, (pen) => {
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, 0.5);
    for (let stop = 0; stop <= 1; stop += 0.125) {
      fade.addColorStop(stop, `rgb(255 255 255 / ${(1 - stop * stop) ** 3})`);
    }
    pen.fillStyle = fade;
    pen.fillRect(-0.5, -0.5, 1, 1);
  }),
  burst: new Picture(1, 1, (pen) => shape(pen, white, spiky(7, 0.38))),
  splat: new Picture(1, 1, (pen) => {
    disc(pen, white, 0, 0, 0.2);
    spiky(5, 0.42).forEach(([x, y], index) =>
      disc(pen, white, x * 0.85, y * 0.85, index % 2 === 0 ? 0.05 : 0.1),
    );
  }),
  slash: new Picture(1, 1, (pen) => {
    pen.beginPath();
    pen.arc(0, 0, 0.48, -1.2, 1.2);
    pen.arc(-0.2, 0, 0.56, 0.9, -0.9, true);
    pen.fillStyle = white;
    pen.fill();
  }),
};

/** Broken plates over one tile of a ruin. */
export const RUBBLE = new Picture(1.2, 1.2, (pen) => {
  shape(pen, '#0b0d11b0', spiky(6, 0.7));
  for (const [x, y, sides, radius, fill] of [
    [-0.2, -0.16, 4, 0.21, '#857e70'],
    [0.22, -0.05, 3, 0.19, gunmetal],
    [-0.02, 0.24, 5, 0.14, '#655f55'],
    [0.3, 0.3, 3, 0.09, '#857e70'],
    [-0.34, 0.2, 3, 0.09, '#c4562a'],
  ] as const) {
    moved(pen, { x, y, turn: x * 9 }, () => shape(pen, fill, regular(sides, radius)));
    rim(pen, ink, 0.035);
  }
});
