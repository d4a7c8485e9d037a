import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { drawIndex, faultOfOdds, requireChoiceToMake } from "../game/chance";
import { movesOf } from "../game/contract";
import type { Game } from "../game/game";
import { informationKeyOf } from "../game/secrets";
import { labelsOf } from "../game/show";
import { randomFor, type InstantPlayer, type SeedOptions } from "../players/simple";
import type { Side } from "./sequences";

/** Plain data, which `JSON.stringify` keeps whole. */
export interface Strategy {
  readonly format: "games-strategy";
  readonly version: 1;
  /** By player, by `informationKey()` and by move: the chance to make it. A move that is no string is named as JSON. */
  readonly players: readonly Readonly<Record<string, Readonly<Record<string, number>>>>[];
}

const FORMAT = "games-strategy";
const VERSION = 1;

export function toStrategy(sides: readonly Side[], policies: readonly Float64Array[]): Strategy {
  const players = sides.map(({ decisions }, player) =>
    Object.fromEntries(
      [...decisions.values()].map(({ key, moves, first }) => {
        const chances = labelsOf(moves).map(
          (label, index) => [label, policies[player][first + index]] as const,
        );
        return [key, Object.fromEntries(chances)];
      }),
    ),
  );
  return { format: FORMAT, version: VERSION, players };
}

/**
 * Plays a strategy of `equilibrium`, on either side. It draws each move by its chance, from the seed. The seed is 0 by
 * default.
 * @throws `unsupported` for a strategy of a newer version.
 */
export function strategyPlayer(strategy: Strategy, options: SeedOptions = {}): InstantPlayer {
  const { format, version, players } = Object(strategy) as Strategy;
  if (format !== FORMAT || !Array.isArray(players))
    throw new GameError(
      "invalid-argument",
      `expected the strategy of an equilibrium, found ${describe(strategy)}`,
    );
  if (version !== VERSION)
    throw new GameError(
      "unsupported",
      `this strategy is of version ${describe(version)}, and this release reads ${String(VERSION)}`,
    );
  const random = randomFor(options);
  return {
    choose<Move>(game: Game<Move>) {
      requireChoiceToMake(game);
      const key = String(informationKeyOf(game));
      const moves = movesOf(game);
      const chances = strategy.players[game.turn]?.[key];
      const odds = labelsOf(moves).map((label) => chances?.[label]);
      if (faultOfOdds(odds, moves.length))
        throw new GameError(
          "invalid-argument",
          `the strategy has no chances for the moves of player ${game.turn} at ${describe(key)}; is it that of another game?`,
        );
      return moves[drawIndex(odds, random)];
    },
  };
}
