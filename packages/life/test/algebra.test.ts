import { Random } from "@games/grid";
import { expect, test } from "vitest";
import { catalog, Life, type CombineOperation } from "../src";
import { cellsOf, type Cells } from "./reference";

const rule = "345/2/4";
const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);
const FAR = 2n ** 70n;

function randomCells(random: Random, count: number, side: number) {
  const place = () => random.int(side) - (side >> 1);
  return Array.from({ length: count }, () => [place(), place(), 1 + random.int(3)]);
}

const plain = (cells: number[][]): Cells => new Map(cells.map(([x, y, state]) => [`${x},${y}`, state]));
const listed = (cells: Cells) => [...cells].map(([key, state]) => [...key.split(",").map(Number), state]);
const randomArea = (random: Random) => ({
  x: random.int(60) - 50,
  y: random.int(60) - 50,
  width: random.int(70),
  height: random.int(70),
});

/** The same cells, in a tree with another center. */
function offCenter(cells: number[][], random: Random) {
  const dx = random.int(99);
  const dy = random.int(99);
  const life = Life.fromCells(
    cells.map(([x, y, state]) => [x - dx, y - dy, state]),
    { rule },
  );
  life.shift(dx, dy);
  return life;
}

test("fromCells takes numbers and bigints at any distance, and the last state of a place counts", () => {
  const life = Life.fromCells(
    [
      [FAR, -FAR],
      [0, 0, 2],
      [0, 0, 1],
      [5, 5],
      [5, 5, 0],
    ],
    { rule },
  );
  expect([...life.cells()]).toEqual([
    [FAR, -FAR, 1],
    [0n, 0n, 1],
  ]);
  expect(Life.fromCells(life.cells()).equals(life)).toBe(true);
  expect([Life.fromCells([]).bounds, life.canUndo]).toEqual([null, false]);
  life.step(5);
  life.goTo(0);
  expect(life.population).toBe(2n);
  expect(() => Life.fromCells([[0, 0, 2]])).toThrow("a state");
  expect(() => Life.fromCells([[9, 0]], { rule: "B3/S23:T4,4" })).toThrow("do not lie inside");
});

const PLAINLY: Record<CombineOperation, (ours: number, theirs: number) => number> = {
  or: (ours, theirs) => theirs || ours,
  and: (ours, theirs) => theirs && ours,
  xor: (ours, theirs) => (ours && theirs ? 0 : ours || theirs),
  without: (ours, theirs) => (theirs ? 0 : ours),
};

test.each(SEEDS)("combine, crop and equals agree with plain sets of cells (seed %i)", (seed) => {
  const random = new Random(seed);
  const [ours, theirs] = [0, 1].map(() =>
    plain(randomCells(random, random.pick([0, 9, 900]), random.pick([20, 90]))),
  );
  const other = offCenter(listed(theirs), random);
  for (const [operation, next] of Object.entries(PLAINLY)) {
    const life = offCenter(listed(ours), random);
    life.combine(other, operation as CombineOperation);
    const places = [...ours.keys(), ...theirs.keys()];
    const states = places.map((key) => [key, next(ours.get(key) ?? 0, theirs.get(key) ?? 0)] as const);
    expect(cellsOf(life)).toEqual(new Map(states.filter(([, state]) => state)));
  }
  expect(other.equals(offCenter(listed(theirs), random))).toBe(true);
  const area = randomArea(random);
  const isInside = ([x, y]: number[]) =>
    x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
  const cropped = other.clone();
  cropped.crop(area);
  expect(cellsOf(cropped)).toEqual(plain(listed(theirs).filter(isInside)));
  expect(cropped.equals(other)).toBe(listed(theirs).every(isInside));
});

test("equals tells states and places apart, but not rules or generations", () => {
  const life = Life.fromCells([[1, 1]]);
  expect(life.equals(Life.fromCells([[1, 1]], { rule, generation: 7 }))).toBe(true);
  expect(life.equals(Life.fromCells([[1, 1, 3]], { rule }))).toBe(false);
  expect(life.equals(Life.fromCells([[1, 2]]))).toBe(false);
});

test.each(SEEDS)("find agrees with trying every place (seed %i)", (seed) => {
  const random = new Random(seed);
  const wanted = Life.fromCells(randomCells(random, 1 + random.int(4), random.pick([3, 15, 40])), { rule });
  const life = offCenter(randomCells(random, 150, 120), random);
  for (let copies = 0; copies < 12; copies++) life.paste(wanted, random.int(100) - 50, random.int(100) - 50);
  const cells = cellsOf(life);
  const corner = wanted.bounds!;
  const shape = [...wanted.cells()].map(([x, y, state]) => [
    Number(x - corner.x),
    Number(y - corner.y),
    state,
  ]);
  const own = plain(shape);
  const standsAt = (left: number, top: number) =>
    shape.every(([x, y]) =>
      [-1, 0, 1].every((dy) =>
        [-1, 0, 1].every(
          (dx) => cells.get(`${left + x + dx},${top + y + dy}`) === own.get(`${x + dx},${y + dy}`),
        ),
      ),
    );
  const expected = [];
  for (let y = -65; y < 65; y++)
    for (let x = -65; x < 65; x++) if (standsAt(x, y)) expected.push({ x: BigInt(x), y: BigInt(y) });
  expect(expected.length).toBeGreaterThan(0);
  expect(life.find(wanted)).toEqual(expected);
});

