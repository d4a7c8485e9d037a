// Beam search: a breadth-first search that keeps only the best few positions at each depth.
import { GameError } from "@games/grid";
import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { ANYTIME_OPTIONS, BUDGET_OPTIONS, finish, finishOrSettle, Meter } from "@games/grid/internal/budget";
import { abilitiesOf, hasChance } from "../game/abilities";
import type { AnytimeOptions, Budget } from "../game/budget";
import { movesOf, requireEvaluation, requireGame, requireKey, winnerOf } from "../game/contract";
import { MAX_PLIES, type Game, type Outcome, type PositionKey } from "../game/game";
import { goalOf, payoffFor, type Goal, type GoalOptions } from "../game/goal";
import { requireNoSecrets } from "../game/secrets";
import { Shortlist } from "./shortlist";
import { Cursor, stepsTo, type Step } from "./steps";

export interface BeamOptions extends Budget, GoalOptions {
  /** Positions kept at each depth; 100 by default. */
  readonly width?: number;
  /** Moves to look ahead; by default to the end of the game. */
  readonly depth?: number;
}

export interface BeamResult<Move> {
  /** Null only in a finished game. */
  readonly move: Move | null;
  readonly line: readonly Move[];
  /** At the line's end: `evaluate()`, or in a finished game Infinity for a win and else -Infinity, or with the goal "score" `scores[0]`. */
  readonly score: number;
  /** Whether the line wins the game. If it does not, that proves nothing: `solvePuzzle` gives proofs. */
  readonly solved: boolean;
  readonly nodes: number;
}

const BEAM_OPTIONS = [...BUDGET_OPTIONS, "goal", "width", "depth"] as const;
const DEFAULT_WIDTH = 100;
const MAX_WIDTH = 1_000_000;
/** Beyond this, the positions of earlier depths are forgotten, so that memory stays bounded. */
const MOST_KEPT_KEYS = 2 ** 22;

/**
 * Beam search for one-player games. The game needs `evaluate`; with `key`, it never returns to a position. By default it
 * keeps 100 positions at each depth, and goes on to the end of the game.
 * @returns The best line found, which need not be the best there is.
 * @throws `unsupported` for a game with chance or secrets.
 */
export function beamSearch<Move>(game: Game<Move>, options: BeamOptions = {}): BeamResult<Move> {
  return finish(sweep(game, requireOptions(options, BEAM_OPTIONS)));
}

/**
 * As `beamSearch`, in slices of a few milliseconds.
 * @throws `aborted` when the signal is, unless `bestOnAbort` asks for the best answer so far.
 */
export async function beamSearchAsync<Move>(
  game: Game<Move>,
  options: BeamOptions & AnytimeOptions<BeamResult<Move>> = {},
): Promise<BeamResult<Move>> {
  requireOptions(options, [...BEAM_OPTIONS, ...ANYTIME_OPTIONS]);
  return finishOrSettle(sweep(game, options), options);
}

function* sweep<Move>(
  game: Game<Move>,
  options: BeamOptions,
): Generator<BeamResult<Move>, BeamResult<Move>, void> {
  requireGame(game);
  requireNoSecrets(game, "beam search");
  if (hasChance(game))
    throw new GameError("unsupported", "beam search would pick its own luck; use search or mcts");
  const goal = goalOf(options);
  const { key, evaluate } = abilitiesOf(game);
  if (!evaluate) throw new GameError("invalid-argument", "beam search needs a game with evaluate()");
  const width = requireInteger("width", options.width ?? DEFAULT_WIDTH, 1, MAX_WIDTH);
  const maxDepth = requireInteger("depth", options.depth ?? MAX_PLIES, 1, MAX_PLIES);
  const meter = new Meter(options);
  if (game.outcome) {
    const solved = winnerOf(game, game.outcome) === 0;
    return { move: null, line: [], score: finalScore(game, game.outcome, goal), solved, nodes: 0 };
  }

  const firstMove = movesOf(game)[0];
  const cursor = new Cursor(game);
  let beam: (Step<Move> | null)[] = [null];
  // The best position of the last depth, and the best game that has ended.
  let leader: Step<Move> | null = null;
  let finished = null as Step<Move> | null;
  let hasFinishedWon = false;
  // The keys of the positions that earlier depths have kept, so that the search never returns to one.
  const keptKeys = new Set<PositionKey | undefined>(key && [requireKey(key())]);
  const result = (): BeamResult<Move> => {
    const best = finished && (!leader || finished.score >= leader.score) ? finished : leader;
    const line = best ? stepsTo(best).map(({ move }) => move) : [firstMove];
    const solved = best === finished && hasFinishedWon;
    return { move: line[0], line, score: best?.score ?? -Infinity, solved, nodes: meter.nodes };
  };

  const tryMove = (parent: Step<Move> | null, move: Move, candidates: Shortlist<Move>): void => {
    game.play(move);
    try {
      const { outcome } = game;
      const score = outcome ? finalScore(game, outcome, goal) : requireEvaluation(evaluate());
      if (outcome) {
        if (finished && score <= finished.score) return;
        finished = { parent, move, score, key: undefined, order: 0 };
        hasFinishedWon = winnerOf(game, outcome) === 0;
      } else if (candidates.wants(score)) {
        const step = { parent, move, score, key: key && requireKey(key()), order: meter.nodes };
        if (!keptKeys.has(step.key)) candidates.add(step);
      }
    } finally {
      game.undo();
    }
  };

  meter.startSlice();
  try {
    for (let depth = 0; depth < maxDepth && beam.length && finished?.score !== Infinity; depth++) {
      const candidates = new Shortlist<Move>(width);
      for (const parent of beam) {
        cursor.goTo(parent);
        for (const move of [...movesOf(game)]) {
          while (!meter.allows()) {
            // Between slices, the game must stand where the caller left it.
            cursor.goTo(null);
            if (meter.spent) {
              leader ??= candidates.best()[0];
              return result();
            }
            yield result();
            meter.startSlice();
            cursor.goTo(parent);
          }
          tryMove(parent, move, candidates);
        }
      }
      const best = candidates.best();
      // If every line ends in a loss, the one that lasted longest is still the best.
      if (best.length || (finished && finished.score !== -Infinity)) leader = best[0] ?? null;
      if (keptKeys.size > MOST_KEPT_KEYS) keptKeys.clear();
      if (key) for (const step of best) keptKeys.add(step.key);
      beam = best.sort((a, b) => a.order - b.order);
    }
    return result();
  } finally {
    cursor.goTo(null);
  }
}

function finalScore(game: Game<unknown>, outcome: Outcome, goal: Goal): number {
  if (goal === "score") return payoffFor(game, 0, outcome, goal);
  return winnerOf(game, outcome) === 0 ? Infinity : -Infinity;
}
