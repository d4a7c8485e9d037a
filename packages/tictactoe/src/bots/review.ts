// Goes through a whole game from its end, and finds where it was lost.
import type { AsyncOptions, Budget } from "@games/ai";
import { GameError } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { requireWatching, BUDGET_OPTIONS, ASYNC_OPTIONS } from "@games/grid/internal/budget";
import { isGomoku } from "../game/rules";
import { requireTicTacToe, type TicTacToe } from "../game/tictactoe";
import { analyzeGomoku } from "./gomoku/player";
import { analyzeAsync } from "./solver/analyze";

/** 1, 0 or -1 for a win, draw or loss under best play; null where that was not found out. */
type Value = 1 | 0 | -1 | null;

export interface ReviewedMove {
  readonly move: number;
  /** The position's value for the side that made the move: 1, 0 or -1, or null if it is not known. */
  readonly before: Value;
  /** Its value for the same side afterward. A move is a mistake if this is lower. */
  readonly after: Value;
  /** The move that the solver or the gomoku engine would have made, if either got so far. */
  readonly best: number | null;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /**
   * The index of the loser's last move from a position that was not lost, or not known to be. Null if nobody is lost in
   * the end, or if the loser never had a chance.
   */
  readonly lostAt: number | null;
}

/** The budget is for each position. By default it is 200 ms for gomoku, and 2 s for the solver. */
export interface ReviewOptions extends Budget, AsyncOptions<{ reviewed: number; total: number }> {}

const GOMOKU_TIME_MS = 200;
const SOLVER_TIME_MS = 2000;

interface Verdict {
  readonly value: Value;
  readonly move: number | null;
}

const UNSOLVED: Verdict = { value: null, move: null };

/**
 * The value of a game before and after each of its moves: exact where the solver reaches, and by forced wins in gomoku.
 * Each position gets 200 ms in gomoku and 2 s elsewhere, by default.
 * @returns The moves with their values, and the index of the one that lost the game, or null.
 */
export async function reviewGame(game: TicTacToe, options: ReviewOptions = {}): Promise<Review> {
  const { onProgress } = requireWatching(requireOptions(options, [...BUDGET_OPTIONS, ...ASYNC_OPTIONS]));
  const position = requireTicTacToe(game).clone();
  const { played } = position;
  const moves: ReviewedMove[] = [];
  let verdict = await judge(position, options);
  const loser = verdict.value ? (played.length + Number(verdict.value === 1)) % 2 : null;
  for (const move of played.reverse()) {
    const after = verdict.value && ((0 - verdict.value) as Value);
    position.undo();
    // Earlier positions are harder still, so the solver stops at the first that is beyond it.
    if (verdict !== UNSOLVED) verdict = await judge(position, options);
    // The game itself may show a win that the search has missed.
    if (after === 1 && verdict.value !== 1) verdict = { value: 1, move };
    moves.unshift({ move, before: verdict.value, after, best: verdict.move });
    onProgress?.({ reviewed: moves.length, total: played.length });
  }
  const chances = [...moves.keys()].filter((ply) => ply % 2 === loser && moves[ply].before !== -1);
  return { moves, lostAt: chances.at(-1) ?? null };
}

async function judge(position: TicTacToe, { timeMs, nodes, clock, signal }: ReviewOptions): Promise<Verdict> {
  const usesEngine = isGomoku(position.rules) && !position.outcome;
  const usualMs = usesEngine ? GOMOKU_TIME_MS : SOLVER_TIME_MS;
  const budget = { timeMs: timeMs ?? (nodes === undefined ? usualMs : undefined), nodes, clock, signal };
  try {
    return await (usesEngine ? analyzeGomoku(position, budget) : analyzeAsync(position, budget));
  } catch (error) {
    if (error instanceof GameError && error.code === "budget") return UNSOLVED;
    throw error;
  }
}
