// Renju's forbidden points. Unless it makes five, X may not play a stone that makes six or more in a row, two fours, or
// two open threes. The rule for threes refers to itself: a three counts only if X may play the stone that extends it.
import { GameError, type GridData, type Point } from "@games/grid";
import { requireGrid } from "@games/grid/internal/arguments";
import { Holds, WalledBoard } from "./lines";
import { FIVE } from "./rules";

const X = 1;
/** The stone that makes a three into a four is at most this far from each of its stones. */
const THREE_REACH = 3;
/** Two threes take this many other stones on the lines through a cell. Two fours or an overline take more. */
const FEWEST_STONES = 4;

export type Foul = "an overline" | "two fours" | "two open threes";

/** Why X may not play in an empty cell, or null if it may. */
export function foulAt(board: WalledBoard, cell: number): Foul | null {
  if (stonesInLineWith(board, cell) < FEWEST_STONES) return null;
  const lengths = board.steps.map((step) => board.lengthThrough(cell, step, X));
  if (lengths.includes(FIVE)) return null;
  if (lengths.some((length) => length > FIVE)) return "an overline";
  return withStone(board, cell, () => {
    const fours = board.steps.map((step) => foursAlong(board, cell, step));
    if (fours.reduce((sum, count) => sum + count) > 1) return "two fours";
    const threes = board.steps.filter((step, index) => !fours[index] && isOpenThree(board, cell, step));
    return threes.length > 1 ? "two open threes" : null;
  });
}

function stonesInLineWith({ stones, steps }: WalledBoard, cell: number): number {
  let count = 0;
  // A walk that crosses a wall may count too many, which only costs time.
  for (const step of steps)
    for (let far = 1; far < FIVE; far++)
      count += Number(stones[cell + far * step] === X) + Number(stones[cell - far * step] === X);
  return count;
}

function withStone<Result>(board: WalledBoard, cell: number, look: () => Result): Result {
  board.stones[cell] = X;
  const result = look();
  board.stones[cell] = Holds.nothing;
  return result;
}

/** The cells at the ends of the row of X through a stone that would make it exactly five. */
function waysToFive(board: WalledBoard, cell: number, step: number): number {
  const completes = (toward: number): boolean => {
    const end = cell + toward * (1 + board.runAfter(cell, toward, X));
    return board.stones[end] === Holds.nothing && board.lengthThrough(end, step, X) === FIVE;
  };
  return Number(completes(step)) + Number(completes(-step));
}

/** Both ends of .XXXX. make five, but it is one four. X.XXX.X is two. */
function isOpenFour(board: WalledBoard, cell: number, step: number): boolean {
  return board.lengthThrough(cell, step, X) === FIVE - 1 && waysToFive(board, cell, step) === 2;
}

function foursAlong(board: WalledBoard, cell: number, step: number): number {
  return isOpenFour(board, cell, step) ? 1 : waysToFive(board, cell, step);
}

function isOpenThree(board: WalledBoard, cell: number, step: number): boolean {
  return [step, -step].some((toward) => {
    const far = 1 + board.runAfter(cell, toward, X);
    const next = cell + far * toward;
    if (far > THREE_REACH || board.stones[next] !== Holds.nothing) return false;
    // A stone that makes five on another line ends the game, and so makes no four.
    if (!withStone(board, next, () => isOpenFour(board, cell, step)) || board.makesLine(next, X))
      return false;
    return foulAt(board, next) === null;
  });
}

/** The empty cells where renju forbids X (1) to play, row by row. The grid may hold any stones, whoever is to move. */
export function forbiddenPoints(grid: GridData): Point[] {
  const { width, height, cells } = requireGrid("grid", grid);
  const stray = cells.findIndex((cell) => cell > 2);
  if (stray >= 0) {
    const place = `${stray % width}, ${Math.floor(stray / width)}`;
    throw new GameError(
      "invalid-argument",
      `expected cells of 0, 1 (X) or 2 (O), found ${cells[stray]} at ${place}`,
    );
  }
  const board = WalledBoard.of(
    { width, height, k: FIVE, exact: false, renju: true },
    { width, height, cells },
  );
  return [...board.stones.keys()]
    .filter((cell) => board.stones[cell] === Holds.nothing && foulAt(board, cell))
    .map((cell) => board.pointOf(cell));
}
