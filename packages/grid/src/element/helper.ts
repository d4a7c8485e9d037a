// Calls from an element into its worker. comlink carries them. It cannot know that a worker has ended, so that is added here.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- it declares a pattern of names, which no import can
/// <reference path="./worker.d.ts" />
import { expose, wrap, type Remote } from "comlink";
import { GameError } from "../errors/error";
import { replying, resultOf, type Reply } from "../internal/replies";

type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;
type Call = (job: [name: PropertyKey, args: unknown[]]) => Promise<Reply<unknown>>;

/** What `import("./name.worker?worker")` gives. */
export type WorkerModule = Promise<{ default: new () => Worker }>;

/** For the worker's side. */
export function serve<Api extends Methods<Api>>(api: Api): void {
  expose(replying(([name, args]: [keyof Api, never[]]) => api[name](...args)));
}

/** A worker that starts when it is first called, and again after it was closed. */
export class Helper<Api extends Methods<Api>> {
  readonly #load: () => WorkerModule;
  readonly #waiting = new Set<(error: GameError) => void>();
  #started: Promise<{ worker: Worker; call: Remote<Call> } | undefined> | undefined;

  constructor(load: () => WorkerModule) {
    this.#load = load;
  }

  /** Calls arrive in the order in which they are made. It rejects with `crashed` if the worker fails. */
  async call<Name extends keyof Api>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    const reply = new Promise<Reply<unknown>>((resolve, reject) => {
      this.#waiting.add(reject);
      this.#started ??= this.#start();
      void this.#started
        .then((started) => started?.call([name, args]).then(resolve))
        .catch(reject)
        .finally(() => this.#waiting.delete(reject));
    });
    return resultOf(await reply) as Awaited<ReturnType<Api[Name]>>;
  }

  /** Ends the worker, in the middle of any work. The calls that are open reject, by default with `aborted`. */
  close(error = new GameError("aborted", "the work was given up")): void {
    void this.#started?.then((started) => started?.worker.terminate());
    this.#started = undefined;
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
  }

  async #start(): Promise<{ worker: Worker; call: Remote<Call> } | undefined> {
    const fail = (advice: string): void =>
      this.close(new GameError("crashed", `a part of this page did not load. ${advice}`));
    try {
      const worker = new (await this.#load()).default();
      worker.onerror = () =>
        fail("Check the connection, and that any Content-Security-Policy has worker-src blob:");
      return { worker, call: wrap<Call>(worker) };
    } catch (error) {
      // The browser's message names the file, or the policy.
      fail((error as Error).message);
      return undefined;
    }
  }
}
