import { GameError } from "@games/grid";
import { requireInteger, throwIfAborted } from "@games/grid/internal";
import { MAX_PLIES, requireGame, type Game, type Outcome } from "../game";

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

/** Plays the game to its end, in place. `players` are by turn number. */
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
    if (!players[turn])
      throw new GameError(
        "invalid-argument",
        `it is player ${turn}'s turn, but there are ${players.length} players`,
      );
    throwIfAborted(signal);
    const move = await players[turn].choose(game, { history, signal });
    throwIfAborted(signal);
    game.play(move);
    history.push(move);
    onMove?.(move, turn);
  }
  return game.outcome ?? { winner: null };
}
