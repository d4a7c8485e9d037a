// How a match or a session asks a player for a move.
import { GameError, type Random } from "@games/grid";
import { describe, wrongArgument } from "@games/grid/internal/arguments";
import { unlessAborted } from "@games/grid/internal/budget";
import { hasSecrets } from "../game/abilities";
import { movesOf } from "../game/contract";
import type { Game } from "../game/game";
import { indexOfMove } from "../game/move-key";
import { viewOf } from "../game/secrets";
import { KEEPS_SECRETS, type Player, type TurnContext } from "./player";

export function requirePlayer(name: string, player: unknown): void {
  if (typeof (player as Player<unknown> | undefined)?.choose !== "function")
    throw wrongArgument(name, "an object with choose(), such as randomPlayer()", player);
}

/**
 * Returns the game's own object for the player's move, since the player's may hold no more than its key needs. In a game with
 * secrets, the player sees a world that `viewRandom` draws.
 */
export async function askForMove<Move, Board extends Game<Move>>(
  player: Player<Move, Board>,
  game: Board,
  context: TurnContext<Move> & { readonly history: readonly Move[] },
  viewRandom: Random,
): Promise<Move> {
  const { turn } = game;
  // The history would tell the deal, and any move that was made face down.
  const { history, ...withoutHistory } = context;
  const answer =
    hasSecrets(game) && !(KEEPS_SECRETS in player)
      ? player.choose(viewOf(game, viewRandom) as Board, withoutHistory)
      : player.choose(game, context);
  const choice = await unlessAborted(answer, context.signal);
  const moves = movesOf(game);
  const index = indexOfMove(game, moves, choice);
  if (index >= 0) return moves[index];
  throw new GameError(
    "illegal-move",
    `after ${history.length} moves, player ${turn} chose ${describe(choice)}, which is not among moves()`,
  );
}
