// A pattern as it is watched: the conversation with its world, and time. It knows nothing of the page.
// Requests wait in one queue, so that each is done whole and in the user's order.
import type { Bounds } from "../space/bounds";
import type { Script } from "./engine/script";
import type { Frame, World } from "./engine/world";
import { Lens } from "./lens";
import type { Line } from "./workers";

export type Request<Answer = unknown> = (world: Line<World>) => Promise<Answer>;

/** Resolves when the screen shows the viewer and so many milliseconds have passed since it last did. */
export type Pacer = (intervalMs: number) => Promise<unknown>;

/** A small pattern gets room to grow. */
const CLOSEST_FIT = 16;
/** A pattern of fewer pixels a side is hard to find. */
const LEAST_PIXELS = 4n;
const ONE_CELL: Bounds = { x: 0n, y: 0n, width: 1n, height: 1n };

export class Run {
  readonly lens = new Lens();
  /** Null until the world has answered. */
  frame: Frame | null = null;
  /** In generations. */
  stepSize = 1n;
  stepsPerSecond = 60;
  isRunning = false;
  isStepping = false;
  /** A run waits while the user draws. */
  isHeld = false;
  /** The lens follows the pattern, until the user moves it. */
  followsPattern = false;
  /** The user has moved the lens since a pattern was opened. */
  isLensMoved = false;
  onFrame: (frame: Frame) => void = () => undefined;
  readonly #world: Line<World>;
  readonly #pace: Pacer;
  /** Of the pattern that is shown. */
  #script: Script = {};
  /** The step and the speed to return to when a script that sets them goes. */
  #own = { step: 1n, gps: 60 };
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the calls of `cutShort`. */
  #cuts = 0;
  /** Counts the runs, so that the loop of an earlier one ends. */
  #runs = 0;
  #lastFrame: Promise<unknown> = Promise.resolve();
  #nextFrame: Promise<void> | null = null;

  constructor(world: Line<World>, pace: Pacer) {
    this.#world = world;
    this.#pace = pace;
  }

  ask<Answer>(request: Request<Answer>): Promise<Answer> {
    const answer = this.#queue.then(() => request(this.#world));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  /** For a request that may take long, and that `cutShort` ends. */
  askToStep(request: Request): Promise<void> {
    return this.ask(async (world) => {
      this.isStepping = true;
      await request(world).finally(() => (this.isStepping = false));
    });
  }

  /** Forward, or with a negative count back. A step that is asked for during another comes after it. */
  step(count: bigint): Promise<void> {
    const cuts = this.#cuts;
    return this.askToStep(async (world) => {
      if (cuts !== this.#cuts) return;
      const frame = await world.call("step", count);
      if (this.followsPattern) await this.aim("always").then(() => this.refresh());
      else this.#show(frame);
    });
  }

  /** Resolves when the run has ended. */
  async play(): Promise<void> {
    const run = ++this.#runs;
    this.isRunning = true;
    try {
      await this.#queue;
      for (;;) {
        await this.#pace(1000 / this.stepsPerSecond);
        if (run !== this.#runs) return;
        if (!this.isHeld && !(await this.#advance())) return;
      }
    } finally {
      if (run === this.#runs) this.isRunning = false;
    }
  }

  /** Resolves when the step in progress has ended. */
  pause(): Promise<unknown> {
    this.isRunning = false;
    this.#runs++;
    this.cutShort();
    return this.#queue;
  }

  /** Ends the step in progress where it is, and drops those that wait. */
  cutShort(): void {
    this.#cuts++;
    // If the worker has failed, the request that follows says so.
    this.#world.call("interrupt").catch(() => undefined);
  }

  /** Gets a new frame. One is asked for at a time, and the calls that come meanwhile share the next. */
  refresh(): Promise<void> {
    this.#nextFrame ??= this.#lastFrame.then(async () => {
      this.#nextFrame = null;
      const frame = this.#world.call("frame", this.lens.view);
      this.#lastFrame = frame.catch(() => undefined);
      this.#show(await frame);
    });
    return this.#nextFrame;
  }

  /** The user moves the lens, which then stays where they put it. */
  look(move: (lens: Lens) => void): Promise<void> {
    this.followsPattern = false;
    this.isLensMoved = true;
    move(this.lens);
    return this.refresh();
  }

  /** Points the lens at the pattern. With `ifLost`, only if it cannot be seen from where it is. */
  async aim(when: "always" | "ifLost"): Promise<void> {
    const { lens } = this;
    const { bounds, isHexagonal } = await this.#world.call("bounds");
    lens.isHexagonal = isHexagonal;
    const { x, y, width, height, scale } = lens.view;
    const overlaps = (box: Bounds): boolean =>
      box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height;
    const size = bounds ? bounds.width + bounds.height : 0n;
    const isLost = (bounds && !overlaps(bounds)) || (lens.spotSize === 1 && size < LEAST_PIXELS * scale);
    if (when === "always" || isLost) lens.fit(bounds ?? ONE_CELL, CLOSEST_FIT);
  }

  /** Takes up the script of a pattern that has just been opened, apart from its `autostart`. */
  async follow(script: Script): Promise<void> {
    this.#take(script);
    this.isLensMoved = false;
    this.followsPattern = script.autofit ?? false;
    await this.#aimByScript();
  }

  /** Gives the view that the pattern was opened with, for a screen of another size. */
  async refit(): Promise<void> {
    await this.#aimByScript();
    await this.refresh();
  }

  close(): void {
    void this.pause();
    this.#world.close();
  }

  async #aimByScript(): Promise<void> {
    const { zoom, x = 0, y = 0 } = this.#script;
    await this.aim("always");
    if (zoom !== undefined) this.lens.zoomTo(Math.log2(zoom));
    this.lens.move(x, y);
  }

  /** One step of a run, which does not pass over an end. Returns whether the run goes on. */
  async #advance(): Promise<boolean> {
    const { loop, stop } = this.#script;
    const generation = this.frame?.generation ?? 0n;
    if (loop !== undefined && generation >= loop && this.frame?.canReset) {
      await this.ask((world) => world.call("reset"));
      await this.refresh();
      return true;
    }
    let count = this.stepSize;
    for (const end of [loop, stop])
      if (end !== undefined && end > generation && end - generation < count) count = end - generation;
    await this.step(count);
    return stop === undefined || generation === stop || this.frame?.generation !== stop;
  }

  #take(script: Script): void {
    const before = this.#script;
    if (before.step === undefined) this.#own.step = this.stepSize;
    if (before.gps === undefined) this.#own.gps = this.stepsPerSecond;
    if (script.step !== before.step) this.stepSize = script.step ?? this.#own.step;
    if (script.gps !== before.gps) this.stepsPerSecond = script.gps ?? this.#own.gps;
    if (script.autofit !== before.autofit) this.followsPattern = script.autofit ?? false;
    this.#script = script;
  }

  #show(frame: Frame): void {
    this.#take(frame.script);
    this.frame = frame;
    this.lens.isHexagonal = frame.isHexagonal;
    this.onFrame(frame);
  }
}
