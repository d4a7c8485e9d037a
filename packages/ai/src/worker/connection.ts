// One running worker, as its caller sees it. comlink carries the calls. It cannot know that a worker has ended, so that is added here.
import { GameError } from "@games/grid";
import { wrongArgument } from "@games/grid/internal/arguments";
import { resultOf } from "@games/grid/internal/replies";
import { expose, wrap, type Endpoint, type Remote } from "comlink";
import type { Listener, Question, Thinker } from "./protocol";

/** A browser's `Worker`. */
export interface WorkerLike {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
  terminate(): void;
}

export class Connection {
  isOpen = true;
  readonly #worker: WorkerLike;
  readonly #thinker: Remote<Thinker>;
  readonly #readiness: ReturnType<Thinker["setUp"]>;
  #onThought: Listener["report"] | undefined;
  /** Rejects the question that is open. */
  #fail: ((error: unknown) => void) | undefined;

  constructor(worker: WorkerLike, data: unknown) {
    if (typeof worker?.addEventListener !== "function" || typeof worker.postMessage !== "function")
      throw wrongArgument("what start returns", "a browser's Worker (Node has its own workerPlayer)", worker);
    this.#worker = worker;
    this.#thinker = wrap<Thinker>(worker as unknown as Endpoint);
    expose({ report: (thought) => this.#hear(thought) } satisfies Listener, worker as unknown as Endpoint);
    worker.addEventListener("error", (event) => {
      const { message = "its script could not be loaded" } = event as { message?: string };
      this.close(new GameError("crashed", `the worker has failed: ${message}`));
    });
    this.#readiness = this.#thinker.setUp(data);
  }

  /** Resolves to the place of the worker's move in `moves()`. */
  ask(question: Question, onThought: Listener["report"]): Promise<number> {
    this.#onThought = onThought;
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      // The question does not wait for the setup, so that a `hurry` cannot overtake it.
      Promise.all([this.#readiness.then(resultOf), this.#thinker.choose(question)])
        .then(([, reply]) => resolve(resultOf(reply)))
        .catch(reject);
    });
  }

  hurry(): void {
    void this.#thinker.hurry();
  }

  /** Ends the worker in the middle of any work. A question that is open fails with `error`. */
  close(error: unknown): void {
    this.isOpen = false;
    this.#worker.terminate();
    this.#fail?.(error);
  }

  #hear(thought: Parameters<Listener["report"]>[0]): void {
    try {
      // A worker that was ended may have said more.
      if (this.isOpen) this.#onThought?.(thought);
    } catch (error) {
      this.close(error);
    }
  }
}
