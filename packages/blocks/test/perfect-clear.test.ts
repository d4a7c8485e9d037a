import { Grid, Random } from "@games/grid";
import { expect, test } from "vitest";
import { Blocks, PIECES, rulesets, type Piece, type RulesetName } from "../src";
import { cover, perfectClear, perfectClearChance, perfectClears, type PerfectClearStep } from "../src/bots";
import { smallestCover } from "../src/bots/perfect-clear/set-cover";
import { fromFumen } from "../src/fumen";
import { filled, silhouetteOf, sorted, ticksUntil } from "./helpers";
import { plainPlacements } from "./reference";

const OPENER = Grid.fromRows(["###.....##", "###....###", "###...####", "###....###"]);
const OPENER_WITH_I = Grid.fromRows(["####....##", "####...###", "####..####", "####...###"]);

const stackOf = (fumen: string) => fromFumen(fumen)[0].stack;

/** Every order of so many different pieces. */
function ordersOf(pieces: string, count: number): string[] {
  if (!count) return [""];
  return [...pieces].flatMap((first) =>
    ordersOf(pieces.replace(first, ""), count - 1).map((rest) => first + rest),
  );
}

function expectToEmpty(game: Blocks, steps: PerfectClearStep[]) {
  const locked: unknown[] = [];
  const offset = game.rules.height - 4;
  game.on("lock", ({ piece, cells }) => locked.push([piece, sorted(cells.map(([x, y]) => [x, y - offset]))]));
  for (const { inputs } of steps) {
    ticksUntil(game, () => game.piece);
    game.tap(...inputs);
  }
  expect([filled(game.stack), locked]).toEqual([0, steps.map(({ piece, cells }) => [piece, sorted(cells)])]);
}

/** Tries every placement of every piece that stays within the lowest `lines` rows. */
function plainCanClear(rows: number[][], lines: number, pieces: Piece[], name: RulesetName): boolean {
  const rules = rulesets[name];
  // With hold, either of the first two pieces may be played.
  return pieces.slice(0, rules.hold ? 2 : 1).some((piece, index) =>
    plainPlacements(rows, piece, rules).some(({ cells }) => {
      if (cells.some(([, y]) => y < rows.length - lines)) return false;
      const placed = rows.map((row) => [...row]);
      for (const [x, y] of cells) placed[y][x] = 1;
      const kept = placed.filter((row) => !row.every(Boolean));
      const fresh = placed.slice(kept.length).map((row) => row.map(() => 0));
      if (!kept.flat().includes(1)) return true;
      return plainCanClear([...fresh, ...kept], lines - fresh.length, pieces.toSpliced(index, 1), name);
    }),
  );
}

test.each([
  [OPENER, "I", 711],
  [OPENER_WITH_I, null, 514],
] as const)(
  "the known chances of the opener are found, and every solution empties the well: %#",
  (stack, hold, count) => {
    let solved = 0;
    for (const queue of ordersOf("IOTSZJL", 4)) {
      const steps = perfectClear(stack, queue, { hold });
      if (steps) expectToEmpty(new Blocks({ stack, queue, hold }), steps);
      solved += Number(steps !== null);
    }
    expect(solved).toBe(count);
    expect(perfectClearChance(stack, "*p4", { hold })).toMatchObject({ solved: count, orders: 840 });
  },
);

test.each<RulesetName>(["guideline", "league", "classic"])(
  "under %s it finds one when a plain search does",
  (rules) => {
    const random = new Random(rules);
    const answers = Array.from({ length: 120 }, () => {
      const stack = new Grid(4, 4);
      for (let y = 2; y < 4; y++)
        for (const x of random.shuffle([0, 1, 2, 3]).slice(0, 2)) stack.set(x, y, 8);
      const queue = Array.from({ length: 3 + random.int(2) }, () => random.pick(PIECES));
      const rows = [...new Grid(4, 4).toRows(), ...silhouetteOf(stack)].map((row) =>
        [...row].map((cell) => Number(cell === "#")),
      );
      const steps = perfectClear(stack, queue, { rules });
      expect(steps !== null, `${stack.toRows().join(" ")} ${queue.join("")}`).toBe(
        plainCanClear(rows, 4, queue, rules),
      );
      if (steps) expectToEmpty(new Blocks({ rules, stack, queue }), steps);
      return steps !== null;
    });
    expect(new Set(answers).size).toBe(2);
  },
);

test("from an empty well it takes ten pieces, or five where two lines will do", () => {
  for (const [queue, count] of [
    ["OSILTJZLTJZ", 10],
    ["IIOIITSZLJT", 5],
  ] as const) {
    const steps = perfectClear(new Grid(10, 4), queue)!;
    expect(steps).toHaveLength(count);
    expectToEmpty(new Blocks({ queue }), steps);
  }
});

test("full rows of the stack vanish first", () => {
  const steps = perfectClear(Grid.fromRows(["######....", "##########"]), "I");
  expect(steps?.map(({ cells }) => cells[0][1])).toEqual([1]);
});

