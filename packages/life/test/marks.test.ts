import { expect, test } from "vitest";
import { catalog, growth, identify, Life, objects, soup, stabilize } from "../src";

const MARKED = "x = 7, y = 1, rule = LifeHistory\n3A2BCD!\n";

test("opening and saving keep the marks, and the population counts the live cells", () => {
  const life = Life.from(MARKED);
  expect([life.toRle(), life.population]).toEqual([MARKED, 4n]);
  for (const source of [MARKED, life])
    expect(Life.from(source, { keepMarks: false }).toRle()).toBe("x = 6, y = 1, rule = B3/S23\n3o2bo!\n");
});

test("analysis and find look only at the live cells", () => {
  const marked = (name: keyof typeof catalog) => Life.from(catalog[name], { rule: "LifeHistory" });
  const glider = marked("glider");
  glider.step(8);
  expect(identify(glider)?.apgcode).toBe("xq4_153");
  expect(glider.find(catalog.glider)).toEqual([{ x: 2n, y: 2n }]);
  expect(growth(marked("gosper-gun"))?.period).toBe(30);
  const pentomino = marked("r-pentomino");
  expect([stabilize(pentomino), objects(pentomino)?.length, pentomino.rule]).toEqual([
    1103n,
    25,
    "LifeHistory",
  ]);
});

test("a hexagonal MAP rule with History reads its digits from the top row down, with its marks or without", () => {
  // The first cell that is read makes a birth alone, and nothing survives. That is the northwest one, as in Golly 5.
  const bits = Buffer.alloc(16);
  bits[8] = 0x80;
  const rule = `MAP${bits.toString("base64").replaceAll("=", "")}History`;
  for (const keepMarks of [true, false]) {
    const life = Life.from("A!", { rule, keepMarks });
    life.step();
    expect([life.population, life.get(1, 1)]).toEqual([1n, 1]);
  }
  expect(Life.from(soup(), { rule }).rule).toBe(rule);
});
