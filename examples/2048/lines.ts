// The rows and columns of 2048 as numbers, with tables of all that can happen to one.

/** A line is four cells of four bits, the first lowest. A cell holds n for the tile 2^n, and 0 if it is empty. */
export type Lines = readonly number[];

const PLACES = [0, 1, 2, 3];
/** Two tiles of 32768 would not fit a cell. */
const LARGEST = 15;
// What a line promises, in points. These are first guesses, and have not needed tuning.
const FOR_STAYING_ALIVE = 2000;
const FOR_ROOM = 30;
const AGAINST_DISORDER = 2;

export const cellAt = (line: number, place: number): number => (line >> (4 * place)) & 15;
export const withCell = (line: number, place: number, cell: number): number => line | (cell << (4 * place));
export const cellsOf = (line: number): number[] => PLACES.map((place) => cellAt(line, place));
export const lineOf = (cells: number[]): number =>
  cells.reduce((line, cell, place) => withCell(line, place, cell), 0);

function slide(cells: number[]): { cells: number[]; points: number } {
  const tiles = cells.filter(Boolean);
  let points = 0;
  for (let place = 0; place < tiles.length; place++) {
    if (tiles[place] !== tiles[place + 1] || tiles[place] === LARGEST) continue;
    tiles.splice(place, 2, tiles[place] + 1);
    points += 2 ** tiles[place];
  }
  return { cells: PLACES.map((place) => tiles[place] ?? 0), points };
}

/** A good line has room to move, and tiles that rise or fall all the way. Cubes make the large ones count most. */
function promiseOf(cells: number[]): number {
  const steps = [1, 2, 3].map((place) => cells[place] ** 3 - cells[place - 1] ** 3);
  const climb = (sign: number): number => steps.reduce((sum, step) => sum + Math.max(0, sign * step), 0);
  const room = slide(cells).cells.filter((cell) => !cell).length;
  return FOR_STAYING_ALIVE + FOR_ROOM * room - AGAINST_DISORDER * Math.min(climb(1), climb(-1));
}

/** A search slides millions of lines, so each is worked out once. */
function table(valueOf: (cells: number[]) => number): Int32Array {
  return Int32Array.from({ length: 2 ** 16 }, (_, line) => valueOf(cellsOf(line)));
}
export const TOWARD_FIRST = table((cells) => lineOf(slide(cells).cells));
export const TOWARD_LAST = table((cells) => lineOf(slide(cells.reverse()).cells.reverse()));
export const POINTS = table((cells) => slide(cells).points);
export const PROMISES = table(promiseOf);

export const total = (values: Int32Array, [a, b, c, d]: Lines): number =>
  values[a] + values[b] + values[c] + values[d];
export const canSlide = (slid: Int32Array, lines: Lines): boolean =>
  lines.some((line) => slid[line] !== line);

/** Turns rows into columns, and back. */
export function transposed([a, b, c, d]: Lines): Lines {
  const across = (x: number): number =>
    withCell(withCell(withCell(cellAt(a, x), 1, cellAt(b, x)), 2, cellAt(c, x)), 3, cellAt(d, x));
  return [across(0), across(1), across(2), across(3)];
}
