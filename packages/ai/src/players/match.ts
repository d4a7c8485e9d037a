import { GameError } from "@games/grid";
import { describe, requireInteger, throwIfAborted } from "@games/grid/internal";
import { MAX_PLIES, requireGame, sameMove, type Game, type Outcome } from "../game";

export interface TurnContext<Move> {
  /** The match's moves so far. It is the same array, growing, all through one match. */
  readonly history?: readonly Move[];
  readonly signal?: AbortSignal;
}

/** A person or a bot. It leaves the game as it found it. `Board` narrows the games that it can play. */
export interface Player<Move, Board extends Game<Move> = Game<Move>> {
  choose(game: Board, context?: TurnContext<Move>): Move | Promise<Move>;
}

export interface MatchOptions<Move> {
  /** Called after each move, with the player who made it. */
  readonly onMove?: (move: Move, player: number) => void;
  /** A match that reaches this many moves is a draw; 10,000 by default. */
  readonly maxPlies?: number;
  readonly signal?: AbortSignal;
}

/** Plays the game to its end, in place. `players` are by turn number. A move that is not among `moves()` is refused. */
export async function playMatch<Move, Board extends Game<Move>>(
  game: Board & Game<Move>,
  players: readonly Player<Move, Board>[],
  { onMove, maxPlies = MAX_PLIES, signal }: MatchOptions<Move> = {},
): Promise<Outcome> {
  requireGame(game);
  requireInteger("maxPlies", maxPlies, 0);
  const history: Move[] = [];
  while (!game.outcome && history.length < maxPlies) {
    const { turn } = game;
    if (typeof players[turn]?.choose !== "function")
      throw new GameError(
        "invalid-argument",
        `player ${turn} must be an object with choose(), such as randomPlayer(); found ${describe(players[turn])}`,
      );
    throwIfAborted(signal);
    const move = await players[turn].choose(game, { history, signal });
    throwIfAborted(signal);
    if (!game.moves().some((legal) => sameMove(legal, move)))
      throw new GameError(
        "illegal-move",
        `after ${history.length} moves, player ${turn} chose ${describe(move)}, which is not among moves()`,
      );
    game.play(move);
    history.push(move);
    onMove?.(move, turn);
  }
  return game.outcome ?? { winner: null };
}
