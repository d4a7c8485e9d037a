import { Grid } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical, catalog, census, identify, Life, objects, soup, stabilize } from "../src";
import { randomHrot, SHAPE_NAMES } from "./plain-range";
import { randoms } from "./random-rules";
import { cellsOf } from "./reference";

const LIFE = "R1,C2,S2-3,B3";

test.each(SHAPE_NAMES)("the neighborhood %s agrees with counting every neighbor", (shape) => {
  fc.assert(
    fc.property(randoms, (random) => {
      const { rule, soup, step } = randomHrot(random, shape, 3, 16);
      const life = Life.from(soup, { rule });
      let expected = cellsOf(life);
      for (const generation of [0, 1]) {
        expected = step(expected, generation);
        life.step();
        expect([life.population, cellsOf(life)], rule).toEqual([BigInt(expected.size), expected]);
      }
    }),
    { numRuns: 6 },
  );
});

test.each(["", ":T150,131", ":P200,90"])(
  "a soup that takes many jobs runs as Life does, on the grid '%s'",
  (grid) => {
    const [plain, ranged] = ["B3/S23", LIFE].map((rule) =>
      Life.from(soup({ width: 150, height: 90, seed: 3 }), { rule: rule + grid }),
    );
    for (const life of [plain, ranged]) life.step(300);
    expect([ranged.equals(plain), ranged.bounds]).toEqual([true, plain.bounds]);
  },
);

// Counts of one, two and four bytes.
test.each([
  ["R7,C2,S0,B1,NC", 177n],
  ["R20,C2,S0,B1,NN", 841n],
  ["R9,C2,S0,B1,NB", 181n],
  ["R130,C2,S0,B1", 261n ** 2n],
  ["R200,C2,S0,B1,NH", 3n * 200n * 201n + 1n],
  ["R20,C2,S441,B1-441,NG", 41n ** 2n],
])("under %s, one cell gives birth to all that see it", (rule, population) => {
  const life = Life.from("o!", { rule });
  life.step();
  expect(life.population).toBe(population);
});

test("ships that fly apart take no memory for the space between them", () => {
  const [plain, ranged] = ["B3/S23", LIFE].map((rule) =>
    Life.from("3o7b$o9bo$bo9bo$9b3o!", { rule, maxMemoryMb: 1 }),
  );
  for (const life of [plain, ranged]) life.step(40_000);
  expect([ranged.equals(plain), ranged.bounds!.width > 20_000n]).toEqual([true, true]);
});

test.each([
  ["r5, c2, s33-57, b34-45", "R5,C0,S33-57,B34-45"],
  ["R2,C3,S9,4-6,5,7,B,NM", "R2,C3,S4-7,9,B"],
  ["R2,C2,S4,B6-8,N@03ddefh", "R2,C0,S4,B6-8,N@03DDEFH"],
  ["Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"],
  ["b2om/s2-p3m4H", "B2-p/S2-p3m4H"],
  ["LeapLife", "B2n3/S23-q"],
  ["just friends", "B2-a/S12"],
  ["Conway++", "B3/S234c"],
  ["HighLifeInvestigator", "B36/S23Investigator"],
])("the rule %s is %s, also in a file", (rule, spelled) => {
  expect(Life.from(Life.from(catalog.block, { rule }).toRle()).rule).toBe(spelled);
});

test.each([
  ["R51,C2,S1,B1,NG", "range is from 1 to 50"],
  ["R1,C2,S1,B1,NQ", "N is followed by one of"],
  ["R1,C2,S1,B1,NW1234", "9 or 18 digits, found 4"],
  ["R2,C2,S1,B1,N@12", "6 digits, found 2"],
  ["R1,C3,S1,B1,NW111101111,01", "3 states, but weights for 2"],
  ["R1,C3,S1,B0", "needs a bounded grid"],
  ["B2a/S2H", "the letters omp"],
  ["Critters", "Margolus rules are not supported"],
  ["M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"],
  ["B3/S23|B/S12345678", "alternating"],
  ["B45/S34L", "triangular"],
])("the rule %s is refused", (rule, reason) => {
  expect(() => Life.from(catalog.block, { rule })).toThrow(reason);
});

test("a census of Life finds the same ships when the rule is written with a range", () => {
  const [plain, ranged] = ["B3/S23", LIFE].map((rule) =>
    census({ rule, soups: 6 }).objects.filter(({ apgcode }) => apgcode.startsWith("xq")),
  );
  expect([ranged, plain.length]).toEqual([plain, 1]);
});

test("a ship that a census finds under a range opens by its code, and is in its soup", () => {
  const rule = "R2,C2,S6-9,B7-8";
  const [{ apgcode, seed }] = census({ rule, soups: 40, maxGenerations: 500, maxPeriod: 32 }).objects.filter(
    (each) => each.apgcode.startsWith("xq"),
  );
  expect(identify(Life.from(apgcode, { rule }))).toMatchObject({ kind: "spaceship", apgcode });
  const life = Life.from(soup({ seed }), { rule });
  stabilize(life);
  expect(objects(life)!.map((object) => object.apgcode)).toContain(apgcode);
});

test("on triangles, a cell's direction is part of a pattern", () => {
  const rule = "R1,C2,S1,B,NL";
  const formAt = (...cells: [number, number][]) => canonical(Life.fromCells(cells, { rule }));
  // Triangles with a side in common, in three directions; and two that have only a corner in common.
  const bySide = [formAt([0, 0], [1, 0]), formAt([1, 0], [2, 0]), formAt([0, 0], [0, -1])];
  expect([new Set(bySide).size, bySide.includes(formAt([0, 0], [0, 1]))]).toEqual([1, false]);
});

test("Investigator's fixed cells kill, give birth and blink", () => {
  const life = Life.from(new Grid(9, 1, [3, 1, 0, 0, 9, 0, 0, 0, 10]), { rule: "B3/S012Investigator" });
  life.step();
  expect([...life.view({ x: 0, y: 0, width: 9, height: 1 }).cells]).toEqual([3, 0, 0, 1, 9, 1, 0, 0, 11]);
});

test("triangles that point the other way are not found, nor saved as if they did not", () => {
  const life = Life.from("bo$bo!", { rule: "R1,C2,S1-3,B4,NL" });
  expect([life.find("o$o!"), life.find("bo$bo!")]).toEqual([[], [{ x: 1n, y: 0n }]]);
  expect(() => life.toPlaintext()).toThrow("triangle");
});

test("birth from nothing on a grid that is too large is refused at once", () => {
  expect(() => Life.from("o!", { rule: "R1,C0,M0,S2..3,B0..3,NM:T1000000,1000000" }).step()).toThrow(
    "maxMemoryMb",
  );
});
