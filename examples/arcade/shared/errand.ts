import type { Distant, Helper } from "./helper";

/** Work in a worker that may be given up. There is one job at a time, and the worker starts when the first needs it. */
export class Errand<Api> {
  readonly #start: () => Helper<Api>;
  #helper: Helper<Api> | null = null;
  #isBusy = false;

  constructor(start: () => Helper<Api>) {
    this.#start = start;
  }

  /** Gives up any job before it. Returns undefined if it is given up in turn, so that no stale answer is ever seen. */
  async run<Answer extends NonNullable<unknown> | null>(
    job: (api: Distant<Api>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    this.cancel();
    this.#helper ??= this.#start();
    const helper = this.#helper;
    this.#isBusy = true;
    try {
      const answer = await helper.ask(job);
      if (helper !== this.#helper) return undefined;
      this.#isBusy = false;
      return answer;
    } catch (error) {
      if (helper !== this.#helper) return undefined;
      // The fault may be the worker's own, so the next job gets a new one.
      this.cancel();
      throw error;
    }
  }

  /** A search cannot hear a message while it runs, so its worker is ended. One that is idle is kept. */
  cancel(): void {
    if (!this.#isBusy) return;
    this.#helper?.close();
    this.#helper = null;
    this.#isBusy = false;
  }
}
