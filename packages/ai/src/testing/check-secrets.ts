// The checks of `checkGame` for a game with hidden information.
import type { Random } from "@games/grid";
import type { Game } from "../game/game";
import { toJson } from "../game/json";
import { keyOfMove } from "../game/move-key";
import { informationKeyOf, worldOf } from "../game/secrets";
import { difference, type Fault } from "./faults";

/** What the side to move can tell of a position. */
function viewOf(game: Game<unknown>): Record<string, string> {
  return {
    turn: toJson(game.turn),
    outcome: toJson(game.outcome),
    informationKey: toJson(informationKeyOf(game)),
    moves: Array.from(game.moves(), (move) => keyOfMove(game, move))
      .sort()
      .join(" "),
    chanceOdds: toJson(game.chanceOdds?.() ?? null),
  };
}

export class SecretsCheck {
  /** By player and information key: the moves, and the player's own last decision, when it was first met. */
  readonly #seen = new Map<string, Record<string, string>>();
  /** By player, in the game that is being played. */
  #lastDecisions: string[] = [];

  newGame(): void {
    this.#lastDecisions = [];
  }

  /** Where a player is to move. */
  *faults(game: Game<unknown>, random: Random): Generator<Fault> {
    const view = viewOf(game);
    if (typeof game.resample === "function")
      yield* difference(
        "resample",
        "resample() changed what the player knows",
        view,
        viewOf(worldOf(game, random)),
      );
    const situation = `${view.turn} ${view.informationKey}`;
    const now = { moves: view.moves, "the player's last decision": this.#lastDecisions[game.turn] ?? "none" };
    const first = this.#seen.get(situation) ?? now;
    this.#seen.set(situation, first);
    yield* difference(
      "information",
      `another position has the same informationKey, ${view.informationKey}`,
      first,
      now,
    );
  }

  /** Before a player makes a move. */
  note(game: Game<unknown>, move: unknown): void {
    this.#lastDecisions[game.turn] = `${keyOfMove(game, move)} at ${toJson(informationKeyOf(game))}`;
  }
}
