import { GameError } from "@games/grid";
import { optionalFunction, requireFunction, requireOptions } from "@games/grid/internal/arguments";
import { beginTurn, nextTask, unlessAborted } from "@games/grid/internal/budget";
import { requireChoiceToMake } from "../game/chance";
import { movesOf } from "../game/contract";
import type { Game } from "../game/game";
import { keyOfMove } from "../game/move-key";
import { KEEPS_SECRETS, type ThinkingPlayer, type TurnContext } from "../players/player";
import { Connection, type WorkerLike } from "./connection";
import { probeOf } from "./probe";
import { fingerprintOf, keyMethodOf, type Question } from "./protocol";

export interface WorkerPlayerOptions<Board = unknown> {
  /** Plain data, such as a level, for a worker whose setup is a function. */
  readonly data?: unknown;
  /**
   * The position as plain data, from which the worker's `game` makes it again. Without it, the worker plays the match's
   * `history` on a new game, so the match must have begun with one.
   */
  position?(game: Board): unknown;
}

export interface WorkerPlayer<Board = unknown> extends ThinkingPlayer<Board> {
  /** Ends the worker. Another is started if the player is asked again. */
  close(): void;
}

/**
 * A player that thinks in a browser's worker, which `start` makes and which calls `servePlayer`. An abort ends the worker at
 * once, whatever it is doing. If it cannot load or dies, `choose` rejects with the code `crashed`.
 */
export function workerPlayer<Board = unknown>(
  start: () => WorkerLike,
  options: WorkerPlayerOptions<Board> = {},
): WorkerPlayer<Board> {
  return new RemotePlayer(requireFunction("start", start), options, () => undefined);
}

export class RemotePlayer<Board> implements WorkerPlayer<Board> {
  readonly [KEEPS_SECRETS] = true;
  readonly #start: () => WorkerLike;
  readonly #options: WorkerPlayerOptions<Board>;
  readonly #data: unknown;
  readonly #onBusy: (isBusy: boolean) => void;
  #connection: Connection | undefined;
  #isThinking = false;

  constructor(
    start: () => WorkerLike,
    options: WorkerPlayerOptions<Board>,
    onBusy: (isBusy: boolean) => void,
  ) {
    optionalFunction("position", Reflect.get(requireOptions(options, ["data", "position"]), "position"));
    this.#start = start;
    this.#options = options;
    this.#data = plainCopy("data must be", options.data);
    this.#onBusy = onBusy;
  }

  async choose<Move>(game: Board & Game<Move>, context: TurnContext<Move> = {}): Promise<Move> {
    const { signal, bestOnAbort, onProgress } = beginTurn(context);
    requireChoiceToMake(game);
    // A turn that has just been aborted needs a moment to end.
    if (this.#isThinking) await nextTask();
    if (this.#isThinking)
      throw new GameError("invalid-argument", "this worker is still thinking; give each match its own");
    const moves = Array.from(movesOf<Move>(game));
    const question = this.#questionAbout(game, context.history);
    if (!this.#connection?.isOpen) this.#connection = new Connection(this.#start(), this.#data);
    const connection = this.#connection;

    let best: number | null = null;
    let noteOpinion: (index: number) => void;
    const firstOpinion = new Promise<number>((resolve) => (noteOpinion = resolve));
    const answer = connection.ask(question, ({ move, ...figures }) => {
      best = move ?? best;
      if (move !== null) noteOpinion(move);
      onProgress?.({ ...figures, move: move === null ? null : moves[move] });
    });
    let hasAnswered = false;
    this.#setThinking(true);
    try {
      const index = await unlessAborted(answer, signal);
      hasAnswered = true;
      return moves[index];
    } catch (error) {
      if (!bestOnAbort || !signal?.aborted) throw error;
      connection.hurry();
      return moves[best ?? (await Promise.race([firstOpinion, answer]))];
    } finally {
      this.#setThinking(false);
      if (!hasAnswered) this.close();
    }
  }

  close(): void {
    this.#connection?.close(new GameError("aborted", "the worker was closed while it was thinking"));
  }

  #setThinking(isThinking: boolean): void {
    this.#isThinking = isThinking;
    this.#onBusy(isThinking);
  }

  #questionAbout(game: Board & Game<unknown>, history: readonly unknown[] | undefined): Question {
    const fingerprint = fingerprintOf(game);
    if (this.#options.position) {
      const position = plainCopy("position must return", this.#options.position(game));
      return { position, history: [], fingerprint, probe: null };
    }
    if (!history && !keyMethodOf(game))
      throw new GameError(
        "invalid-argument",
        "outside a match, a game without key() needs workerPlayer's option position",
      );
    return {
      position: undefined,
      history: (history ?? []).map((move) => keyOfMove(game, move)),
      fingerprint,
      probe: keyMethodOf(game) ? null : probeOf(game),
    };
  }
}

function plainCopy(demand: string, value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch (cause) {
    throw new GameError("invalid-argument", `${demand} plain data, since it goes to a worker`, { cause });
  }
}
