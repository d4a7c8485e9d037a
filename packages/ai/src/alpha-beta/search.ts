// Iterative deepening: the search is made one ply deeper each time, and each tells the next which moves to try first.
import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { ANYTIME_OPTIONS, BUDGET_OPTIONS, finish, finishOrSettle, Meter } from "@games/grid/internal/budget";
import { Expectiminimax } from "../expectimax/expectiminimax";
import { hasChance } from "../game/abilities";
import type { AnytimeOptions, Budget } from "../game/budget";
import { isChanceNext } from "../game/chance";
import { movesOf, requireGame, valueFor } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { goalOf, payoffFor, winWorthBeside, type Goal, type GoalOptions } from "../game/goal";
import { requireNoSecrets } from "../game/secrets";
import { AlphaBeta, isDecisive, WIN } from "./alpha-beta";
import { Table } from "./table";

export interface SearchOptions extends Budget, GoalOptions {
  /** Plies to look ahead, those of chance included. With no budget of any kind, the search takes one second. */
  readonly depth?: number;
  /** The most positions to remember, if the game has a `key`; 2^20 by default, at about 25 bytes each plus a string key. */
  readonly tableSize?: number;
}

export interface SearchResult<Move> {
  /** Null in a finished game, and where chance moves next. */
  readonly move: Move | null;
  /**
   * For the player whom `turn` names: an evaluation, or ±(1,000,000,000 - plies) for a forced win or loss. With chance or
   * the goal "score", it is the expected value. A win then counts 1, or if evaluations go beyond ±1, twice the largest.
   */
  readonly score: number;
  /** The best play found for both sides, beginning with `move`, as far as the next move of chance. */
  readonly line: readonly Move[];
  /** The score is the position's true value, and not an estimate. */
  readonly proven: boolean;
  /** The length of a proven win or loss in a game without chance, else null. */
  readonly plies: number | null;
  /** The deepest search that was completed. */
  readonly depth: number;
  readonly nodes: number;
}

export const SEARCH_OPTIONS = [...BUDGET_OPTIONS, "goal", "depth", "tableSize"] as const;

const DEFAULT_TIME_MS = 1000;

/**
 * Iterative deepening: alpha-beta, which prefers the quickest win and the slowest loss, or with chance or the goal
 * "score", expectiminimax. Throws with the code `unsupported` for a game with secrets. With no budget it thinks for one
 * second, and a budget that ends is no error.
 * @returns The best move found, with its score and the line that it expects. The game is left as it was.
 */
export function search<Move>(game: Game<Move>, options: SearchOptions = {}): SearchResult<Move> {
  return finish(deepen(game, requireOptions(options, SEARCH_OPTIONS)));
}

/**
 * As `search`, in slices of a few milliseconds.
 * @throws `aborted` when the signal is, unless `bestOnAbort` asks for the best answer so far.
 */
export async function searchAsync<Move>(
  game: Game<Move>,
  options: SearchOptions & AnytimeOptions<SearchResult<Move>> = {},
): Promise<SearchResult<Move>> {
  requireOptions(options, [...SEARCH_OPTIONS, ...ANYTIME_OPTIONS]);
  return finishOrSettle(deepen(game, options), options);
}

function* deepen<Move>(
  game: Game<Move>,
  options: SearchOptions,
): Generator<SearchResult<Move>, SearchResult<Move>, void> {
  requireGame(game);
  requireNoSecrets(game, "search");
  const goal = goalOf(options);
  const unlimited =
    options.timeMs === undefined && options.nodes === undefined && options.depth === undefined;
  const meter = new Meter(unlimited ? { ...options, timeMs: DEFAULT_TIME_MS } : options);
  const maxDepth = requireInteger("depth", options.depth ?? MAX_PLIES - 1, 1, MAX_PLIES - 1);
  if (goal === "score" || hasChance(game))
    return yield* deepenExpectation(game, meter, maxDepth, goal, options.tableSize);
  if (game.outcome)
    return { ...verdict<Move>(valueFor(game, game.turn, game.outcome) * WIN, [], true), depth: 0, nodes: 0 };

  const engine = new AlphaBeta(game, new Table(options.tableSize), meter, true);
  let best = { ...verdict(0, [movesOf(game)[0]], false), depth: 0 };
  meter.startSlice();
  for (let depth = 1; depth <= maxDepth; depth++) {
    engine.begin(depth, -Infinity, Infinity);
    while (!engine.run()) {
      if (meter.spent) {
        // The last best move was searched first, so any that has overtaken it is better.
        const isLost = isDecisive(engine.score) && engine.score < 0;
        const usable = !best.proven && !isLost;
        return { ...best, ...(usable && verdict(engine.score, engine.line, false)), nodes: meter.nodes };
      }
      yield { ...best, nodes: meter.nodes };
      meter.startSlice();
    }
    best = { ...verdict(engine.score, engine.line, engine.horizons === 0), depth };
    // The table can reveal a win beyond the depth, while a quicker one may still exist.
    if (engine.horizons === 0 || (best.plies !== null && best.plies <= depth)) break;
  }
  return { ...best, nodes: meter.nodes };
}

function* deepenExpectation<Move>(
  game: Game<Move>,
  meter: Meter,
  maxDepth: number,
  goal: Goal,
  tableSize: number | undefined,
): Generator<SearchResult<Move>, SearchResult<Move>, void> {
  const resultOf = (score: number, line: Move[], proven: boolean, depth: number): SearchResult<Move> => {
    return {
      move: line.length ? line[0] : null,
      score,
      line,
      proven,
      plies: null,
      depth,
      nodes: meter.nodes,
    };
  };
  if (game.outcome) return resultOf(payoffFor(game, game.turn, game.outcome, goal), [], true, 0);

  const engine = new Expectiminimax(game, meter, { goal, tableSize });
  let best = resultOf(0, isChanceNext(game) ? [] : [movesOf(game)[0]], false, 0);
  meter.startSlice();
  while (best.depth < maxDepth && !best.proven) {
    const depth = best.depth + 1;
    engine.begin(depth);
    while (!engine.run()) {
      if (meter.spent) return { ...best, nodes: meter.nodes };
      yield { ...best, nodes: meter.nodes };
      meter.startSlice();
    }
    // If some position has looked better than a win, a win is given more, and a depth that met one is searched again.
    if (goal === "win" && engine.largestEvaluation > engine.winWorth) {
      engine.winWorth = winWorthBeside(engine.largestEvaluation);
      if (engine.hasMetEnd) continue;
    }
    // When all moves turn out to lose, the best of the depth before is one that lasts longest.
    const isLost = engine.isDecided && engine.value < 0 && depth > 1;
    best = resultOf(
      engine.value,
      isLost ? [...best.line] : engine.line,
      engine.horizons === 0 || engine.isDecided,
      depth,
    );
  }
  return best;
}

function verdict<Move>(
  score: number,
  line: Move[],
  complete: boolean,
): Omit<SearchResult<Move>, "depth" | "nodes"> {
  const plies = isDecisive(score) ? WIN - Math.abs(score) : null;
  return {
    move: line.length ? line[0] : null,
    // This turns -0 into 0.
    score: score || 0,
    line,
    proven: complete || plies !== null,
    plies,
  };
}
