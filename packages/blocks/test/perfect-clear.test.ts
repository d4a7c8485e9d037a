import { Grid, Random } from "@games/grid";
import { expect, test } from "vitest";
import { runSource } from "../../../scripts/test/run-source";
import { Blocks, PIECES, rulesets, type Piece, type RulesetName } from "../src";
import { perfectClear, type PerfectClearStep } from "../src/bots";
import { bagOrders } from "../src/bots/perfect-clear/bag-orders";
import { fromFumen, toFumen } from "../src/fumen";
import { filled, silhouetteOf, sorted, ticksUntil } from "./helpers";
import { plainPlacements } from "./reference";

const OPENER = Grid.fromRows(["###.....##", "###....###", "###...####", "###....###"]);
const OPENER_WITH_I = Grid.fromRows(["####....##", "####...###", "####..####", "####...###"]);

const command = (...args: string[]) => runSource("packages/blocks/src/bin.ts", ["perfect-clear", ...args]);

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
    for (const queue of bagOrders(PIECES, 4)) {
      const steps = perfectClear(stack, queue, { hold });
      if (steps) expectToEmpty(new Blocks({ stack, queue, hold }), steps);
      solved += Number(steps !== null);
    }
    expect(solved).toBe(count);
    const { stdout } = command(toFumen([{ stack }]), ...(hold ? ["--hold", hold] : []), "--json");
    expect(JSON.parse(stdout)).toMatchObject({ solved: count, orders: 840 });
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

test("the command gives each solution as a full page of a fumen", () => {
  const { stdout } = command(toFumen([{ stack: OPENER }]), "t,i,l,j", "--hold", "I");
  const pages = fromFumen(stdout.trim().split("\n")[1]);
  expect(stdout).toContain(`${pages.length} solutions`);
  expect(pages.map(({ stack }) => filled(stack))).toEqual(pages.map(() => 40));
  expect(command(toFumen([{ stack: OPENER }]), "OOOOO").stdout).toBe(
    "There is no perfect clear with OOOOO.\n",
  );
});

test("what is too much is refused, and a search keeps its time", () => {
  expect(() => perfectClear(Grid.fromRows(new Array<string>(9).fill("#.........")), "T")).toThrow(
    "at most 8 lines",
  );
  expect(() => bagOrders(PIECES, 10)).toThrow("give the first of them as the queue");
  let now = 0;
  const options = { timeMs: 1, clock: () => now++ };
  expect(() => perfectClear(new Grid(10, 4), "OSILTJZLTJZ", options)).toThrow(
    expect.objectContaining({ code: "budget" }),
  );
});
