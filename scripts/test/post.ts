// Workers in the test's own thread. Their messages wait until the test delivers them, each worker's in order.
import { setImmediate } from "node:timers/promises";
import { GameError, Random } from "../../packages/grid/src/index";

export class Post {
  readonly #random: Random;
  readonly #lanes: (() => void)[][] = [];
  readonly #timers = this.#newLane();
  #working = 0;

  constructor(seed: number | string = 0) {
    this.#random = new Random(seed);
  }

  /** Like a worker of an element, it can be called again after it was closed. */
  lineTo<Api extends object>(api: Api) {
    const toWorker = this.#newLane();
    const toPage = this.#newLane();
    const waiting = new Set<(error: Error) => void>();
    const call = (name: keyof Api, ...args: unknown[]) =>
      new Promise((resolve, reject) => {
        const work = async (sent: unknown[]) => {
          this.#working++;
          try {
            const answer: unknown = structuredClone(
              await (api[name] as (...args: unknown[]) => unknown)(...sent),
            );
            toPage.push(() => resolve(answer));
          } catch (error) {
            toPage.push(() => reject(error instanceof Error ? error : new Error(String(error))));
          }
          this.#working--;
        };
        const sent = structuredClone(args);
        waiting.add(reject);
        toWorker.push(() => waiting.has(reject) && void work(sent));
      }) as never;
    function close() {
      for (const reject of waiting) reject(new GameError("aborted", "closed"));
      waiting.clear();
    }
    return { call, close };
  }

  /** In place of a timer, or of the next frame. */
  readonly pause = () => new Promise<void>((resolve) => this.#timers.push(resolve));

  /** Delivers up to so many messages, from lanes that are drawn at random. */
  async deliver(count: number) {
    for (let delivered = 0; delivered < count; delivered++) {
      await setImmediate();
      const busy = this.#lanes.filter((lane) => lane.length);
      if (busy.length) this.#random.pick(busy).shift()!();
      else if (!this.#working) return;
    }
    await setImmediate();
  }

  /** Begins an action, and delivers all that follows from it. */
  async finish(action?: unknown) {
    await Promise.all([action, this.deliver(Infinity)]);
  }

  #newLane() {
    this.#lanes.push([]);
    return this.#lanes[this.#lanes.length - 1];
  }
}

/** In place of `localStorage`. It refuses a text of more than `room` characters. */
export function newStore(room = Infinity) {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, text: string) {
      if (text.length > room) throw new Error("full");
      items.set(key, text);
    },
  };
}
