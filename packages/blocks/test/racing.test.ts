import fc from "fast-check";
import { expect, test } from "vitest";
import { DIFFICULTIES, Racing } from "../src";
import { ticksUntil, wait } from "./helpers";

/** Steers by the picture alone, at most six times a second. */
function drive(game: Racing, cars: number) {
  for (let rest = 0; !game.over && game.stats.lines < cars; rest--, game.tick()) {
    const { grid } = game;
    const lane = [0, 1, 2].findIndex((index) => grid.get(3 * index + 1, 15) === 1);
    const lowest = (index: number) =>
      Math.floor(
        grid.cells.findLastIndex((cell, at) => cell === 2 && Math.floor((at % 10) / 3) === index) / 10,
      );
    const nearest = Math.max(...[0, 1, 2].map(lowest));
    if (rest > 0 || nearest < 0 || lowest(lane) < nearest) continue;
    const [free] = [lane - 1, lane + 1, lane - 2, lane + 2].filter(
      (index) => index >= 0 && index < 3 && lowest(index) < nearest,
    );
    game.tap(free < lane ? "left" : "right");
    rest = 10;
  }
}

test.each(DIFFICULTIES)("on %s there is a way through at every level, at a human pace", (difficulty) => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 14 }), (seed, level) => {
      const game = new Racing({ seed, difficulty, level });
      drive(game, 50);
      expect([game.over, game.stats.level]).toEqual([false, level + 3]);
    }),
    {
      numRuns: 14,
      examples: [
        [0, 1],
        [0, 1000],
      ],
    },
  );
});

test("a crash ends the run, and higher levels and difficulties get there sooner", () => {
  const [slow, harder, higher] = [{}, { difficulty: "hard" as const }, { level: 9 }].map((options) => {
    const game = new Racing({ seed: 1, ...options });
    game.tap("left");
    return ticksUntil(game, () => game.over);
  });
  expect(slow).toBeLessThan(10_000);
  expect(Math.max(harder, higher)).toBeLessThan(slow);
});

test("the car stays on the road", () => {
  const game = new Racing();
  game.tap("right", "right", "right");
  wait(game, 1);
  expect(game.grid.toRows()[16].slice(0, 9)).toBe("......###");
});
