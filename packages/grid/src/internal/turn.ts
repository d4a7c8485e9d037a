// How every player of these packages is asked for a move. `Player` of @games/ai states the contract.
import { requireArray, requireOptions } from "./arguments";
import { ANYTIME_OPTIONS, requireWatching, throwIfAborted, wantsBestOnAbort } from "./slices";

/** What a search needs of a turn's context. */
export interface Watching<Thought> {
  readonly signal?: AbortSignal;
  readonly bestOnAbort?: boolean;
  readonly onProgress?: (thought: Thought) => void;
}

interface Context<Thought> extends Watching<Thought> {
  readonly history?: readonly unknown[];
}

/** Checks a turn's context. Throws `aborted` if its signal has come already, unless it asks for a move all the same. */
export function beginTurn<Thought>(context: Context<Thought>): Watching<Thought> {
  const { signal, onProgress, history } = requireWatching(
    requireOptions(context, [...ANYTIME_OPTIONS, "history"]),
  );
  if (history !== undefined) requireArray("history", history);
  const bestOnAbort = wantsBestOnAbort(context);
  if (!bestOnAbort) throwIfAborted(signal);
  return { signal, bestOnAbort, onProgress };
}

/**
 * A player that answers by `atOnce` if it is asked without a context, and otherwise with a promise. If it can take long, it
 * gives `inSlices` for that case. `Player` is the type that the caller declares, whose two forms of `choose` say this.
 */
export function instantPlayer<Player, Board, Move, Thought>(
  atOnce: (game: Board) => Move,
  inSlices: (game: Board, watching: Watching<Thought>) => Move | Promise<Move> = atOnce,
): Player {
  const later = async (game: Board, context: Context<Thought>): Promise<Move> =>
    inSlices(game, beginTurn(context));
  return {
    choose: (game: Board, context?: Context<Thought>) =>
      context === undefined ? atOnce(game) : later(game, context),
  } as Player;
}
