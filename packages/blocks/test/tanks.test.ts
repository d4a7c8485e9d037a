import { Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DIFFICULTIES, Tanks, type TanksInput, type TanksOptions } from "../src";
import { ACTIONS } from "../src/tanks/tank";
import { filled, silhouetteOf, ticksUntil, wait } from "./helpers";

/** Each step is the inputs of one tick. */
function duel(steps: string, options: TanksOptions = {}) {
  const game = new Tanks({ humans: 2, ...options });
  play(game, steps);
  return game;
}

function play(game: Tanks, steps: string) {
  for (const step of steps.split(" ").filter(Boolean)) {
    game.tap(...(step.split("+") as TanksInput[]));
    game.tick();
  }
}

const LINE_UP = "p1.right p1.right p1.up";

test("tanks start at opposite ends, facing each other", () => {
  const game = duel("");
  const rows = silhouetteOf(game.grid);
  expect([...rows.slice(0, 2), ...rows.slice(-2)]).toEqual([
    "....###...",
    ".....#....",
    "....#.....",
    "...###....",
  ]);
  expect(game.tanks).toMatchObject([{ points: 1000, health: 3, dashes: 3 }, { heading: "down" }]);
});

test("a turn beside a wall pushes the tank off it, and a tank never drives through one", () => {
  expect(duel("p1.left").tanks[0]).toMatchObject({ x: 4, y: 17, heading: "left" });
  expect(duel("p1.left ".repeat(9)).tanks[0]).toMatchObject({ x: 1, y: 17 });
});

test("firing costs 40, a hit costs 50 and one health, and several shots fly at once", () => {
  const game = duel("p1.fire");
  wait(game, 12);
  play(game, "p1.fire");
  expect(filled(game.grid)).toBe(10);
  wait(game, 60);
  expect(game.tanks).toMatchObject([
    { points: 920, hits: 2 },
    { points: 900, health: 1 },
  ]);
  play(game, "p1.fire");
  ticksUntil(game, () => game.over);
  expect([game.winner, game.stats]).toEqual([0, { score: 880, level: 3, lines: 3 }]);
});

test.each(["", "p1.up"])("shots that meet destroy each other, at an even or an odd distance: %s", (step) => {
  const game = duel(`${LINE_UP} ${step} p1.fire+p2.fire`);
  wait(game, 80);
  expect(game.tanks).toMatchObject([
    { health: 3, points: 960 },
    { health: 3, points: 960 },
  ]);
});

test("two tanks that would enter one cell both stay", () => {
  const game = duel(`${LINE_UP} ${"p1.up+p2.down ".repeat(12)}`);
  expect(game.tanks.map(({ y }) => y)).toEqual([10, 7]);
  const odd = duel(`${LINE_UP} p1.up ${"p1.up+p2.down ".repeat(12)}`);
  expect(odd.tanks.map(({ y }) => y)).toEqual([10, 6]);
});

test("both tanks destroyed in one tick is a draw", () => {
  const game = duel("p1.fire+p2.fire", { health: 1 });
  ticksUntil(game, () => game.over);
  expect([game.tanks.map(({ health }) => health), game.winner]).toEqual([[0, 0], null]);
});

test("a dash goes three cells sideways for 200 points, while dashes and points last", () => {
  expect(duel("p1.dashRight").tanks[0]).toMatchObject({ x: 7, heading: "up", points: 800, dashes: 2 });
  expect(duel("p1.dashLeft p1.dashLeft").tanks[0]).toMatchObject({ x: 1, points: 800, dashes: 2 });
  expect(duel("p1.dashLeft p1.dashRight", { dashes: 1 }).tanks[0]).toMatchObject({ x: 1, points: 800 });
  expect(duel("p1.dashLeft", { points: 199 }).tanks[0]).toMatchObject({ x: 4, points: 199 });
});

test("a match ends when nobody can fire, or after five minutes", () => {
  const game = duel("p1.fire", { points: 50 });
  expect(ticksUntil(game, () => game.over)).toBeLessThan(60);
  expect(game.winner).toBe(0);
  const idle = duel("");
  wait(idle, 20_000);
  expect([idle.over, idle.ticks, idle.winner]).toEqual([true, 18_000, null]);
});

test("swapping the players turns the match around and changes nothing else", () => {
  const opposite: Record<string, string> = {
    up: "down",
    down: "up",
    left: "right",
    right: "left",
    dashLeft: "dashRight",
    dashRight: "dashLeft",
    fire: "fire",
  };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      const [game, swapped] = [0, 1].map(() => duel("", { health: 6, points: 3000 }));
      for (let tick = 0; tick < 400; tick++) {
        const [first, second] = (["up", "down"] as const).map((closer) =>
          random.int(2) ? closer : random.pick(ACTIONS),
        );
        play(game, `p1.${first}+p2.${second}`);
        play(swapped, `p1.${opposite[second]}+p2.${opposite[first]}`);
        const turned = swapped.grid.rotate(2).cells.map((cell) => [0, 2, 1, 3][cell]);
        expect(turned.join("")).toBe(game.grid.cells.join(""));
        expect(game.grid.cells.filter((cell) => cell === 1 || cell === 2)).toHaveLength(8);
      }
      expect(swapped.tanks.map(({ points }) => points).reverse()).toEqual(
        game.tanks.map(({ points }) => points),
      );
    }),
    { numRuns: 30 },
  );
});

test("a harder computer wins more against a player who drives and fires at random", () => {
  const margins = DIFFICULTIES.map((difficulty) => {
    let margin = 0;
    for (let seed = 0; seed < 40; seed++) {
      const game = new Tanks({ difficulty, seed });
      const random = new Random(seed);
      while (!game.over) {
        game.tap(`p1.${random.pick(["up", "down", "left", "right", "fire"] as const)}`);
        wait(game, 20);
      }
      margin += game.tanks[1].health - game.tanks[0].health;
    }
    return margin;
  });
  expect(margins[1]).toBeGreaterThan(margins[0]);
  expect(margins[2]).toBeGreaterThan(margins[1]);
});
