/** The same scatter for the same number, on every visit. */
export function scatter(index: number): number {
  const once = Math.imul(index ^ (index >>> 15), 0x2c1b3c6d);
  const twice = Math.imul(once ^ (once >>> 12), 0x297a2d39);
  return (twice ^ (twice >>> 15)) >>> 0;
}
