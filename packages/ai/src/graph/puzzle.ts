import { GameError } from "@games/grid";
import { requireFinite, requireNumber, requireOptions } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, BUDGET_OPTIONS, finish, finishAsync, Meter } from "@games/grid/internal/budget";
import { hasChance, playerCount } from "../game/abilities";
import type { AsyncOptions, Budget } from "../game/budget";
import { requireGame, winnerOf } from "../game/contract";
import type { Game } from "../game/game";
import { requireNoSecrets } from "../game/secrets";
import { PuzzleSearch } from "./puzzle-search";

export interface PuzzleOptions extends Budget {
  /** At least 1, the default. A higher weight finds a line sooner, which is at most `weight` times as long as the shortest. */
  readonly weight?: number;
  /** For the positions that it remembers; 96 by default. Beyond that it goes on more slowly, and remembers no more. */
  readonly maxMemoryMb?: number;
}

export interface PuzzleSolution<Move> {
  /** The moves that solve the puzzle, or null if it is proven that none do. */
  readonly line: readonly Move[] | null;
  readonly nodes: number;
}

const PUZZLE_OPTIONS = [...BUDGET_OPTIONS, "weight", "maxMemoryMb"] as const;
/** With the garbage that it has not yet collected, Node then stays under 512 MB on fifteen puzzles. More memory made them no faster. */
const DEFAULT_MEMORY_MB = 96;
const MB = 2 ** 20;

/**
 * A shortest way to win a game of one player. It is much faster with the game's `distance`, and needs its `key` wherever
 * positions can recur. It has no budget by default.
 * @throws `budget` if one is given and ends first; `endless` if iterative deepening gets 10,000 moves deep; and
 * `unsupported` for a game with more players, chance or secrets.
 */
export function solvePuzzle<Move>(game: Game<Move>, options: PuzzleOptions = {}): PuzzleSolution<Move> {
  return finish(solving(game, requireOptions(options, PUZZLE_OPTIONS)));
}

/**
 * As `solvePuzzle`, in slices of a few milliseconds.
 * @throws Also `aborted`, when the signal is.
 */
export async function solvePuzzleAsync<Move>(
  game: Game<Move>,
  options: PuzzleOptions & AsyncOptions<{ nodes: number }> = {},
): Promise<PuzzleSolution<Move>> {
  requireOptions(options, [...PUZZLE_OPTIONS, ...ASYNC_OPTIONS]);
  return finishAsync(solving(game, options), options);
}

function* solving<Move>(
  game: Game<Move>,
  options: PuzzleOptions,
): Generator<{ nodes: number }, PuzzleSolution<Move>, void> {
  requireGame(game);
  requireNoSecrets(game, "solvePuzzle");
  if (playerCount(game) !== 1 || hasChance(game))
    throw new GameError("unsupported", "solvePuzzle is for a game with players: 1, and without chance");
  const { weight = 1, maxMemoryMb = DEFAULT_MEMORY_MB } = options;
  requireNumber("weight", requireFinite("weight", weight), 1);
  const bytes = requireNumber("maxMemoryMb", maxMemoryMb, 0) * MB;
  const meter = new Meter(options);
  if (game.outcome) return { line: winnerOf(game, game.outcome) === 0 ? [] : null, nodes: 0 };
  const line = yield* new PuzzleSearch(game, meter, { weight, bytes }).run();
  return { line, nodes: meter.nodes };
}
