import { Grid, Random } from "@games/grid";
import fc from "fast-check";
import { Blocks, type Award, type BlocksInput, type BlocksOptions, type RealtimeGame } from "../src";

export const filled = (grid: Grid) => grid.cells.filter(Boolean).length;

export const sorted = (cells: readonly (readonly number[])[]) => cells.map(String).sort();

export function wait(game: RealtimeGame, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) game.tick();
}

export function ticksUntil(game: RealtimeGame, isDone: () => unknown) {
  let ticks = 0;
  for (; !isDone() && ticks < 10_000; ticks++) game.tick();
  return ticks;
}

export const gameWith = (rows: string[], queue: string, options: BlocksOptions = {}) =>
  new Blocks({ stack: Grid.fromRows(rows), queue, ...options });

export const times = (count: number, input: BlocksInput) => new Array<BlocksInput>(count).fill(input);

export function awardsOf(game: Blocks) {
  const awards: Award[] = [];
  game.on("lock", (award) => awards.push(award));
  return awards;
}

/** Random presses, releases and waits. */
export function mash(game: RealtimeGame, seed: number, steps: number, afterEach?: () => void) {
  const random = new Random(seed);
  for (let step = 0; step < steps; step++) {
    const input = random.pick(game.inputs);
    const roll = random.int(10);
    if (roll < 3) wait(game, random.int(12));
    else if (input === "hardDrop" && random.int(3)) {
      if (game instanceof Blocks && roll === 3) game.receiveGarbage(2);
    } else if (roll < 5) game.press(input);
    else game[roll < 8 ? "release" : "tap"](input);
    afterEach?.();
  }
}

/** Ragged stacks with overhangs and no full row, in a grid of the given size. */
export function stacks(width: number, height: number, maxRows = height) {
  return fc.tuple(fc.nat(), fc.integer({ min: 0, max: maxRows })).map(([seed, rows]) => {
    const random = new Random(seed);
    const density = 0.15 + 0.45 * random.float();
    const grid = new Grid(width, height);
    for (let y = height - rows; y < height; y++) {
      for (let x = 0; x < width; x++) grid.set(x, y, random.float() < density ? 8 : 0);
      grid.set(random.int(width), y, 0);
    }
    return grid;
  });
}

/** With "#" for every cell that is not empty. */
export const silhouetteOf = (grid: Grid) => grid.toRows().map((row) => row.replace(/\d/g, "#"));
