import type { Budget, SeedOptions } from "@games/ai";
import { GameError, Random } from "@games/grid";
import { finishAsync, Meter, requireInteger } from "@games/grid/internal";
import type { TicTacToe } from "../../tictactoe";
import { requireMoveToChoose, type TicTacToePlayer } from "../games";
import { Board, type Position } from "./board";
import { GomokuSearch } from "./search";

export interface GomokuOptions extends Budget, SeedOptions {
  /** Quiet moves to look ahead. With no budget of any kind, it thinks for one second. */
  readonly depth?: number;
}

/** The search pauses for its host after this many nodes, as soon as it has finished the move that it is looking at. */
const PAUSE_NODES = 5000;

export function isGomoku({ rules: { k, gravity, misere } }: TicTacToe): boolean {
  return k === 5 && !gravity && !misere;
}

/** Five in a row on a board of any size, freestyle or exact. It always completes a five, and blocks a lone four. */
export function gomokuPlayer({ seed = 0, ...options }: GomokuOptions = {}): TicTacToePlayer {
  const random = new Random(seed);
  requireInteger("depth", options.depth ?? 1, 1);
  const unlimited = [options.timeMs, options.nodes, options.depth].every((budget) => budget === undefined);
  return {
    async choose(game, { signal } = {}) {
      requireMoveToChoose(game);
      if (!isGomoku(game))
        throw new GameError("unsupported", "the gomoku player needs k = 5, without gravity or misère");
      const position = { grid: game.grid, mine: game.turn + 1, exact: game.rules.exact };
      return chooseCell(
        position,
        { ...options, ...(unlimited && { timeMs: 1000 }), seed: random.int(2 ** 32) },
        signal,
      );
    },
  };
}

/** Returns `y * width + x`. */
export function chooseCell(
  position: Position,
  options: GomokuOptions,
  signal?: AbortSignal,
): Promise<number> {
  return finishAsync(think(position, options), { signal });
}

function* think(
  position: Position,
  { seed = 0, depth = 100, ...budget }: GomokuOptions,
): Generator<void, number, void> {
  const meter = new Meter(budget);
  meter.startSlice(Infinity);
  const { width, height, cells } = position.grid;
  if (!cells.some(Boolean)) return (height >> 1) * width + (width >> 1);
  const board = new Board(position);
  const work = new GomokuSearch(board, meter).choose(new Random(seed), depth);
  for (let paused = 0; ;) {
    const step = work.next();
    if (step.done) return board.moveOf(step.value);
    if (meter.nodes - paused < PAUSE_NODES) continue;
    paused = meter.nodes;
    yield;
  }
}
