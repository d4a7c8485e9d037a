import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { instantPlayer } from "@games/grid/internal/budget";
import { drawIndex, faultOfOdds, requireChoiceToMake } from "../game/chance";
import { movesOf } from "../game/contract";
import type { Game } from "../game/game";
import { keyOfMove } from "../game/move-key";
import { informationKeyOf } from "../game/secrets";
import type { InstantPlayer } from "../players/player";
import { randomFor, type SeedOptions } from "../players/simple";
import { nameInVersion1 } from "./migration";
import type { Side } from "./sequences";

/** Plain data, which `JSON.stringify` keeps whole. */
export interface Strategy {
  readonly format: "games-strategy";
  readonly version: 1 | 2;
  /** By player, by `informationKey()` and by move: the chance to make it. A move is named by `moveKey`, or as JSON unless it is a string. */
  readonly players: readonly Readonly<Record<string, Readonly<Record<string, number>>>>[];
}

const FORMAT = "games-strategy";
const VERSION = 2;

export function toStrategy(
  game: Game<unknown>,
  sides: readonly Side[],
  policies: readonly Float64Array[],
): Strategy {
  const players = sides.map(({ decisions }, player) =>
    Object.fromEntries(
      [...decisions.values()].map(({ key, moves, first }) => {
        const chances = namesOf(game, moves).map(
          (name, index) => [name, policies[player][first + index]] as const,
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
  if (version !== 1 && version !== VERSION)
    throw new GameError(
      "unsupported",
      `this strategy is of version ${describe(version)}, and this release reads up to ${String(VERSION)}`,
    );
  const random = randomFor(options);
  return instantPlayer((game: Game<unknown>) => {
    requireChoiceToMake(game);
    const key = String(informationKeyOf(game));
    const moves = movesOf(game);
    const chances = strategy.players[game.turn]?.[key] ?? {};
    const names = namesOf(game, moves, version);
    const odds = names.map((name) => chances[name]);
    if (faultOfOdds(odds, moves.length))
      throw new GameError(
        "invalid-argument",
        `the strategy has no chances for the moves of player ${game.turn} at ${describe(key)}; is it that of another game?`,
      );
    return moves[drawIndex(odds, random)];
  });
}

/** If a move is listed twice, each also gets its place in the list, so that no two names are alike. */
function namesOf<Move>(game: Game<Move>, moves: readonly Move[], version = VERSION): string[] {
  const nameOf = (move: Move): string =>
    typeof move === "string" && !game.moveKey ? move : keyOfMove(game, move);
  const names = Array.from(moves, version === 1 ? nameInVersion1 : nameOf);
  return new Set(names).size === names.length ? names : names.map((name, index) => `${name}#${index}`);
}
