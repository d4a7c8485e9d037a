import { GameError } from "@games/grid";
import {
  optionalFunction,
  requireArray,
  requireFunction,
  requireOptions,
  wrongArgument,
} from "@games/grid/internal/arguments";
import {
  requireWatching,
  throwIfAborted,
  TURN_OPTIONS,
  unlessAborted,
  wantsBestOnAbort,
} from "@games/grid/internal/budget";
import { requireChoiceToMake } from "../game/chance";
import { movesOf } from "../game/contract";
import type { Game } from "../game/game";
import { labelOf } from "../game/show";
import type { TurnContext } from "../players/match";
import type { ThinkingPlayer } from "../players/searching";
import { probeOf } from "./probe";
import { fingerprintOf, keyMethodOf, type Question, type Reply } from "./protocol";

/** A browser's `Worker`. */
export interface WorkerLike {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
  terminate(): void;
}

export interface WorkerPlayerOptions {
  /**
   * The position as plain data, from which the worker's `game` makes it again. Without it, the worker plays the match's
   * `history` on a new game, so the match must have begun with one.
   */
  position?(game: never): unknown;
}

export interface WorkerPlayer extends ThinkingPlayer {
  /** Ends the worker. Another is started if the player is asked again. */
  close(): void;
}

/**
 * A player that thinks in a browser's worker, which `start` makes and which calls `servePlayer`. An abort ends the worker at
 * once, whatever it is doing. If it cannot load or dies, `choose` rejects with the code `crashed`.
 */
export function workerPlayer(start: () => WorkerLike, options: WorkerPlayerOptions = {}): WorkerPlayer {
  return new RemotePlayer(requireFunction("start", start), options, () => undefined);
}

export class RemotePlayer implements WorkerPlayer {
  readonly #start: () => WorkerLike;
  readonly #options: WorkerPlayerOptions;
  readonly #onBusy: (isBusy: boolean) => void;
  #worker: WorkerLike | null = null;
  /** Takes the replies to the question that is open. */
  #listener: ((reply: Reply) => void) | null = null;

  constructor(start: () => WorkerLike, options: WorkerPlayerOptions, onBusy: (isBusy: boolean) => void) {
    optionalFunction("position", Reflect.get(requireOptions(options, ["position"]), "position"));
    this.#start = start;
    this.#options = options;
    this.#onBusy = onBusy;
  }

  async choose<Move>(game: Game<Move>, context: TurnContext<Move> = {}): Promise<Move> {
    const { history = [], signal, onProgress } = requireWatching(requireOptions(context, TURN_OPTIONS));
    const keepsBest = wantsBestOnAbort(context);
    requireChoiceToMake(game);
    if (!keepsBest) throwIfAborted(signal);
    if (this.#listener)
      throw new GameError("invalid-argument", "this worker is still thinking; give each match its own");
    const isDescribed = this.#options.position !== undefined;
    if (!context.history && !isDescribed && !keyMethodOf(game))
      throw new GameError(
        "invalid-argument",
        "outside a match, a game without key() needs workerPlayer's option position",
      );
    const moves = Array.from(movesOf(game));
    const question = {
      position: this.#options.position?.(game as never),
      history: isDescribed ? [] : requireArray("history", history).map(labelOf),
      fingerprint: fingerprintOf(game),
      probe: isDescribed || keyMethodOf(game) ? null : probeOf(game),
    };

    let best = -1;
    let hasAnswered = false;
    let noteOpinion = (): void => undefined;
    const opinion = new Promise<void>((resolve) => (noteOpinion = resolve));
    const answer = this.#ask(question, (reply) => {
      best = reply.index;
      hasAnswered = reply.kind === "move";
      noteOpinion();
      if (reply.kind === "progress") onProgress?.({ ...reply.figures, move: moves[best] });
    });
    try {
      await unlessAborted(answer, signal);
    } catch (error) {
      if (!keepsBest || !signal?.aborted) throw error;
      // There is no best move before the first report.
      await Promise.race([opinion, answer]);
    } finally {
      this.#listener = null;
      this.#onBusy(false);
      if (!hasAnswered) this.close();
    }
    return moves[best];
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#listener?.({
      kind: "error",
      message: "the worker was closed while it was thinking",
      code: "aborted",
    });
  }

  /** Resolves when the move has come. */
  #ask(question: Question, take: (reply: Exclude<Reply, { kind: "error" }>) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#listener = (reply) => {
        try {
          if (reply.kind === "error")
            throw reply.code ? new GameError(reply.code, reply.message) : new Error(reply.message);
          take(reply);
          if (reply.kind === "move") resolve();
        } catch (error) {
          // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- a caller's callback may throw anything
          reject(error);
        }
      };
      this.#worker ??= this.#open();
      this.#onBusy(true);
      try {
        this.#worker.postMessage(question);
      } catch (cause) {
        throw new GameError(
          "invalid-argument",
          "position must return plain data, since it goes to a worker",
          { cause },
        );
      }
    });
  }

  #open(): WorkerLike {
    const worker = this.#start();
    if (typeof worker?.addEventListener !== "function")
      throw wrongArgument("what start returns", "a browser's Worker (Node has its own workerPlayer)", worker);
    // A worker that was ended may have said more.
    worker.addEventListener("message", (event) => {
      if (worker === this.#worker) this.#listener?.((event as { data: Reply }).data);
    });
    worker.addEventListener("error", (event) => {
      if (worker !== this.#worker) return;
      const { message = "its script could not be loaded" } = event as { message?: string };
      this.#listener?.({ kind: "error", message: `the worker has failed: ${message}`, code: "crashed" });
      this.close();
    });
    return worker;
  }
}
