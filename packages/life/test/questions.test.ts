// What searchers ask of a pattern.
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical, catalog, growth, identify, Life, nameOf, ruleRange, soup, statistics } from "../src";
import { NAMES, patternNamed } from "../src/analysis/names";

test("the pulsar and the glider have their published statistics", () => {
  const pulsar = statistics(Life.from(catalog.pulsar))!;
  expect([pulsar.heat.toFixed(2), pulsar.stator, pulsar.rotor, pulsar.volatility.toFixed(2)]).toEqual([
    "42.67",
    24,
    64,
    "0.73",
  ]);
  expect(statistics(Life.from(catalog.glider))).toMatchObject({ heat: 4, stator: 0, minPopulation: 5 });
  expect(statistics(Life.from(catalog.acorn), { maxPeriod: 9 })).toBeNull();
});

test("cells that repeat sooner than the whole do not count for strict volatility", () => {
  const life = Life.from(catalog.pulsar);
  life.paste(catalog.blinker, 40, 0);
  expect(statistics(life)).toMatchObject({ period: 6, rotor: 68, stator: 25, strictVolatility: 0 });
});

test("the glider's range of rules is the published one", () => {
  expect(ruleRange(Life.from(catalog.glider))).toEqual({
    min: "B3aijn/S2ae3jnr",
    max: "B2ikn34-r5-n678/S0234-k5678",
  });
  expect(() => ruleRange(Life.from(catalog.glider, { rule: "W30" }))).toThrow("isotropic");
});

test.each(["B3/S23", "B2o/S2m34H", "345/2/4", "B2/S013V"])(
  "under %s, a soup goes the same way at both ends of its range",
  (rule) => {
    const start = soup({ width: 4, seed: 2 });
    const { min, max } = ruleRange(Life.from(start, { rule }), { generations: 5 })!;
    const lives = [rule, min, max].map((each) => Life.from(start, { rule: each }));
    for (const life of lives) life.step(5);
    expect([min === max, lives[1].equals(lives[0]), lives[2].equals(lives[0])]).toEqual([false, true, true]);
  },
);

test("find takes any orientation and phase", () => {
  const life = Life.from("!");
  for (let place = 0; place < 4; place++) {
    const glider = Life.from(catalog.glider);
    glider.step(place % 2);
    glider.rotate(place >> 1);
    life.paste(glider, 10 * place, 0);
  }
  const found = (options = {}) => life.find(catalog.glider, options).map(({ x }) => Number(x));
  expect([found(), found({ anyPhase: true }), found({ anyOrientation: true })]).toEqual([
    [0],
    [0, 10],
    [0, 20],
  ]);
  expect(found({ anyPhase: true, anyOrientation: true })).toEqual([0, 10, 20, 30]);
  expect(() => life.find(catalog.diehard, { anyPhase: true })).toThrow("recurs");
});

test("a canonical form is the same however the cells are turned, and opens as one of their orientations", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(3), fc.boolean(), (seed, turns, flips) => {
      const life = Life.from(soup({ width: 7, height: 4, seed }), { rule: "345/2/4" });
      life.step(2);
      const form = canonical(life);
      life.rotate(turns);
      if (flips) life.flip();
      life.shift(2n ** 70n, -seed);
      const opened = Life.from(form, { rule: life.rule });
      expect([canonical(life), canonical(opened), opened.population]).toEqual([form, form, life.population]);
    }),
    { numRuns: 20 },
  );
  expect(canonical(Life.from("2o$o!", { rule: "W30" }))).not.toBe(
    canonical(Life.from("2o$bo!", { rule: "W30" })),
  );
});

test("a given period is tried with its divisors", () => {
  const glider = Life.from(catalog.glider);
  expect(identify(glider, { period: 2 ** 40 * 15 })).toEqual(identify(glider));
  expect([identify(glider, { period: 6 }), identify(Life.from("2o$o!"), { period: 1 })]).toEqual([
    null,
    null,
  ]);
});

test("a long period is found by leaps", () => {
  const life = Life.from("o!", { rule: "B1357/S1357:P22,1" });
  life.step(50);
  const period = identify(life)!.period;
  expect([period > 1024, identify(life, { maxPeriod: 5000 })?.period]).toEqual([true, period]);
});

test("each name of an object gives a pattern of that name", () => {
  for (const name of Object.values(NAMES)) {
    const life = Life.from(patternNamed(name.toUpperCase().replaceAll(" ", "-"))!);
    expect(nameOf((identify(life, { maxPeriod: 16 }) ?? growth(life))!.apgcode)).toBe(name);
  }
});

test("on a bounded grid, cells that lie otherwise have another canonical form", () => {
  const forms = ["5o!", "o$o$o$o$o!"].map((cells) => canonical(Life.from(cells, { rule: "B3/S23:T5,20" })));
  expect(forms[0]).not.toBe(forms[1]);
});

test("a rule with B0 has no range of rules", () => {
  expect(() => ruleRange(Life.from("o!", { rule: "B0123478/S01234678" }), { generations: 1 })).toThrow("B0");
});
