// Which of the 3x3 cells around a cell are alive, as nine bits. The order is that of Golly's MAP rules:
//
//   8 7 6
//   5 4 3
//   2 1 0
import { hasBit } from "@games/grid/internal/bits";
import type { Orientation } from "../../space/tilings";

export const CENTER = 0b000_010_000;
export const ALL_CELLS = 0b111_111_111;
export const CELLS_AROUND = 9;
export const ARRANGEMENTS = 2 ** CELLS_AROUND;

// The neighborhoods: which of the cells count.
export const MOORE = 0b111_101_111;
export const HEXAGONAL = 0b110_101_011;
export const VON_NEUMANN = 0b010_101_010;

/** Where the 3x3 cells lie in a list of their states, which is in reading order. */
export const Place = {
  northwest: 0,
  north: 1,
  northeast: 2,
  west: 3,
  center: 4,
  east: 5,
  southwest: 6,
  south: 7,
  southeast: 8,
} as const;

export function bitOfPlace(place: number): number {
  return 1 << (CELLS_AROUND - 1 - place);
}

export function neighborhoodOf(places: readonly number[]): number {
  return places.reduce((bits, place) => bits | bitOfPlace(place), 0);
}

/** The cells that touch the center, and itself. Squares touch at their corners too, but a hexagon has only its six sides. */
export function touchingCells(neighborhood: number): number {
  return neighborhood === HEXAGONAL ? HEXAGONAL | CENTER : ALL_CELLS;
}

/** For each of the 512 arrangements of live cells, 1 if the center is alive next. */
export type Table = Uint8Array;

export function makeTable(isAliveNext: (cells: number) => boolean | number): Table {
  const table = new Uint8Array(ARRANGEMENTS);
  for (let cells = 0; cells < ARRANGEMENTS; cells++) table[cells] = isAliveNext(cells) ? 1 : 0;
  return table;
}

/** An arrangement, mirrored or turned. On hexagons, it must have no cell outside their neighborhood. */
export function imageOfCells(cells: number, orientation: Orientation): number {
  let image = 0;
  for (let bit = 0; bit < CELLS_AROUND; bit++) {
    if (!hasBit(cells, bit)) continue;
    const [x, y] = orientation((bit % 3) - 1, Math.floor(bit / 3) - 1);
    image |= 1 << (3 * (y + 1) + x + 1);
  }
  return image;
}

/** Of the states of 3x3 cells. */
export function arrangementOf(cells: Uint8Array, isAlive: (state: number) => boolean): number {
  return cells.reduce((bits, state) => 2 * bits + Number(isAlive(state)), 0);
}
