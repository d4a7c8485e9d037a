import { GameError, Random } from "@games/grid";
import { pick, requireOptions } from "@games/grid/internal/arguments";
import { finish, finishAsync, instantPlayer, type Watching } from "@games/grid/internal/budget";
import { searchAsync } from "../alpha-beta/search";
import { SOLVE_OPTIONS, solveForGoal, type SolveOptions } from "../alpha-beta/solve";
import { EXPECTATION_OPTIONS, expect } from "../expectimax/expected-value";
import { hasChance } from "../game/abilities";
import { requireChoiceToMake } from "../game/chance";
import type { Game } from "../game/game";
import type { GoalOptions } from "../game/goal";
import type { InstantPlayer, Thought } from "./player";
import { withShuffledRoot, type SeedOptions } from "./simple";

/**
 * Plays what `solve` finds, or with chance `expectedValue`, so the game must be small enough to solve anew for each move. The seed picks
 * among equally good moves.
 * @returns A player whose `choose` throws as those searches do.
 */
export function perfectPlayer(options: SeedOptions & SolveOptions & GoalOptions = {}): InstantPlayer {
  const { seed = 0, ...budget } = requireOptions(options, [...SOLVE_OPTIONS, "seed"]);
  const random = new Random(seed);

  function solving(game: Game<unknown>): Generator<{ nodes: number }, { move: unknown }, void> {
    requireChoiceToMake(game);
    const shuffled = withShuffledRoot(game, random);
    return hasChance(game)
      ? expect(shuffled, pick(budget, EXPECTATION_OPTIONS))
      : solveForGoal(shuffled, budget);
  }

  async function inSlices(game: Game<unknown>, watching: Watching<Thought<unknown>>): Promise<unknown> {
    const { signal, bestOnAbort } = watching;
    const onProgress = ({ nodes }: { nodes: number }): void => watching.onProgress?.({ move: null, nodes });
    try {
      return (await finishAsync(solving(game), { signal, onProgress })).move;
    } catch (error) {
      if (!(bestOnAbort && error instanceof GameError && error.code === "aborted")) throw error;
      // A solver has no answer before its end, and a search has one after its first slice.
      return (await searchAsync(game, { goal: budget.goal, signal, bestOnAbort })).move;
    }
  }

  return instantPlayer((game: Game<unknown>) => finish(solving(game)).move, inSlices);
}
