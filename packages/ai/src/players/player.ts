// The one contract of every player: how it is asked, how it is stopped, and how it tells of its progress.
import type { Game } from "../game/game";

/** Marks a player that `playMatch` may hand the real game of secrets, since it only passes that on to a worker. */
export const KEEPS_SECRETS = Symbol.for("@games/ai/keeps-secrets");

/** What a player thinks so far. Each kind of search fills in the figures that it has, which mean what they do in its result. */
export interface Thought<Move> {
  /** Its best move so far, or null if it has none yet. */
  readonly move: Move | null;
  readonly depth?: number;
  readonly nodes?: number;
  readonly simulations?: number;
  readonly score?: number;
  readonly value?: number | null;
}

export interface TurnContext<Move> {
  /** The match's moves so far, chance's among them. It is the same array, growing, all through one match. A game with secrets has none. */
  readonly history?: readonly Move[];
  /** Rejects the answer with a `GameError` of code `aborted`. The player can then be asked again. */
  readonly signal?: AbortSignal;
  /** With this, an abort does not reject the answer, but makes the player give its best move so far. */
  readonly bestOnAbort?: boolean;
  /** A player that thinks for more than a few milliseconds calls it now and then. */
  onProgress?(this: void, thought: Thought<Move>): void;
}

/** A person or a bot. It leaves the game as it found it. `Board` is the type of the games that it can play. */
export interface Player<Move, Board = Game<Move>> {
  choose(game: Board, context?: TurnContext<Move>): Move | Promise<Move>;
}

/** A `Player` of any game that always answers with a promise. */
export interface ThinkingPlayer<Board = unknown> {
  choose<Move>(game: Board & Game<Move>, context?: TurnContext<Move>): Promise<Move>;
}

/** A `Player` of any game that answers at once if it is asked without a context. */
export interface InstantPlayer {
  choose<Move>(game: Game<Move>): Move;
  choose<Move>(game: Game<Move>, context: TurnContext<Move> | undefined): Move | Promise<Move>;
}

/** A `Player` of one game that answers at once if it is asked without a context. */
export interface InstantPlayerOf<Move, Board> {
  choose(game: Board): Move;
  choose(game: Board, context: TurnContext<Move> | undefined): Move | Promise<Move>;
}
