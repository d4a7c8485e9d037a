// Where chance moves, the game lists what may happen as moves, and gives the odds of each.
import { GameError, type Random } from "@games/grid";
import { describe, wrongArgument } from "@games/grid/internal/arguments";
import { hasChance } from "./abilities";
import { endless, movesOf, requireGame, requireUnfinished } from "./contract";
import { MAX_PLIES, type Game } from "./game";

/** How far from 1 the odds may add up, as rounding makes them. */
const TOLERANCE = 1e-9;

/** What is wrong with the odds of so many moves, or null. */
export function faultOfOdds(odds: readonly number[], moveCount: number): string | null {
  if (odds?.length !== moveCount) {
    const found = typeof odds?.length === "number" ? `${odds.length} numbers` : describe(odds);
    return `chanceOdds() must return null, or a number for each of the ${moveCount} moves, found ${found}`;
  }
  let sum = 0;
  for (let index = 0; index < moveCount; index++) {
    const chance = odds[index];
    if (typeof chance !== "number" || !(chance >= 0))
      return `chanceOdds() must return numbers from 0 to 1, found ${describe(chance)}`;
    sum += chance;
  }
  return Math.abs(sum - 1) > TOLERANCE ? `chanceOdds() must add up to 1, found a sum of ${sum}` : null;
}

/** The odds of `moves` in a game that is not over, or null if a player is to choose among them. */
export function oddsOf<Move>(game: Game<Move>, moves: readonly Move[]): readonly number[] | null {
  const odds = hasChance(game) ? game.chanceOdds() : null;
  if (odds === null) return null;
  const fault = faultOfOdds(odds, moves.length);
  if (fault) throw new GameError("invalid-argument", `a game's ${fault}`);
  return odds;
}

/** Copies of the moves and their odds, without what cannot happen. */
export function possibleMoves<Move>(game: Game<Move>): { moves: Move[]; odds: number[] | null } {
  const moves = movesOf(game);
  const odds = oddsOf(game, moves);
  if (!odds) return { moves: [...moves], odds };
  return {
    moves: [...moves].filter((_, index) => odds[index] > 0),
    odds: [...odds].filter((chance) => chance > 0),
  };
}

/** The index of a move, drawn by its odds. It takes one number from `random`, so that equal seeds mean equal luck. */
export function drawIndex(odds: readonly number[], random: Random): number {
  let rest = random.float();
  let drawn = 0;
  // If rounding leaves a little over, it goes to the last move that can happen.
  for (let index = 0; index < odds.length && rest >= 0; index++) {
    if (odds[index] > 0) drawn = index;
    rest -= odds[index];
  }
  return drawn;
}

/** Any move alike, or where chance moves, one by its odds. */
export function randomMove<Move>(game: Game<Move>, random: Random): Move {
  const moves = movesOf(game);
  const odds = oddsOf(game, moves);
  return moves[odds ? drawIndex(odds, random) : random.int(moves.length)];
}

export function isChanceNext(game: Game<unknown>): boolean {
  return hasChance(game) && !game.outcome && oddsOf(game, movesOf(game)) !== null;
}

export function requireRandom(random: Random): void {
  if (typeof random?.float !== "function") throw wrongArgument("random", "a Random", random);
}

/** Makes chance's moves, until a player is to move or the game is over, and returns them. For a loop of your own. */
export function playChance<Move>(game: Game<Move>, random: Random): Move[] {
  requireGame(game);
  requireRandom(random);
  const played: Move[] = [];
  while (isChanceNext(game)) {
    if (played.length === MAX_PLIES) throw endless();
    const move = randomMove(game, random);
    game.play(move);
    played.push(move);
  }
  return played;
}

/** For a player that is asked for a move. */
export function requireChoiceToMake(game: Game<unknown>): void {
  requireUnfinished(game);
  if (isChanceNext(game))
    throw new GameError(
      "illegal-move",
      "chance moves next, so there is no move to choose; playChance makes its moves",
    );
}
