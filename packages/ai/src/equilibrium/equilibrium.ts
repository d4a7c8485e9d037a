import { GameError } from "@games/grid";
import { requireInteger, requireNumber, requireOptions } from "@games/grid/internal/arguments";
import {
  ANYTIME_OPTIONS,
  BUDGET_OPTIONS,
  finish,
  finishAsync,
  finishOrSettle,
  Meter,
  requireWatching,
  wantsBestOnAbort,
} from "@games/grid/internal/budget";
import { hasSecrets, playerCount } from "../game/abilities";
import type { AnytimeOptions, Budget } from "../game/budget";
import { requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { goalOf, type GoalOptions } from "../game/goal";
import { requireNoEarlierSecrets } from "./earlier-secrets";
import { RegretMinimizer } from "./regrets";
import { Walk, type SequenceForm } from "./sequences";
import { toStrategy, type Strategy } from "./strategy";

/** It ends at the first limit that is met. With none, it makes 1,000 iterations. `nodes` limits the size of the game. */
export interface EquilibriumOptions extends Budget, GoalOptions {
  /** 1,000 by default, if there is no other limit. */
  readonly iterations?: number;
  /** Ends once the exploitability is at most this, or if no other limit is given, after a million iterations. */
  readonly exploitability?: number;
}

export interface Equilibrium {
  /** For the player whom `turn` names, when both follow the strategy. */
  readonly value: number;
  /** The mean of what each player could gain by a best response to the strategy. It is exact, and 0 at an equilibrium. */
  readonly exploitability: number;
  readonly strategy: Strategy;
  /** The situations that the players can tell apart, of both together. */
  readonly informationStates: number;
  readonly iterations: number;
}

/** While the game is still being walked through, there are no iterations, and the exploitability is Infinity. */
export type EquilibriumProgress = Pick<Equilibrium, "iterations" | "exploitability">;

const EQUILIBRIUM_OPTIONS = [...BUDGET_OPTIONS, "goal", "iterations", "exploitability"] as const;
const DEFAULT_ITERATIONS = 1000;
const MOST_ITERATIONS = 1_000_000;
/** An assessment costs about as much as an iteration, so it is made only once in so many. */
const ITERATIONS_A_CHECK = 8;

/**
 * A strategy that cannot be beaten in the long run, for a game of two players with hidden information, in which one's
 * gain is the other's loss. Give it a new game, before the deal. Throws with the code `budget` if the budget ends before
 * the whole game was seen once, and with `unsupported` for cards that are dealt already, and for other kinds of game. It makes 1,000 iterations by default.
 * @returns The game's value, a `strategy` for `strategyPlayer`, and how far that is from unbeatable.
 */
export function equilibrium<Move>(game: Game<Move>, options: EquilibriumOptions = {}): Equilibrium {
  const { walk, meter, limits } = prepare(game, requireOptions(options, EQUILIBRIUM_OPTIONS));
  finish(walk.run(meter));
  requireNoEarlierSecrets(game, walk);
  return summarize(game, walk, finish(iterate(new RegretMinimizer(walk), meter, limits)));
}

/** As `equilibrium`, in slices of a few milliseconds. An abort has no best answer until the whole game was seen once. */
export async function equilibriumAsync<Move>(
  game: Game<Move>,
  options: EquilibriumOptions & AnytimeOptions<EquilibriumProgress> = {},
): Promise<Equilibrium> {
  requireOptions(options, [...EQUILIBRIUM_OPTIONS, ...ANYTIME_OPTIONS]);
  const { signal, onProgress, bestOnAbort } = requireWatching(options);
  const { walk, meter, limits } = prepare(game, options);
  wantsBestOnAbort(options);
  await finishAsync(walk.run(meter), {
    signal,
    onProgress: () => onProgress?.({ iterations: 0, exploitability: Infinity }),
  });
  requireNoEarlierSecrets(game, walk);
  const minimizer = await finishOrSettle(iterate(new RegretMinimizer(walk), meter, limits), {
    signal,
    bestOnAbort,
    onProgress: (now) =>
      onProgress?.({ iterations: now.iterations, exploitability: now.assess().exploitability }),
  });
  return summarize(game, walk, minimizer);
}

interface Limits {
  readonly iterations: number;
  readonly exploitability: number | undefined;
  readonly clock: Budget["clock"];
}

function prepare<Move>(
  game: Game<Move>,
  options: EquilibriumOptions,
): { walk: Walk<Move>; meter: Meter; limits: Limits } {
  requireGame(game);
  const walk = new Walk(game, goalOf(options));
  if (playerCount(game) !== 2)
    throw new GameError(
      "unsupported",
      `equilibrium is for two players, found ${playerCount(game)}; mcts takes any number`,
    );
  if (!hasSecrets(game))
    throw new GameError(
      "unsupported",
      "equilibrium needs informationKey(); for a game without secrets, use expectedValue",
    );
  const { timeMs, iterations, exploitability, clock } = options;
  if (iterations !== undefined) requireInteger("iterations", iterations, 0);
  if (exploitability !== undefined) requireNumber("exploitability", exploitability, 0);
  // An exploitability alone may be out of reach, as 0 mostly is.
  const most = exploitability === undefined ? DEFAULT_ITERATIONS : MOST_ITERATIONS;
  const meter = new Meter(options);
  meter.startSlice();
  return {
    walk,
    meter,
    limits: { iterations: iterations ?? (timeMs === undefined ? most : Infinity), exploitability, clock },
  };
}

function* iterate(
  minimizer: RegretMinimizer,
  walked: Meter,
  limits: Limits,
): Generator<RegretMinimizer, RegretMinimizer, void> {
  const { exploitability } = limits;
  const meter = new Meter({
    timeMs: walked.remainder().timeMs,
    nodes: limits.iterations,
    clock: limits.clock,
  });
  const isCloseEnough = (): boolean =>
    exploitability !== undefined &&
    minimizer.iterations % ITERATIONS_A_CHECK === 0 &&
    minimizer.assess().exploitability <= exploitability;
  for (;;) {
    meter.startSlice();
    while (meter.allows()) {
      if (isCloseEnough()) return minimizer;
      minimizer.iterate();
    }
    if (meter.spent) return minimizer;
    yield minimizer;
  }
}

function summarize(
  game: Game<unknown>,
  { sides, sum }: SequenceForm,
  minimizer: RegretMinimizer,
): Equilibrium {
  const { value, exploitability, policies } = minimizer.assess();
  return {
    value: game.turn === 0 ? value : sum - value,
    exploitability,
    strategy: toStrategy(game, sides, policies),
    informationStates: sides[0].decisions.size + sides[1].decisions.size,
    iterations: minimizer.iterations,
  };
}
