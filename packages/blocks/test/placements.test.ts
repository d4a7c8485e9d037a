import { Grid } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Blocks, perft, PIECES, placements, rulesets } from "../src";
import { mash, silhouetteOf, sorted, stacks } from "./helpers";
import { plainPerft, plainPlacements } from "./reference";

const rowsOf = (grid: Grid) => silhouetteOf(grid).map((row) => [...row].map((cell) => Number(cell === "#")));
// Kicks of a user's own, as long as they may be, and with no try in place.
const kicks = [0, 1, 2, 3].map(
  (turn) =>
    [
      [turn - 1, 4],
      [4, -4],
      [-4, turn],
      [0, 0],
    ] as const,
);
const farKicks = {
  ...rulesets.guideline,
  rotation: { ...rulesets.guideline.rotation, T: { ...rulesets.guideline.rotation.T, clockwise: kicks } },
};
const cases = fc
  .tuple(
    fc.constantFrom(
      rulesets.guideline,
      rulesets.league,
      rulesets.league,
      farKicks,
      rulesets.classic,
      rulesets.brick,
    ),
    fc.constantFrom([10, 20], [10, 20], [4, 20], [5, 6], [15, 22], [32, 8], [16, 9], [17, 30], [6, 100]),
  )
  .chain(([base, [width, height]]) =>
    fc.record({
      rules: fc.constant({ ...base, width, height }),
      stack: stacks(width, height),
      piece: fc.constantFrom(...PIECES, "T", "T"),
    }),
  );

test("the generator finds the cells, spins and input counts of a plain search", () => {
  fc.assert(
    fc.property(cases, ({ rules, stack, piece }) => {
      const summary = (cells: unknown, spin: string, length: number) => `${String(cells)} ${spin} ${length}`;
      const fast = placements(stack, piece, rules).map(({ cells, spin, inputs }) =>
        summary(cells, spin, inputs.length),
      );
      const plain = plainPlacements(rowsOf(stack), piece, rules).map(({ cells, spin, length }) =>
        summary(cells, spin, length),
      );
      expect(fast.sort()).toEqual(plain.sort());
      expect(perft(stack, piece, rules)).toBe(plain.length);
    }),
    { numRuns: 500 },
  );
});

test("the inputs of each placement lock the engine's piece on its cells, with its spin", () => {
  fc.assert(
    fc.property(cases, ({ rules, stack, piece }) => {
      const checked = new Blocks({ rules }).rules;
      for (const { cells, spin, inputs } of placements(stack, piece, checked)) {
        const game = new Blocks({ rules: checked, stack, queue: piece });
        const locks: unknown[] = [];
        game.on("lock", (lock) => locks.push([sorted(lock.cells), lock.spin]));
        game.tap(...inputs);
        expect(locks).toEqual([[sorted(cells), spin]]);
      }
    }),
    { numRuns: 80 },
  );
});

test("a game lists the placements of its piece from where it is", () => {
  fc.assert(
    fc.property(fc.nat(), stacks(10, 20, 8), (seed, stack) => {
      const game = new Blocks({ seed, stack });
      mash(game, seed, 40);
      const start = game.snapshot();
      let locked: string[] = [];
      game.on("lock", ({ cells }) => (locked = sorted(cells)));
      for (const { cells, inputs } of game.placements()) {
        game.restore(start);
        const { stack: promised } = game.stackAfter({ cells });
        game.tap(...inputs);
        if (game.stats.received === 0) expect(game.stack).toEqual(promised);
        expect(locked).toEqual(sorted(cells));
      }
    }),
    { numRuns: 25 },
  );
});

test("perft from an empty well is 17, 153, 5,266, 188,374 and 3,497,187", () => {
  const counts = [0, 1, 2, 3, 4, 5].map((depth) => perft(new Grid(10, 20), "IOLJS".slice(0, depth)));
  expect(counts).toEqual([1, 17, 153, 5266, 188_374, 3_497_187]);
});

test("perft clears lines as a plain search does", () => {
  fc.assert(
    fc.property(stacks(4, 20, 5), (stack) => {
      expect(perft(stack, "ILT")).toBe(plainPerft(rowsOf(stack), "ILT", rulesets.guideline));
    }),
    { numRuns: 10 },
  );
});

test("a short grid stands on the floor, and cells above it have a negative y", () => {
  const found = placements(Grid.fromRows(["###."]), "I");
  expect(found.map(({ cells }) => String(cells))).toContain("3,-3,3,-2,3,-1,3,0");
  expect(found).toHaveLength(5);
});

test("a wrong stack or piece is refused by name", () => {
  expect(() => placements(new Grid(33, 4), "T")).toThrow(
    "width must be a whole number from 4 to 32, found 33",
  );
  expect(() => placements(new Grid(10, 4), "Q" as never)).toThrow('found "Q"');
  expect(() => placements([] as never, "T")).toThrow("a stack must be a Grid");
});

test("under any mix of drop and lock rules, the inputs of a placement lock the piece there", () => {
  const mixes = fc.record({
    hardDrop: fc.boolean(),
    lockDelay: fc.constantFrom(null, { ticks: 30, resets: 15 }, { ticks: 0, resets: 0 }),
    rotation: fc.constantFrom(rulesets.guideline.rotation, rulesets.classic.rotation),
  });
  fc.assert(
    fc.property(mixes, stacks(10, 8), fc.constantFrom(...PIECES), (mix, stack, queue) => {
      const make = () => new Blocks({ rules: { ...rulesets.guideline, ...mix }, stack, queue });
      for (const { cells, inputs } of make().placements()) {
        const game = make();
        const locked: string[][] = [];
        game.on("lock", (event) => locked.push(sorted(event.cells)));
        game.tap(...inputs);
        expect(locked).toEqual([sorted(cells)]);
      }
    }),
    { numRuns: 24 },
  );
});

test("the input lock leaves a piece in the air alone", () => {
  const game = new Blocks({ rules: { ...rulesets.guideline, hardDrop: false } });
  game.tap("lock");
  expect(game.stats.pieces).toBe(0);
});
