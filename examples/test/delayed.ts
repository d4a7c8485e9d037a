// Workers in the test's own thread. Their messages wait until the test delivers them, each worker's in order.
import { setImmediate } from "node:timers/promises";
import { Random, type GameError } from "@games/grid";
import type { Distant, Helper } from "../arcade/shared/helper";
import type { Store } from "../arcade/shared/model";

export class Post {
  /** New workers then fail, as when their script cannot be loaded. */
  isOffline = false;
  readonly #random: Random;
  readonly #lanes: (() => void)[][] = [];
  readonly #timers = this.#newLane();
  #working = 0;

  constructor(seed: number | string = 0) {
    this.#random = new Random(seed);
  }

  helperOn<Api extends object>(api: Api): Helper<Api> {
    const toWorker = this.#newLane();
    const toPage = this.#newLane();
    const waiting = new Set<(error: Error) => void>();
    let failure = this.isOffline ? new Error("A part of this page did not load.") : undefined;
    const call = (name: keyof Api, args: unknown[]) =>
      new Promise((resolve, reject) => {
        const work = async (sent: unknown[]) => {
          this.#working++;
          try {
            const answer: unknown = structuredClone(
              await (api[name] as (...args: unknown[]) => unknown)(...sent),
            );
            toPage.push(() => resolve(answer));
          } catch (error) {
            const { message, code, subject } = error as GameError;
            toPage.push(() => reject(Object.assign(new Error(message), { code, subject })));
          }
          this.#working--;
        };
        const sent = structuredClone(args);
        toWorker.push(() => failure ?? void work(sent));
      });
    const distant = new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...args: unknown[]) =>
            call(name as keyof Api, args),
      },
    );
    return {
      ask: (question) =>
        new Promise((resolve, reject) => {
          if (failure) return reject(failure);
          waiting.add(reject);
          question(distant as Distant<Api>).then(resolve, reject);
        }),
      close() {
        failure = new Error("closed");
        for (const reject of waiting) reject(failure);
      },
    };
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

export function newStore(): Store & { readonly items: Map<string, string> } {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
  };
}
