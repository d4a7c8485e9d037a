// A neighborhood is nine bits in reading order, the northwest cell highest, as in Golly's MAP rules.

export const CENTER = 0b000_010_000;
export const MOORE = 0b111_101_111;
export const HEXAGONAL = 0b110_101_011;
export const VON_NEUMANN = 0b010_101_010;

/** For each of the 512 neighborhoods, 1 if the center is alive next. */
export type Table = Uint8Array;

export function makeTable(isAliveNext: (neighborhood: number) => boolean | number): Table {
  const table = new Uint8Array(512);
  for (let neighborhood = 0; neighborhood < 512; neighborhood++)
    table[neighborhood] = isAliveNext(neighborhood) ? 1 : 0;
  return table;
}

/** One of the square's eight symmetries: 1 mirrors x, 2 mirrors y, and then 4 swaps them. */
export function transformPoint(
  symmetry: number,
  x: number,
  y: number,
  width: number,
  height: number,
): [number, number] {
  const [u, v] = [symmetry & 1 ? width - 1 - x : x, symmetry & 2 ? height - 1 - y : y];
  return symmetry & 4 ? [v, u] : [u, v];
}

export const SYMMETRIES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

export function transformNeighborhood(symmetry: number, neighborhood: number): number {
  let image = 0;
  for (let bit = 0; bit < 9; bit++) {
    if (!((neighborhood >> bit) & 1)) continue;
    const [x, y] = transformPoint(symmetry, bit % 3, Math.floor(bit / 3), 3, 3);
    image |= 1 << (y * 3 + x);
  }
  return image;
}
