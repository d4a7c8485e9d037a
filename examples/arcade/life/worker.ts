import { GameError, type Grid } from "@games/grid";
import { identify, Life, soup, type Area, type Bounds, type Identity } from "@games/life";
import { expose } from "comlink";

export interface Frame extends Pick<Life, "name" | "comments" | "rule" | "generation" | "population"> {
  readonly grid: Pick<Grid, "width" | "height" | "cells">;
}

let life = Life.from("!");
/** What Reset returns to. */
let start = life.clone();
let stepping = { done: Promise.resolve(), controller: new AbortController() };

/** Changes wait for the step in progress, which they cut short. */
async function interrupt(): Promise<void> {
  stepping.controller.abort();
  await stepping.done.catch(() => undefined);
}

async function replace(make: () => Life): Promise<void> {
  await interrupt();
  life = make();
  start = life.clone();
}

const world = {
  interrupt,
  open: (source: string | Uint8Array, name?: string) =>
    replace(() => {
      const opened = Life.from(source);
      opened.name ??= name;
      return opened;
    }),
  soup: (seed: number) =>
    replace(() =>
      Object.assign(Life.from(soup({ width: 256, seed }), { rule: life.rule.split(":")[0] }), {
        name: "Soup",
      }),
    ),
  clear: () => replace(() => Life.from("!", { rule: life.rule })),
  setRule: (rule: string) => replace(() => Life.from(life, { rule })),
  reset: () => replace(() => start),
  async set(cells: [bigint, bigint][], state: number): Promise<void> {
    await interrupt();
    for (const [x, y] of cells) life.set(x, y, state);
    if (life.generation === start.generation) start = life.clone();
  },
  async step(generations: bigint): Promise<void> {
    await interrupt();
    const controller = new AbortController();
    stepping = { controller, done: life.stepAsync(generations, { signal: controller.signal }) };
    await stepping.done.catch((error: unknown) => {
      if (!(error instanceof GameError && error.code === "aborted")) throw error;
    });
  },
  frame(area: Area & { scale: bigint }): Frame {
    const { name, comments, rule, generation, population } = life;
    return { name, comments: comments.slice(0, 50), rule, generation, population, grid: life.view(area) };
  },
  get: (x: bigint, y: bigint): number => life.get(x, y),
  bounds: (): Bounds | null => life.bounds,
  identify: (): Identity | null => identify(life),
  toRle: (): string => life.toRle(),
};

export type World = typeof world;

expose(world);