test.each([
  ["v115@RhF8DeF8NeAgH", "I,*p1", { lines: 2 }, 1, 7],
  ["v115@RhF8DeF8NeAgH", "O,[IO]p1", { lines: 2 }, 1, 2],
  // This one is from the manual of solution-finder.
  ["v115@9gE8DeG8CeH8BeG8CeA8JeAgH", "*p4", {}, 514, 840],
])("%s with %s has its known chance", (fumen, pattern, options, solved, orders) => {
  expect(perfectClearChance(stackOf(fumen), pattern, options)).toMatchObject({ solved, orders });
});

test.each([
  ["[SZ]p2, *p1", 14],
  ["t,*!", 5040],
  ["[^TI]!", 120],
  ["[SZ]O[JL] # a comment\r\nSO*;TTT", 10],
])("the pattern %j has %i different orders", (pattern, orders) => {
  expect(cover(Grid.fromRows(["22..", "22.."]), pattern).orders).toBe(orders);
});

test.each([
  ["*!,*!,*!", "more than 5000000 orders"],
  ["[SZ]p3", "draws 3 of 2 pieces"],
  ["T,[SZ", "at character 3"],
  ["T;TI", "equally many pieces"],
])("the pattern %j is refused", (pattern, message) => {
  expect(() => perfectClearChance(OPENER, pattern)).toThrow(message);
});

test("over a pattern, the chance, the solutions and their cover agree with a plain search, order by order", () => {
  const random = new Random(1);
  let solvedInAll = 0;
  for (let round = 0; round < 20; round++) {
    const stack = new Grid(4, 4);
    for (let y = 2; y < 4; y++) for (const x of random.shuffle([0, 1, 2, 3]).slice(0, 2)) stack.set(x, y, 8);
    const rows = [...new Grid(4, 4).toRows(), ...silhouetteOf(stack)].map((row) =>
      [...row].map((cell) => Number(cell === "#")),
    );
    const rules = random.pick(["guideline", "league", "classic"] as const);
    const pieces = random.shuffle(PIECES).slice(0, 4).join("");
    const length = rulesets[rules].hold ? 4 : 3;
    const pattern = `[${pieces}]p${length}`;
    const solvable = ordersOf(pieces, length).filter((queue) =>
      plainCanClear(rows, 4, [...queue] as Piece[], rules),
    );
    const { failures } = perfectClearChance(stack, pattern, { rules });
    expect([...failures, ...solvable].sort()).toEqual(ordersOf(pieces, length).sort());
    const builtBy = (minimal: boolean) =>
      perfectClears(stack, pattern, { rules, minimal }).solutions.map(
        (solution) => cover(solution.stack, pattern, { rules }).queues,
      );
    for (const minimal of [false, true]) expect(new Set(builtBy(minimal).flat())).toEqual(new Set(solvable));
    const fewest = builtBy(true);
    for (const left of fewest.keys())
      expect(new Set(fewest.toSpliced(left, 1).flat()).size).toBeLessThan(solvable.length);
    solvedInAll += solvable.length;
  }
  expect(solvedInAll).toBeGreaterThan(10);
});

test("the minimal set is as small as the smallest of all sets", () => {
  const random = new Random(2);
  for (let round = 0; round < 50; round++) {
    const sets = Array.from({ length: 8 }, () => BigInt(random.int(2 ** 12) & random.int(2 ** 12)));
    const unionOf = (chosen: number[]) => chosen.reduce((union, index) => union | sets[index], 0n);
    const choices = Array.from({ length: 256 }, (_, bits) =>
      [...sets.keys()].filter((index) => bits & (1 << index)),
    );
    const whole = choices.filter((chosen) => unionOf(chosen) === unionOf(choices[255]));
    const { chosen, isSmallest } = smallestCover(sets, 12, () => {});
    expect([unionOf(chosen), chosen.length, isSmallest]).toEqual([
      unionOf(choices[255]),
      Math.min(...whole.map(({ length }) => length)),
      true,
    ]);
  }
});

test.each([
  ["v115@vhFRQJUGJKJJvMJTNJGBJ", 1680],
  ["v115@vhFRQJPGJKJJGMJTNJ0BJ", 2240],
])("the setup %s has the cover that solution-finder's manual gives", (fumen, solved) => {
  expect(cover(fromFumen(fumen), "*p7")).toMatchObject({ solved, orders: 5040 });
});

test("what is too much is refused, and a search keeps its time", () => {
  expect(() => perfectClear(Grid.fromRows(new Array<string>(9).fill("#.........")), "T")).toThrow(
    "at most 8 lines",
  );
  let now = 0;
  const options = { timeMs: 1, clock: () => now++ };
  expect(() => perfectClear(new Grid(10, 4), "OSILTJZLTJZ", options)).toThrow(
    expect.objectContaining({ code: "budget" }),
  );
});