test("the algebra follows the nodes of a pattern of 2^60 blocks, not its cells", () => {
  const life = Life.from(catalog.block);
  for (let doubling = 0n; doubling < 60n; doubling++) {
    const other = life.clone();
    const distance = 8n << (doubling / 2n);
    other.shift(doubling % 2n ? distance : 0, doubling % 2n ? 0 : distance);
    life.combine(other, "or");
  }
  life.paste(catalog.glider, -FAR, FAR);
  expect(life.population).toBe(2n ** 62n + 5n);
  expect(life.find(catalog.glider)).toEqual([{ x: -FAR, y: FAR }]);
  expect(() => life.find(catalog.block)).toThrow("more than 2^22 matches");
  expect(life.undo() && life.undo() && life.population).toBe(2n ** 61n);
});

test("a clipping keeps its margins, and may replace what it is pasted on", () => {
  const life = Life.fromCells([
    [1, 1],
    [10, 0],
    [20, 0],
  ]);
  const clipping = life.cut({ x: 0, y: 0, width: 3, height: 3 });
  life.paste(clipping, 10, 0);
  life.paste(clipping, 20, 0, { replace: true });
  expect([...cellsOf(life).keys()]).toEqual(["10,0", "11,1", "21,1"]);
});

test.each([
  { rule: "B3/S23:T9,9" },
  { rule: "LifeHistory", keepMarks: true },
  { rule: "R2,C0,M1,S2..3,B3..3,NM:P30,30" },
])("a clipping has its pattern's states under %o", (options) => {
  const life = Life.fromCells([], options);
  life.set(3, 3, life.states - 1);
  life.paste(life.cut({ x: -9, y: -9, width: 20, height: 20 }), -10, -10);
  expect([...life.cells()]).toEqual([[2n, 2n, life.states - 1]]);
});

test.each(SEEDS)("undo goes back through any edits and steps, and redo forward again (seed %i)", (seed) => {
  const random = new Random(seed);
  const some = () => offCenter(randomCells(random, 60, 30), random);
  const life = Life.from(some());
  const place = () => random.int(40) - 20;
  const edits = [
    () => life.set(place(), place(), random.int(4)),
    () => life.clear(random.int(9) ? randomArea(random) : undefined),
    () => life.crop(randomArea(random)),
    () => life.shift(place(), place()),
    () => life.rotate(),
    () => life.flip(),
    () => life.combine(some(), random.pick(["or", "xor", "without"])),
    () => life.paste(some().copy(randomArea(random)), place(), place(), { replace: random.int(2) === 1 }),
  ];
  const state = () => [life.generation, cellsOf(life)];
  const history = Array.from({ length: 10 }, () => {
    life.step(random.pick([0, 0, 2]));
    const before = state();
    random.pick(edits)();
    return { before, after: state() };
  });
  life.step(random.int(3));
  for (const { before } of history.toReversed()) expect([life.undo(), state()]).toEqual([true, before]);
  expect([life.canUndo, life.undo()]).toEqual([false, false]);
  life.step(random.int(3));
  for (const { after } of history) expect([life.redo(), state()]).toEqual([true, after]);
  expect([life.canRedo, life.redo()]).toEqual([false, false]);
});

test("joined edits are taken back together, and a new edit or going back ends what could be redone", () => {
  const life = Life.from(catalog.block);
  const counts: bigint[] = [];
  for (const x of [9, 10, 10, 11]) life.set(x, 9);
  life.joinEdits(3);
  for (const move of ["undo", "redo", "undo", "undo", "redo"] as const)
    counts.push(life[move]() ? life.population : 0n);
  expect(counts).toEqual([5n, 7n, 5n, 4n, 5n]);
  life.step(2);
  life.set(20, 20);
  expect(life.canRedo).toBe(false);
  life.goTo(1);
  life.undo();
  expect([life.generation, life.population, life.canUndo]).toEqual([0n, 4n, false]);
});

test("an edit that is refused leaves nothing to undo, and old edits are forgotten before memory runs out", () => {
  const life = Life.fromCells([[0, 0]], { rule: "B3/S23:P8,8", maxMemoryMb: 1 });
  expect(() => life.shift(9, 0)).toThrow("do not lie inside");
  expect(life.canUndo).toBe(false);
  for (let edit = 0; edit < 1000; edit++) life.set(1, 1, edit % 2);
  let undone = 0;
  while (life.undo()) undone++;
  expect(undone).toBeGreaterThan(20);
  expect(undone).toBeLessThan(1000);
});

test.each(["x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!", "x = 3, y = 3, rule = LifeHistory\nBA$2BA$3A!"])(
  "a pattern equals the text that it was opened from: %j",
  (text) => {
    const life = Life.from(text);
    expect(life.equals(text)).toBe(true);
    life.combine(text, "xor");
    expect(life.population).toBe(0n);
  },
);

test("going back forgets an edit that was taken back, too", () => {
  const life = Life.from(catalog.block);
  life.step(10);
  life.set(50, 50);
  life.undo();
  life.goTo(2);
  expect([life.redo(), life.generation]).toEqual([false, 2n]);
});
