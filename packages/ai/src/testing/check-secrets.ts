// The checks of `checkGame` for a game with hidden information.
import type { Random } from "@games/grid";
import type { Game } from "../game/game";
import { informationKeyOf, worldOf } from "../game/secrets";
import { show } from "../game/show";
import { difference, type Fault } from "./faults";

/** What the side to move can tell of a position. */
function viewOf(game: Game<unknown>): Record<string, string> {
  return {
    turn: show(game.turn),
    outcome: show(game.outcome),
    informationKey: show(informationKeyOf(game)),
    moves: game.moves().map(show).sort().join(" "),
    chanceOdds: show(game.chanceOdds?.() ?? null),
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
    this.#lastDecisions[game.turn] = `${show(move)} at ${show(informationKeyOf(game))}`;
  }
}
