// A worker as a page's model sees it. Tests give a model one that runs in their own thread, with delays.
import { wrap } from "comlink";

/** An object whose methods answer later. */
export type Distant<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Awaited<Answer>>
    : never;
};

export interface Helper<Api> {
  /** Questions arrive in the order in which they are asked. It rejects if the worker has failed or is closed. */
  ask<Answer>(question: (api: Distant<Api>) => Promise<Answer>): Promise<Answer>;
  /** Ends the worker, in the middle of any work. */
  close(): void;
}

const LOAD_FAILURE = "A part of this page did not load. Check the connection, and reload the page.";

export function helperOn<Api>(worker: Worker): Helper<Api> {
  const api = wrap<Api>(worker) as Distant<Api>;
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    failure ??= error;
    worker.terminate();
    for (const reject of waiting) reject(failure);
  };
  worker.onerror = () => fail(new Error(LOAD_FAILURE));
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.add(reject);
        void question(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    close: () => fail(new Error("The worker was closed.")),
  };
}
