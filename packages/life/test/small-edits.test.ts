import { Grid, Random } from "@games/grid";
import { expect, test } from "vitest";
import { catalog, identify, Life, soup } from "../src";
import { patternOf } from "../src/api/life";
import { cellsOf, type Cells } from "./reference";

const triplesOf = (cells: Cells) => [...cells].map(([key, state]) => [...key.split(",").map(Number), state]);

/** By way of a file, so that no list and no edit has a part in it. */
function stepAfresh(cells: Cells, rule: string, generations: number) {
  const life = Life.from(Buffer.from(Life.fromCells(triplesOf(cells), { rule }).toMacrocell()), {
    engine: "hashlife",
  });
  life.step(generations);
  return cellsOf(life);
}

test.each([
  ["B3/S23", 6, "auto"],
  ["B3/S23", 40, "auto"],
  ["B3/S23", 30, "hashlife"],
  ["345/2/4", 12, "tiles"],
  ["B3/S23:T60,60", 50, "auto"],
  ["R2,C2,S4-9,B5-8,NN:T60,60", 20, "auto"],
] as const)(
  "under %s, a soup of side %i keeps every edit through steps, undo and going back, on %s",
  (rule, width, engine) => {
    const random = new Random(width);
    const life = Life.from(soup({ width, seed: 1 }), { rule, engine });
    const other = Life.from(catalog.acorn);
    /** The cells of each generation that was visited, after its last edit. */
    const past = new Map([[0, cellsOf(life)]]);
    const place = () => random.int(50) - 25;
    let now = 0;
    for (let turn = 0; turn < 60; turn++) {
      const cells = new Map(past.get(now));
      const action = random.pick(["set", "set", "paste", "undone paste", "step", "step", "back"]);
      const x = place();
      const y = place();
      if (action === "set") {
        const state = random.int(life.states);
        life.set(x, y, state);
        if (state) cells.set(`${x},${y}`, state);
        else cells.delete(`${x},${y}`);
      } else if (action === "paste") {
        life.paste(new Grid(3, 2, [0, 0, 0, 0, 1, 1]), x, y);
        for (const dx of [1, 2]) cells.set(`${x + dx},${y + 1}`, 1);
      } else if (action === "undone paste") {
        life.paste(catalog.glider, x, y);
        life.undo();
      }
      past.set(now, cells);
      if (action === "step") {
        const generations = 1 + random.int(12);
        life.step(generations);
        now += generations;
        past.set(now, stepAfresh(cells, rule, generations));
      } else if (action === "back") {
        now = random.pick([...past.keys()].slice(-4));
        life.goTo(now);
        for (const generation of past.keys()) if (generation > now) past.delete(generation);
      }
      // Another pattern takes the kernel's memory now and then.
      if (turn % 3 === 0) other.step();
      expect(Object.fromEntries(cellsOf(life)), `${action} in turn ${turn}`).toEqual(
        Object.fromEntries(past.get(now)!),
      );
    }
  },
);

test("cells stay exact where a list ends: past 512 of them, or a million cells apart", () => {
  const life = Life.fromCells([]);
  for (let x = 0; x < 600; x++) life.set(2 * x, 0);
  expect([life.population, life.bounds?.width]).toEqual([600n, 1199n]);
  for (const far of [2n ** 20n, 2n ** 31n, 2n ** 70n + 1n]) {
    const pair = Life.from(catalog.blinker);
    pair.step(2);
    pair.paste(catalog.block, far, -far);
    pair.step(2);
    expect(pair.bounds).toEqual({ x: 0n, y: -far, width: far + 2n, height: far + 1n });
    expect([pair.get(far, -far), pair.get(far - 1n, -far)]).toEqual([1, 0]);
    const made = Life.fromCells([
      [far, 1],
      [0, 0],
      [3, 3],
      [3, 3, 0],
    ]);
    expect([...made.cells()]).toEqual([
      [0n, 0n, 1],
      [far, 1n, 1],
    ]);
  }
});

test("a text that is read twice gives two patterns with notes of their own", () => {
  Life.from(catalog.glider).comments.push("mine");
  expect(Life.from(catalog.glider).comments).toEqual(["The smallest spaceship."]);
});

test("a step back late in a long run works from a recent copy, and keeps the edits since", () => {
  const [life, twin] = [0, 1].map(() =>
    Life.from(soup({ width: 100, seed: 1 }), { rule: "B34/S34:T100,100" }),
  );
  for (const each of [life, twin]) {
    each.step(20_000);
    each.set(0, 0, 1 - each.get(0, 0));
  }
  const whole = patternOf(life).universe.spent;
  life.step(30);
  life.goTo(20_029);
  expect(patternOf(life).universe.spent).toBeLessThan(whole / 4);
  life.goTo(20_010);
  twin.step(10);
  expect(life.equals(twin)).toBe(true);
});

test("undoing the last of many small edits under HashLife does not run the whole past again", () => {
  const life = Life.from(soup({ width: 64, seed: 1 }), { rule: "B34/S34", engine: "hashlife" });
  for (let edit = 0; edit < 10; edit++) {
    life.step(32);
    life.set(edit, 0, 0);
  }
  life.step();
  const whole = patternOf(life).universe.spent;
  life.undo();
  expect(patternOf(life).universe.spent).toBeLessThan(whole / 4);
});

test.each([8, 9, 16, 17, 33])(
  "the period of a glider on a Klein bottle of side %i is found by leaps",
  (side) => {
    const life = Life.from(catalog.glider, { rule: `B3/S23:K${side}*,${side}` });
    const plain = life.clone();
    let period = 0;
    do {
      plain.step(4);
      period += 4;
    } while (period < 4096 && !plain.equals(life));
    expect(identify(life)?.period).toBe(period);
    expect(identify(life, { maxPeriod: period - 1 })).toBeNull();
  },
);
