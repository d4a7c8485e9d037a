// Finds an order of moves that leads to a position, by backtracking: stones are lifted off in reverse order of play,
// and no position before the last may have a line. Under renju, no stone of X may have been forbidden.
import { GameError, type Grid } from "@games/grid";
import { Holds, WalledBoard } from "../game/lines";
import { foulAt } from "../game/renju";
import type { TicTacToe } from "../game/tictactoe";

/** On a board of up to `SMALL_BOARD` cells. A larger one gets fewer, since each takes longer. */
const MAX_ATTEMPTS = 200_000;
const SMALL_BOARD = 64;

/** Plays such moves on a new game. */
export function replayPosition(game: TicTacToe, target: Grid): void {
  const { k, gravity, exact, renju } = game.rules;
  requirePossibleStones(target, gravity);
  const board = WalledBoard.of(game.rules, target);
  const { stones } = board;
  const cells = [...stones.keys()].filter((cell) => board.hasStone(cell));
  const finalLines = cells.flatMap((cell) => board.linesThrough(cell).filter((line) => line[0] === cell));
  const isOverline = (cell: number): boolean =>
    board.steps.some((step) => board.lengthThrough(cell, step, 1) > k);
  if (renju && !finalLines.length && cells.some((cell) => stones[cell] === 1 && isOverline(cell)))
    throw unreachable("X has more than five in a row, which renju forbids");
  const lifted: number[] = [];
  const deadEnds = new Set<string>();
  let attemptsLeft = MAX_ATTEMPTS / Math.max(1, target.cells.length / SMALL_BOARD);

  function candidates(stone: number): number[] {
    const isCovered = (cell: number): boolean => gravity && board.hasStone(cell - board.stride);
    const free = cells.filter((cell) => stones[cell] === stone && !isCovered(cell));
    // The last move made every line.
    return lifted.length ? free : free.filter((cell) => finalLines.every((line) => line.includes(cell)));
  }

  /** Lifting a stone can leave a line only by cutting a longer row short. */
  function leavesLine(cell: number): boolean {
    if (lifted.length > 1 && !exact) return false;
    return board
      .neighborsOf(cell)
      .some((next) => board.hasStone(next) && board.makesLine(next, stones[next]));
  }

  function liftRest(): boolean {
    if (lifted.length === cells.length) return true;
    // Under the plain rules, any order will do once the last move is lifted.
    const key = gravity || exact || renju ? stones.join("") : String(lifted[0]);
    if (deadEnds.has(key)) return false;
    const isXsMove = (cells.length - lifted.length) % 2 === 1;
    const stone = isXsMove ? 1 : 2;
    for (const cell of candidates(stone)) {
      attemptsLeft--;
      if (attemptsLeft < 0)
        throw new GameError("limit", "no order of moves to this position was found within the limit");
      stones[cell] = Holds.nothing;
      lifted.push(cell);
      const wasForbidden = renju && isXsMove && foulAt(board, cell) !== null;
      if (!wasForbidden && !leavesLine(cell) && liftRest()) return true;
      lifted.pop();
      stones[cell] = stone;
    }
    deadEnds.add(key);
    return false;
  }

  if (!liftRest())
    throw unreachable(
      finalLines.length ? "the game would have ended earlier" : "no order of alternating moves leads to it",
    );
  for (const cell of lifted.reverse()) game.play(game.moveAt(...board.pointOf(cell)));
}

function requirePossibleStones({ width, cells }: Grid, gravity: boolean): void {
  const xs = cells.filter((stone) => stone === 1).length;
  const os = cells.filter((stone) => stone === 2).length;
  if (xs !== os && xs !== os + 1)
    throw unreachable(`X has ${xs} stones and O has ${os}, but X moves first and they alternate`);
  const floating = cells.findIndex(
    (stone, index) => gravity && stone !== Holds.nothing && cells[index + width] === Holds.nothing,
  );
  if (floating >= 0) throw unreachable(`the stone in column ${floating % width} has nothing under it`);
}

function unreachable(reason: string): GameError {
  return new GameError("malformed", `this position cannot arise: ${reason}`);
}
