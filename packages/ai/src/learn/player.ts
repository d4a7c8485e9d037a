import { GameError } from "@games/grid";
import { requireChoice, requireOptions } from "@games/grid/internal/arguments";
import type { Game } from "../game/game";
import type { MctsOptions } from "../mcts/mcts";
import { LEVELS, type Level } from "../players/level-names";
import { carefulPlayer, EFFORT, levelPlayer, type Effort } from "../players/levels";
import type { ThinkingPlayer } from "../players/player";
import { mctsPlayer } from "../players/searching";
import { evaluatorOf } from "./advice";
import { requireBoard } from "./board";
import { roleOf } from "./strength";
import { unpack, type Model } from "./model";

export interface LearnedPlayerOptions extends Pick<
  MctsOptions<unknown>,
  "timeMs" | "simulations" | "clock" | "seed"
> {
  /** A budget of work, in place of `timeMs` and `simulations`. The two lowest levels leave the model aside, to stay easy. */
  readonly level?: Level;
}

/** A model that can stand in for playouts is strong at once, so its levels need fewer simulations. */
const EFFORT_WITH_VALUES: Record<"medium" | "hard" | "expert", Effort> = {
  medium: { least: 30, aMove: 1 },
  hard: { least: 600, aMove: 12 },
  expert: { least: 20_000, aMove: 200 },
};

/**
 * Plays by `mcts`, with a model as its evaluator. Where the model has learned little, it only suggests moves or is left aside,
 * and the search goes by its own playouts.
 * @returns A player whose `choose` gives a promise of a move, after 10,000 simulations by default. It refuses a game whose
 * grid has another size than the model's, or another number of players.
 */
export function learnedPlayer(model: Model, options: LearnedPlayerOptions = {}): ThinkingPlayer {
  const { level, seed, ...budget } = requireOptions(options, [
    "level",
    "timeMs",
    "simulations",
    "clock",
    "seed",
  ]);
  const { valueFunction, state } = unpack(model);
  const { goal } = valueFunction.design;
  const role = roleOf(state.points);
  const settings = { seed, goal, evaluator: evaluatorOf(valueFunction, role, state.rmsError) };

  function playerOf(chosen: Level): ThinkingPlayer {
    if (budget.timeMs !== undefined || budget.simulations !== undefined)
      throw new GameError(
        "invalid-argument",
        "a level is a budget of its own, so it cannot go with timeMs or simulations",
      );
    if (chosen === "beginner") return levelPlayer(chosen, { seed, goal });
    if (chosen === "easy") return carefulPlayer(EFFORT.easy, { seed, goal });
    return carefulPlayer(role === "values" ? EFFORT_WITH_VALUES[chosen] : EFFORT[chosen], settings);
  }

  const player =
    level === undefined
      ? mctsPlayer({ ...budget, ...settings })
      : playerOf(requireChoice("level", level, LEVELS));
  return {
    async choose<Move>(game: Game<Move>, context = {}) {
      requireBoard(game, valueFunction.design);
      return player.choose(game, context);
    },
  };
}
