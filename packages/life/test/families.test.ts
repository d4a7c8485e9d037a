import { Grid } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catalog, census, identify, Life, objects, soup, stabilize } from "../src";
import { randomRangeRule, randoms, randomSoup } from "./random-rules";
import { cellsOf, type Cells } from "./reference";

const BUGS = "R5,C0,M1,S34..58,B34..45,NM";

function stepRangePlainly(cells: Cells, drawn: ReturnType<typeof randomRangeRule>, generation: number) {
  const { range, neighbors, states, middle, survival, birth, kind, soup } = drawn;
  const wrap = (value: number, side: number) =>
    kind === "T" ? ((value + (side >> 1) + side) % side) - (side >> 1) : value;
  const along = (side: number) => {
    const reach = kind ? 0 : range * generation;
    return Array.from({ length: side + 2 * reach }, (_, index) => index - reach - (kind ? side >> 1 : 0));
  };
  const next: Cells = new Map();
  for (const y of along(soup.height)) {
    for (const x of along(soup.width)) {
      const counted = neighbors.filter(([dx, dy]) => dx || dy || middle);
      const count = counted.filter(
        ([dx, dy]) => cells.get(`${wrap(x + dx, soup.width)},${wrap(y + dy, soup.height)}`) === 1,
      ).length;
      const state = cells.get(`${x},${y}`) ?? 0;
      const [least, most] = state ? survival : birth;
      const result = state <= 1 && count >= least && count <= most ? 1 : state && (state + 1) % states;
      if (result) next.set(`${x},${y}`, result);
    }
  }
  return next;
}

test("Larger than Life agrees with counting every neighbor", () => {
  fc.assert(
    fc.property(randoms, (random) => {
      const drawn = randomRangeRule(random, 4);
      const life = Life.from(drawn.soup, { rule: drawn.rule });
      let expected = cellsOf(life);
      for (const generation of [1, 2, 3]) {
        expected = stepRangePlainly(expected, drawn, generation);
        life.step();
        expect(life.population, drawn.rule).toBe(BigInt(expected.size));
        expect(cellsOf(life), drawn.rule).toEqual(expected);
      }
    }),
    { numRuns: 25 },
  );
});

test("Life written as Larger than Life is Life, as its gliders fly apart", () => {
  const [plain, larger] = ["B3/S23", "R1,C0,M0,S2..3,B3..3,NM"].map((rule) =>
    Life.from(catalog["r-pentomino"], { rule }),
  );
  for (const life of [plain, larger]) life.step(1200);
  expect(cellsOf(larger)).toEqual(cellsOf(plain));
});

test("a Larger than Life pattern that outgrows its memory stops whole", () => {
  const rule = "R3,C0,M0,S1..20,B1..20,NM";
  const life = Life.from("o!", { rule, maxMemoryMb: 0.25 });
  expect(() => life.step(1000)).toThrow("does not fit in maxMemoryMb");
  const twin = Life.from("o!", { rule });
  twin.step(life.generation);
  expect(life.generation).toBeGreaterThan(10n);
  expect(life.toRle()).toBe(twin.toRle());
});

test("a cell at the seam of a long, thin torus has neighbors on both sides", () => {
  const life = Life.from("#CXRLE Pos=0,-127\nx = 1, y = 1\no!", {
    rule: "R127,C0,M1,S1..1,B1..1,NM:T60000,300",
  });
  life.step();
  expect([life.population, life.bounds?.height]).toEqual([255n * 255n, 300n]);
});

test("a Larger than Life oscillator takes any step at once", () => {
  const life = Life.from(catalog.blinker, { rule: "R1,C0,M0,S2..3,B3..3,NM" });
  life.step(10n ** 30n + 1n);
  expect([life.bounds?.width, life.bounds?.height]).toEqual([1n, 3n]);
});

test("WireWorld agrees with its definition, on every engine, while another rule takes turns with it", () => {
  fc.assert(
    fc.property(randoms, fc.integer({ min: 1, max: 20 }), (random, generations) => {
      const start = randomSoup(random, 1 + random.int(70), 1 + random.int(70), [0, 0, 1, 2, 3, 3, 3]);
      let expected = cellsOf(Life.from(start, { rule: "WireWorld" }));
      for (let generation = 0; generation < 2 * generations; generation++) {
        const before = expected;
        const next = ([key, state]: [string, number]): [string, number] => {
          const [x, y] = key.split(",").map(Number);
          const heads = [-1, 0, 1].flatMap((dx) =>
            [-1, 0, 1].filter((dy) => before.get(`${x + dx},${y + dy}`) === 1),
          );
          return [key, state === 3 && [1, 2].includes(heads.length) ? 1 : Math.min(state + 1, 3)];
        };
        expected = new Map([...before].map(next));
      }
      for (const engine of ["tiles", "hashlife"] as const) {
        const life = Life.from(start, { rule: "WireWorld", engine });
        life.step(generations);
        Life.from(start, { rule: "JvN29", engine }).step(generations);
        life.step(generations);
        expect(cellsOf(life)).toEqual(expected);
      }
    }),
    { numRuns: 12 },
  );
});

test("rule 30 grows its known first rows", () => {
  const life = Life.from("o!", { rule: "W30" });
  life.step(3);
  expect(life.view(life.bounds!).toRows()).toEqual(["...#...", "..###..", ".##..#.", "##.####"]);
});

