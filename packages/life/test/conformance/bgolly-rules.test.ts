import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Grid, Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { testFolder } from "../../../../scripts/test/run-source";
import { Life, type LifeOptions } from "../../src";
import { randomGrid } from "../arbitraries";
import { byGolly, IS_GOLLY_5, RULES, shapeIn, shapeOf } from "../golly";
import { randomHrot, SHAPE_NAMES } from "../plain-range";
import { plainRule } from "../plain-rule";
import { randomRangeRule, randoms, randomSoup, randomTable, randomTree } from "../random-rules";

const folder = testFolder();

function expectAsInGolly(
  soup: Grid,
  options: LifeOptions,
  generations: number,
  algorithm: string,
  rules = RULES,
) {
  const start = Life.from(soup, options);
  fc.pre(start.population > 0n);
  const expected = shapeIn(byGolly(start.toRle(), generations, algorithm, "rle", rules), start.states);
  for (const engine of ["tiles", "hashlife"] as const) {
    const life = Life.from(start, { engine });
    life.step(generations);
    expect(shapeOf(life), `${life.rule} on ${engine}`).toBe(expected);
  }
}

/** A soup on the plane, or one that fills a bounded grid. */
function soupAnywhere(random: Random, states: readonly number[]) {
  const suffix = random.int(2) ? `:${randomGrid(random, 40)}` : "";
  const { grid } = plainRule(`B3/S23${suffix}`);
  return {
    suffix,
    soup: randomSoup(random, grid?.width || 1 + random.int(40), grid?.height || 1 + random.int(40), states),
  };
}

test.each([
  ["tables", randomTable, 300],
  ["trees", randomTree, 60],
])("random rule %s agree with bgolly cell for cell", (_, randomFile, numRuns) => {
  fc.assert(
    fc.property(randoms, (random) => {
      const { file, used } = randomFile(random);
      const { suffix, soup } = soupAnywhere(random, used);
      writeFileSync(join(folder, "Random.rule"), file);
      const options = { rule: `Random${suffix}`, ruleFiles: { Random: file } };
      expectAsInGolly(soup, options, 1 + random.int(25), "RuleLoader", folder);
    }),
    { numRuns },
  );
});

test("random Larger than Life rules agree with bgolly cell for cell", () => {
  fc.assert(
    fc.property(randoms, (random) => {
      const { rule, soup } = randomRangeRule(random, random.pick([3, 12, 40]));
      // Golly 5 inverts the cells under B0, and refuses a survival that cannot happen.
      fc.pre(!IS_GOLLY_5 || !/,B0\.|M1,S0\./.test(rule));
      expectAsInGolly(soup, { rule }, 1 + random.int(12), "Larger than Life");
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["JvN29", 29, "JvN"],
  ["Nobili32", 32, "JvN"],
  ["Hutton32", 32, "JvN"],
  ["WireWorld", 4, "RuleLoader"],
  ["LifeHistory", 7, IS_GOLLY_5 ? "Super" : "RuleLoader"],
])("soups under our own %s agree with bgolly cell for cell", (name, count, algorithm) => {
  const all = Array.from({ length: count }, (_, state) => state);
  fc.assert(
    fc.property(randoms, (random) => {
      // Soups of a few states meet neighborhoods that those of all states seldom do.
      const states = random.int(2) ? all : [0, ...all.filter(() => random.int(count) < 5)];
      const { suffix, soup } = soupAnywhere(random, states);
      expectAsInGolly(soup, { rule: name + suffix, keepMarks: true }, 1 + random.int(12), algorithm);
    }),
    { numRuns: 60 },
  );
});

test("every elementary rule agrees with bgolly cell for cell", () => {
  fc.assert(
    fc.property(randoms, (random) => {
      for (let number = 0; number < 256; number += 2)
        expectAsInGolly(randomSoup(random, 30, 2, [0, 1]), { rule: `W${number}` }, 20, "QuickLife");
    }),
    { numRuns: 1 },
  );
});

test.each(["WireWorld", "JvN29"])("Golly opens the macrocell that we write under %s", (rule) => {
  const life = Life.from("A2.3C$.CB.2CA$C20.B!", { rule });
  const saved = byGolly(life.toMacrocell(), 9, rule === "JvN29" ? "JvN" : "RuleLoader", "mc");
  life.step(9);
  expect(shapeIn(saved, life.states)).toBe(shapeOf(life));
});

test.runIf(IS_GOLLY_5).each(SHAPE_NAMES)(
  "random HROT rules in the neighborhood %s agree with Golly 5 cell for cell",
  (shape) => {
    fc.assert(
      fc.property(randoms, (random) => {
        const maxRange = /^[W@]/.test(shape) ? 6 : random.pick([3, 12, 30]);
        const { rule, soup } = randomHrot(random, shape, maxRange, 200);
        expectAsInGolly(soup, { rule }, 1 + random.int(9), "Larger than Life");
      }),
      { numRuns: 25 },
    );
  },
);

test.runIf(IS_GOLLY_5).each(["Life", "B2/S34H", "B2/S013V", "B0123478/S01234678", "B3/S2-i34q"])(
  "soups under %sInvestigator agree with Golly 5",
  (stem) => {
    fc.assert(
      fc.property(randoms, (random) => {
        const { suffix, soup } = soupAnywhere(random, [0, 0, 0, 0, 1, 1, 1, random.int(21), random.int(21)]);
        expectAsInGolly(soup, { rule: `${stem}Investigator${suffix}` }, 1 + random.int(12), "Super");
      }),
      { numRuns: 30 },
    );
  },
);
