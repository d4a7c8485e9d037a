// What a game can do beyond the least. A search finds that out once, when it begins.
import type { Game } from "./game";

/** A new optional method of `Game` is listed here, and all that passes such methods on goes by this list. */
export const OPTIONAL_METHODS = [
  "key",
  "moveKey",
  "evaluate",
  "estimateScores",
  "distance",
  "priority",
  "playout",
  "chanceOdds",
  "informationKey",
  "resample",
] as const;

/** The optional methods that the game has, bound to it, and its number of players if it gives one. */
export type Abilities<Move> = {
  readonly [Name in "players" | (typeof OPTIONAL_METHODS)[number]]: Game<Move>[Name];
};

const DEFAULT_PLAYERS = 2;

/** A game may have members of its own under the optional names, such as a list of `players`. Those are passed over. */
export function abilitiesOf<Move>(game: Game<Move>): Abilities<Move> {
  const abilities: Record<string, unknown> = { players: declaredPlayers(game) };
  for (const name of OPTIONAL_METHODS) {
    const member: unknown = Reflect.get(game, name);
    abilities[name] = typeof member === "function" ? member.bind(game) : undefined;
  }
  return abilities as Abilities<Move>;
}

export function hasChance<Move>(
  game: Game<Move>,
): game is Game<Move> & Required<Pick<Game<Move>, "chanceOdds">> {
  return typeof game.chanceOdds === "function";
}

export function hasSecrets(game: Game<unknown>): boolean {
  return typeof game.informationKey === "function" || typeof game.resample === "function";
}

export function playerCount(game: Pick<Game<unknown>, "players">): number {
  return declaredPlayers(game) ?? DEFAULT_PLAYERS;
}

function declaredPlayers({ players }: Pick<Game<unknown>, "players">): number | undefined {
  return typeof players === "number" ? players : undefined;
}
