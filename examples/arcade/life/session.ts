// The page's conversation with the world. Requests wait in one queue, so that each is done whole and in the user's order.
import { Camera } from "@games/life";
import type { Distant, Helper } from "../shared/helper";
import type { Frame, World } from "./engine/world";

export type Request<Answer = unknown> = (world: Distant<World>) => Promise<Answer>;

/** A small pattern gets room to grow. */
const CLOSEST_FIT = 4;
/** A pattern of fewer pixels a side is hard to find. */
const LEAST_PIXELS = 4n;

export class Session {
  readonly camera = new Camera(1, 1);
  /** Null until the world has answered. */
  frame: Frame | null = null;
  isStepping = false;
  readonly #world: Helper<World>;
  readonly #onFrame: (frame: Frame) => void;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the calls of `cutShort`. */
  #cuts = 0;
  #lastFrame: Promise<unknown> = Promise.resolve();
  #nextFrame: Promise<void> | null = null;

  constructor(world: Helper<World>, onFrame: (frame: Frame) => void) {
    this.#world = world;
    this.#onFrame = onFrame;
  }

  ask<Answer>(request: Request<Answer>): Promise<Answer> {
    const answer = this.#queue.then(() => this.#world.ask(request));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  step(count: bigint): Promise<void> {
    const cuts = this.#cuts;
    return this.ask(async (world) => {
      if (cuts !== this.#cuts) return;
      this.isStepping = true;
      await world.step(count).finally(() => (this.isStepping = false));
    });
  }

  /** Resolves when all requests so far are done. */
  idle(): Promise<unknown> {
    return this.#queue;
  }

  /** Ends the step in progress where it is, and drops those that wait. */
  cutShort(): void {
    this.#cuts++;
    // If the worker has failed, the request that follows says so.
    this.#world.ask((world) => world.interrupt()).catch(() => undefined);
  }

  /** Gets a new frame. One is asked for at a time, and the calls that come meanwhile share the next. */
  refresh(): Promise<void> {
    this.#nextFrame ??= this.#lastFrame.then(async () => {
      this.#nextFrame = null;
      const frame = this.#world.ask((world) => world.frame(this.camera.area));
      this.#lastFrame = frame.catch(() => undefined);
      this.frame = await frame;
      this.#onFrame(this.frame);
    });
    return this.#nextFrame;
  }

  /** Points the camera at the pattern. With `ifLost`, only if it cannot be seen from where it is. */
  async aim(when: "always" | "ifLost"): Promise<void> {
    const { camera } = this;
    const bounds = await this.#world.ask((world) => world.bounds());
    const { x, y, width, height, scale } = camera.area;
    const isInView =
      !bounds ||
      (bounds.x < x + width &&
        x < bounds.x + bounds.width &&
        bounds.y < y + height &&
        y < bounds.y + bounds.height);
    const size = bounds ? bounds.width + bounds.height : 0n;
    const isLost = !isInView || (camera.zoom <= 0 && size < LEAST_PIXELS * scale);
    if (when === "ifLost" && !isLost) return;
    camera.fit(bounds);
    camera.zoom = Math.min(camera.zoom, CLOSEST_FIT);
  }
}
