import { Random } from "@games/grid";
import fc from "fast-check";
import { TicTacToe } from "../src";

export const VARIANTS = [{}, { exact: true }, { renju: true }];

/** Stones crowded into a corner, where walls and long lines are common. */
export function crowded(sizes: number[], stones: number, variants = VARIANTS) {
  const size = fc.constantFrom(...sizes);
  return fc
    .tuple(fc.nat(), size, size, fc.constantFrom(...variants), fc.integer({ min: 1, max: stones }))
    .map(([seed, width, height, variant, count]) => {
      const game = new TicTacToe({ width, height, k: 5, ...variant });
      const random = new Random(seed);
      // Each corner in turn, so that every wall is met.
      const isNear = (place: number, side: number, isFar: number) => (isFar ? side - 1 - place : place) < 8;
      for (let tries = 0; tries < count; tries++) {
        const near = game
          .moves()
          .filter(
            (move) =>
              isNear(move % width, width, seed & 1) && isNear(Math.floor(move / width), height, seed & 2),
          );
        game.play(random.pick(near));
        if (game.outcome) game.undo();
      }
      return game;
    });
}

/** The empty cells where a stone would make five, by walking the lines. */
export function fives({ grid, rules }: TicTacToe, stone: number) {
  const isExact = rules.exact || (rules.renju && stone === 1);
  return [...grid.cells.keys()].filter((move) => {
    const x = move % grid.width;
    const y = Math.floor(move / grid.width);
    const run = (dx: number, dy: number, far = 1): number =>
      grid.contains(x + far * dx, y + far * dy) && grid.get(x + far * dx, y + far * dy) === stone
        ? 1 + run(dx, dy, far + 1)
        : 0;
    const lengths = [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ].map(([dx, dy]) => 1 + run(dx, dy) + run(-dx, -dy));
    return !grid.cells[move] && lengths.some((length) => (isExact ? length === 5 : length >= 5));
  });
}
