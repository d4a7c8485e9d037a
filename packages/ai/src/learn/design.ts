// Chooses a network's shape for a game: which values it tells apart in each cell, and which cells form its tuples. Tuples are lines
// and blocks all over the board, as large as the memory allows. Those that a symmetry maps onto each other share a table.
import { GameError, type Random } from "@games/grid";
import { MAX_LINKS, MAX_ROWS, MAX_TUPLES } from "../../kernel/layout";
import type { Game, Outcome } from "../game/game";
import type { Goal } from "../game/goal";
import { alphabetsOf, surveyOf, type Alphabet } from "./alphabets";
import { boardOf, type Board } from "./board";
import { findSymmetries, type Symmetry } from "./symmetries";

/** Cells, in the order of their digits. */
export type Tuple = readonly number[];

export interface Design extends Board {
  readonly goal: Goal;
  /** By cell. */
  readonly alphabets: readonly Alphabet[];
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

/** A game whose random games all have one winner, so many times, has nothing to teach about winning. */
const GAMES_TO_DOUBT_THE_GOAL = 20;

/** It yields after each move that it tries, and cuts its trials short once `hasTime` says no. */
export function* designFor(
  newGame: (seed: number) => Game<unknown>,
  goal: Goal | undefined,
  random: Random,
  hasTime: () => boolean,
): Generator<void, Design, void> {
  const board = boardOf(newGame(0));
  const survey = yield* surveyOf(newGame, board, random, hasTime);
  if (goal === undefined) requireContest(survey.outcomes);
  const symmetries = yield* findSymmetries(() => newGame(0), board, random, hasTime);
  const alphabets = alphabetsOf(survey, symmetries);
  const usualValues = alphabets.map(({ length }) => length).sort((a, b) => a - b)[alphabets.length >> 1];
  let tables: Tuple[][] = [];
  for (const { line, block } of SIZES) {
    if (usualValues ** Math.max(line, block[0] * block[1]) > MAX_TABLE_ROWS) continue;
    const tuples = [...linesOf(board, line), ...blocksOf(board, block)];
    tables = shareTables(
      tuples.flatMap((tuple) => splitToFit(tuple, alphabets)),
      symmetries,
    );
    if (fitsKernel({ alphabets, tables })) break;
  }
  return { ...board, goal: goal ?? "win", alphabets, tables };
}

/** One for each combination of its cells' values. */
export function rowsOf(tuple: Tuple, alphabets: readonly Alphabet[]): number {
  return tuple.reduce((rows, cell) => rows * alphabets[cell].length, 1);
}

export function rowCountOf({ alphabets, tables }: Pick<Design, "alphabets" | "tables">): number {
  return tables.reduce((rows, [tuple]) => rows + rowsOf(tuple, alphabets), 0);
}

export function fitsKernel(design: Pick<Design, "alphabets" | "tables">): boolean {
  const tuples = design.tables.flat();
  return rowCountOf(design) <= MAX_ROWS && tuples.length <= MAX_TUPLES && tuples.flat().length <= MAX_LINKS;
}

/** Catches a game for a score that is about to be learned for the default goal. */
function requireContest(outcomes: readonly Outcome[]): void {
  const varietyOf = (part: (outcome: Outcome) => unknown): number =>
    new Set(outcomes.map((each) => String(part(each)))).size;
  const hasOneWinner = varietyOf(({ winner, winners }) => winners ?? winner) === 1;
  if (outcomes.length >= GAMES_TO_DOUBT_THE_GOAL && hasOneWinner && varietyOf(({ scores }) => scores) > 1)
    throw new GameError(
      "invalid-argument",
      `${outcomes.length} random games all had the same winner, but different scores; pass goal: "score", or goal: "win" if that is meant`,
    );
}

/** A tuple with too many rows, as one that holds a counter may have, becomes two halves. */
function splitToFit(tuple: Tuple, alphabets: readonly Alphabet[]): Tuple[] {
  if (rowsOf(tuple, alphabets) <= MAX_TABLE_ROWS) return [tuple];
  const middle = tuple.length >> 1;
  return [tuple.slice(0, middle), tuple.slice(middle)].flatMap((half) => splitToFit(half, alphabets));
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