test("under von Neumann's rule, a signal at the end of a wire sensitizes the cell that it points to", () => {
  const life = Life.from("MI!", { rule: "JvN29" });
  life.step(2);
  expect([...life.view(life.bounds!).cells]).toEqual([9, 9, 1]);
});

test.each(["LifeHistory", "B36/S23History", "B2/S34HHistory", "B3/S2-i34qSuper", "LifeSuper"])(
  "under %s, the odd states follow the plain rule, and the marks show where they have been",
  (rule) => {
    const [plain, marked] = [false, true].map((keepMarks) =>
      Life.from(soup({ width: 20 }), { rule, keepMarks }),
    );
    const visited = new Set(cellsOf(plain).keys());
    for (let generation = 0; generation < 30; generation++) {
      plain.step();
      for (const key of cellsOf(plain).keys()) visited.add(key);
    }
    marked.step(30);
    const alive = cellsOf(plain);
    expect([plain.states, marked.rule]).toEqual([2, rule]);
    expect(cellsOf(marked)).toEqual(new Map([...visited].map((key) => [key, alive.has(key) ? 1 : 2])));
  },
);

test("MCell's longer table for HistoricalLife has its marks renumbered", () => {
  const table = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2,0,4";
  const life = Life.from(`#MCell 4.20\n#GAME Rules table\n#RULE ${table}\n#L ABCEH\n`, { keepMarks: true });
  expect([...life.view(life.bounds!).cells]).toEqual([1, 2, 5, 3, 4]);
});

test("a glider of one of Super's colors keeps it", () => {
  const life = Life.from("x = 3, y = 3, rule = LifeSuper\n.M$2.M$3M!", { keepMarks: true });
  life.step(40);
  expect([...cellsOf(life).values()]).toEqual([13, 13, 13, 13, 13]);
});

test.each([
  ["5,34,45,34,58", BUGS],
  ["r5, c2, m1, s34..58, b34..45, nm", BUGS],
  [`${BUGS}:T4`, `${BUGS}:T10,10`],
  ["wireworld:P9,9", "WireWorld:P9,9"],
  ["JvN-29", "JvN29"],
  ["w110", "W110"],
])("the rule %s is %s", (rule, canonical) => {
  expect(Life.from(catalog.block, { rule }).rule).toBe(canonical);
});

test.each([
  ["R501,C0,M1,S1..2,B1..2,NM", "range is from 1 to 500"],
  ["R1,C0,M1,S1..20,B1..2,NM", "no count is above 9"],
  ["R2,C0,M1,S3..2,B1..2,NM", "wrong order"],
  ["R2,C3,M1,S1..2,B0..2,NM", "needs a bounded grid"],
  [`${BUGS}:K40*,40`, "a plane or a torus"],
  ["W31", "odd number"],
  ["W256", "at most 255"],
  ["345/2/4History", "two states"],
])("the rule %s is refused", (rule, reason) => {
  expect(() => Life.from(catalog.block, { rule })).toThrow(reason);
});

test.each(["WireWorld", "Hutton32", "LifeSuper", "R2,C200,M0,S1..2,B3..4,NC:T30,30"])(
  "a pattern of every state under %s comes back from RLE, macrocell and MCell",
  (rule) => {
    const options = { rule, keepMarks: true };
    const { states } = Life.from("!", options);
    const life = Life.from(
      new Grid(
        20,
        20,
        Array.from({ length: 400 }, (_, cell) => cell % states),
      ),
      options,
    );
    for (const text of [life.toRle(), life.toMacrocell(), life.toMcell()]) {
      const copy = Life.from(text, { keepMarks: true });
      expect([copy.rule, copy.view(copy.bounds!)]).toEqual([life.rule, life.view(life.bounds!)]);
    }
  },
);

test("a WireWorld clock has a period and settles, but has no apgcode and no objects", () => {
  const clock = Life.from("x = 4, y = 3, rule = WireWorld\n.BA$C2.C$.2C!");
  expect(identify(clock)).toMatchObject({ kind: "oscillator", period: 6, apgcode: null });
  expect(stabilize(clock)).toBe(0n);
  expect(() => objects(clock)).toThrow("WireWorld");
  expect(() => census({ soups: 1, rule: "WireWorld" })).toThrow("two states");
});

test.each([1, 2, 16, 64])(
  "a view at scale %i shows states on request, each from a cell of its pixel",
  (scale) => {
    fc.assert(
      fc.property(randoms, fc.constantFrom("tiles", "hashlife"), (random, engine) => {
        const life = Life.from(randomSoup(random, 90, 90, [...new Array<number>(300).fill(0), 1, 2, 3]), {
          rule: "WireWorld",
          engine,
        });
        life.step();
        const area = { x: -random.int(40), y: -random.int(40), width: 192, height: 192, scale };
        const statesOfPixel = Array.from({ length: (192 / scale) ** 2 }, () => new Set<number>());
        const shown = life.view(area, { states: true });
        for (const [x, y, state] of life.cells()) {
          const [column, row] = [Number(x) - area.x, Number(y) - area.y].map((offset) =>
            Math.floor(offset / scale),
          );
          statesOfPixel[row * shown.width + column].add(state);
        }
        expect(
          statesOfPixel.every((states, pixel) =>
            states.size ? states.has(shown.cells[pixel]) : !shown.cells[pixel],
          ),
        ).toBe(true);
        if (scale > 1)
          expect([...life.view(area).cells]).toEqual(statesOfPixel.map(({ size }) => Math.min(size, 1)));
      }),
      { numRuns: 5 },
    );
  },
);
