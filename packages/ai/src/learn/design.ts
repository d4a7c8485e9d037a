// Chooses a network's shape for a game: which cell values it tells apart, and which cells form its tuples. Tuples are lines
// and blocks all over the board, as large as the memory allows. Those that a symmetry maps onto each other share a table.
import type { Random } from "@games/grid";
import { MAX_LINKS, MAX_ROWS, MAX_TUPLES } from "../../kernel/layout";
import { randomMove } from "../game/chance";
import type { Game } from "../game/game";
import type { Goal } from "../game/goal";
import { boardOf, cellsOf, type Board } from "./board";
import { findSymmetries, type Symmetry } from "./symmetries";

/** Cells, in the order of their digits. */
export type Tuple = readonly number[];

export interface Design extends Board {
  readonly goal: Goal;
  /** The cell values that the network tells apart, in rising order. Any other counts as the next below it. */
  readonly alphabet: readonly number[];
  /** For each table, the tuples that share it. */
  readonly tables: readonly (readonly Tuple[])[];
}

/** The longest line and the block of each size of network, largest first. */
const SIZES = [
  { line: 8, block: [3, 3] },
  { line: 6, block: [3, 2] },
  { line: 4, block: [2, 2] },
  { line: 3, block: [2, 1] },
  { line: 2, block: [1, 1] },
  { line: 1, block: [1, 1] },
];
/** A larger table would have too many rows that are seldom seen. */
const MAX_TABLE_ROWS = 2 ** 17;
const SHORTEST_LINE = 3;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const SURVEY_GAMES = 100;
const SURVEY_PLIES = 10_000;
const PLIES_A_GAME = 1000;
/** Values that count up this far, where the top one is rare, probably go further in good play. They get room to do so. */
const LEAST_COUNT = 5;
const ROOM_TO_GROW = 7;
const MAX_CELL_VALUE = 255;

/** It yields after each move that it tries. */
export function* designFor(
  newGame: (seed: number) => Game<unknown>,
  goal: Goal,
  random: Random,
): Generator<void, Design> {
  const board = boardOf(newGame(0));
  const alphabet = yield* surveyValues(newGame, board, random);
  const symmetries = yield* findSymmetries(() => newGame(0), board, random);
  const fitting = SIZES.filter(
    ({ line, block }) => alphabet.length ** Math.max(line, block[0] * block[1]) <= MAX_TABLE_ROWS,
  );
  let tables: Tuple[][] = [];
  for (const { line, block } of fitting) {
    tables = shareTables([...linesOf(board, line), ...blocksOf(board, block)], symmetries);
    if (fitsKernel({ alphabet, tables })) break;
  }
  return { ...board, goal, alphabet, tables };
}

export function rowCountOf({ alphabet, tables }: Pick<Design, "alphabet" | "tables">): number {
  return tables.reduce((rows, [tuple]) => rows + alphabet.length ** tuple.length, 0);
}

export function fitsKernel(design: Pick<Design, "alphabet" | "tables">): boolean {
  const tuples = design.tables.flat();
  return rowCountOf(design) <= MAX_ROWS && tuples.length <= MAX_TUPLES && tuples.flat().length <= MAX_LINKS;
}

/** The cell values of some random games. */
function* surveyValues(
  newGame: (seed: number) => Game<unknown>,
  board: Board,
  random: Random,
): Generator<void, number[]> {
  const gamesWith = new Map<number, number>();
  let games = 0;
  for (let plies = 0; games < SURVEY_GAMES && plies < SURVEY_PLIES; games++) {
    const game = newGame(games);
    const values = new Set(cellsOf(game, board));
    for (let ply = 0; ply < PLIES_A_GAME && !game.outcome; ply++, plies++) {
      game.play(randomMove(game, random));
      for (const value of cellsOf(game, board)) values.add(value);
      yield;
    }
    for (const value of values) gamesWith.set(value, (gamesWith.get(value) ?? 0) + 1);
  }
  const seen = [...gamesWith.keys()].sort((a, b) => a - b);
  const top = seen[seen.length - 1];
  const isCount = seen.length > LEAST_COUNT && 2 * seen.length > top;
  if (!isCount || 2 * (gamesWith.get(top) ?? 0) > games) return seen;
  return [...Array(Math.min(top + ROOM_TO_GROW, MAX_CELL_VALUE) + 1).keys()];
}

/** Every run of `longest` cells in a row, a column or a diagonal, and the whole of those that are shorter. */
function linesOf({ width, height }: Board, longest: number): Tuple[] {
  const isInside = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < height;
  const lines: Tuple[] = [];
  for (const [dx, dy] of DIRECTIONS) {
    for (let cell = 0; cell < width * height; cell++) {
      const x = cell % width;
      const y = Math.floor(cell / width);
      const line: number[] = [];
      for (let step = 0; step < longest && isInside(x + step * dx, y + step * dy); step++)
        line.push(cell + step * (dy * width + dx));
      const isWhole = !isInside(x - dx, y - dy) && line.length >= SHORTEST_LINE;
      if (isWhole || line.length === longest) lines.push(line);
    }
  }
  return lines;
}

/** Every block of this size, lying and standing, cut down to fit a narrow board. */
function blocksOf({ width, height }: Board, [long, short]: readonly number[]): Tuple[] {
  const blocks: Tuple[] = [];
  for (const [wide, tall] of [
    [Math.min(long, width), Math.min(short, height)],
    [Math.min(short, width), Math.min(long, height)],
  ]) {
    const offsets = Array.from(
      { length: wide * tall },
      (_, place) => Math.floor(place / wide) * width + (place % wide),
    );
    for (let y = 0; y + tall <= height; y++)
      for (let x = 0; x + wide <= width; x++) blocks.push(offsets.map((offset) => y * width + x + offset));
  }
  return blocks;
}

/** Groups each tuple with its images. A tuple that is its own image is listed in each order, which keeps values symmetric. */
function shareTables(tuples: readonly Tuple[], symmetries: readonly Symmetry[]): Tuple[][] {
  const asSet = (tuple: Tuple): string => [...tuple].sort().join();
  const covered = new Set<string>();
  const tables: Tuple[][] = [];
  for (const tuple of tuples) {
    if (covered.has(asSet(tuple))) continue;
    const images = symmetries.map((symmetry) => tuple.map((cell) => symmetry[cell]));
    for (const image of images) covered.add(asSet(image));
    tables.push([...new Map(images.map((image) => [image.join(), image])).values()]);
  }
  return tables;
}
