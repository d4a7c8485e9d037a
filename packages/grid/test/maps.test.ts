import fc from "fast-check";
import { expect, test } from "vitest";
import {
  distances,
  findPath,
  Grid,
  Random,
  regions,
  visibleFrom,
  type Adjacency,
  type PathOptions,
  type Point,
} from "../src";

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const STEPS = {
  orthogonal: SIDES,
  hex: [...SIDES, [1, -1], [-1, 1]],
  diagonal: [...SIDES, [1, -1], [-1, 1], [1, 1], [-1, -1]],
};

/** The cell that a step leads to, or -1. */
function plainStep({ width, height }: Grid, cell: number, [dx, dy]: number[], wrap = false) {
  const x = (cell % width) + dx;
  const y = Math.floor(cell / width) + dy;
  if (wrap) return ((y + height) % height) * width + ((x + width) % width);
  return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}

function plainSteps(grid: Grid, cell: number, { adjacency = "orthogonal", wrap, costs = [1] }: PathOptions) {
  const costOf = (step: number[]) => costs[grid.cells[plainStep(grid, cell, step, wrap)]] ?? Infinity;
  return STEPS[adjacency].map(([dx, dy]) => {
    const isDiagonal = adjacency === "diagonal" && dx && dy;
    const isBlocked = isDiagonal && costOf([dx, 0]) + costOf([0, dy]) === Infinity;
    const cost = isBlocked ? Infinity : costOf([dx, dy]) * (isDiagonal ? Math.SQRT2 : 1);
    return { to: plainStep(grid, cell, [dx, dy], wrap), cost };
  });
}

function plainDijkstra(grid: Grid, sources: number[], options: PathOptions) {
  const costs = Array.from(grid.cells, (_, cell) => (sources.includes(cell) ? 0 : Infinity));
  const open = new Set(sources);
  while (open.size) {
    const cell = [...open].reduce((a, b) => (costs[b] < costs[a] ? b : a));
    open.delete(cell);
    for (const { to, cost } of plainSteps(grid, cell, options)) {
      if (!(costs[cell] + cost < costs[to])) continue;
      costs[to] = costs[cell] + cost;
      open.add(to);
    }
  }
  return costs;
}

const pointOf = ({ width }: Grid, cell: number): Point => [cell % width, Math.floor(cell / width)];
const rounded = (cost: number) => Number(cost.toFixed(7));

function randomGrid(width: number, height: number, density: number, seed: number) {
  const random = new Random(seed);
  const cells = Array.from({ length: width * height }, () =>
    random.float() < density ? 1 + random.int(3) : 0,
  );
  return new Grid(width, height, cells);
}

const side = fc.integer({ min: 1, max: 14 });
const density = fc.constantFrom(0.01, 0.1, 0.25, 0.45);
const grids = fc.tuple(side, side, density, fc.nat()).map((args) => randomGrid(...args));
/** Long enough for a jump to be cut short. */
const strips = fc
  .tuple(fc.boolean(), side, fc.nat())
  .map(([isWide, short, seed]) => randomGrid(isWide ? 230 : short, isWide ? short : 230, 0.004, seed));
const costs = fc.constantFrom(undefined, [2, null, 2], [1, 5, null, 0.5], [3, 0, 1], [0]);

function expectCheapest(grid: Grid, picks: number[], options: PathOptions) {
  const [start, ...goals] = picks.map((pick) => pick % grid.cells.length);
  const expected = plainDijkstra(grid, [start], options);
  for (const goal of goals) {
    const path = findPath(grid, pointOf(grid, start), pointOf(grid, goal), options);
    expect(rounded(path?.cost ?? Infinity)).toBe(rounded(expected[goal]));
    if (!path) continue;
    const cells = path.points.map(([x, y]) => y * grid.width + x);
    const stepCosts = cells.slice(1).map((cell, before) => {
      const steps = plainSteps(grid, cells[before], options).filter(({ to }) => to === cell);
      return Math.min(...steps.map(({ cost }) => cost));
    });
    const total = stepCosts.reduce((sum, cost) => sum + cost, 0);
    expect([cells[0], cells.at(-1), rounded(total)]).toEqual([start, goal, rounded(path.cost)]);
  }
}

const picks = fc.array(fc.noBias(fc.nat()), { minLength: 8, maxLength: 8 });
const TOPOLOGIES = (["orthogonal", "diagonal", "hex"] as Adjacency[]).flatMap((adjacency) =>
  [false, true].map((wrap) => ({ adjacency, wrap })),
);

test.each(TOPOLOGIES)("a path is as cheap as a plain Dijkstra's, and can be walked: %j", (topology) => {
  fc.assert(
    fc.property(grids, picks, costs, (grid, cells, costs) =>
      expectCheapest(grid, cells, { ...topology, costs }),
    ),
    { numRuns: 150 },
  );
});

test.each(["orthogonal", "diagonal"] as const)(
  "%s jumps across open ground find the cheapest path",
  (adjacency) => {
    fc.assert(
      fc.property(strips, picks, (grid, cells) => expectCheapest(grid, cells, { adjacency })),
      { numRuns: 15 },
    );
    expectCheapest(randomGrid(130, 130, 0.001, 1), [0, 16_899, 16_800, 9000, 129], { adjacency });
  },
);

test.each(TOPOLOGIES)("distances are a plain Dijkstra's: %j", (topology) => {
  fc.assert(
    fc.property(grids, fc.array(fc.nat(), { maxLength: 3 }), costs, (grid, picked, costs) => {
      const sources = picked.map((pick) => pick % grid.cells.length);
      const found = distances(
        grid,
        sources.map((cell) => pointOf(grid, cell)),
        { ...topology, costs },
      );
      expect(Array.from(found, rounded)).toEqual(
        plainDijkstra(grid, sources, { ...topology, costs }).map(rounded),
      );
    }),
    { numRuns: 60 },
  );
});

test.each(TOPOLOGIES)(
  "regions are a plain flood fill's, through the cells that neighbors lists: %j",
  (topology) => {
    fc.assert(
      fc.property(grids, (grid) => {
        const around = (cell: number) =>
          STEPS[topology.adjacency].map((step) => plainStep(grid, cell, step, topology.wrap));
        const labels = Array.from(grid.cells, () => -1);
        let count = 0;
        const fill = (cell: number, value: number) => {
          if (labels[cell] !== -1 || grid.cells[cell] !== value) return;
          labels[cell] = count;
          for (const next of around(cell)) fill(next, value);
        };
        grid.cells.forEach((value, cell) => {
          const listed = grid.neighbors(...pointOf(grid, cell), topology).map(([x, y]) => y * grid.width + x);
          expect(listed.sort()).toEqual(
            [...new Set(around(cell))].filter((to) => to >= 0 && to !== cell).sort(),
          );
          if (labels[cell] !== -1) return;
          fill(cell, value);
          count++;
        });
        expect(regions(grid, topology)).toEqual({ count, labels: Int32Array.from(labels) });
      }),
      { numRuns: 25 },
    );
  },
);

test.each(TOPOLOGIES.filter(({ adjacency }) => adjacency !== "diagonal"))(
  "sight between empty cells is symmetric: %j",
  (topology) => {
    fc.assert(
      fc.property(grids, fc.constantFrom(undefined, 2.5, 5), (grid, radius) => {
        const floors = [...grid.cells.keys()].filter((cell) => !grid.cells[cell]);
        const views = floors.map(
          (cell) => visibleFrom(grid, pointOf(grid, cell), { ...topology, radius }).cells,
        );
        const oneSided = floors.filter((a, i) => floors.some((b, j) => views[i][b] !== views[j][a]));
        expect(oneSided).toEqual([]);
      }),
      { numRuns: 40 },
    );
  },
);

test("an empty cell is seen just if no wall lies on the line between the centers", () => {
  // On each row that it crosses, the line must lie within an empty cell. Lines that graze an edge may go either way.
  fc.assert(
    fc.property(grids, fc.nat(), (grid, pick) => {
      const [eyeX, eyeY] = pointOf(grid, pick % grid.cells.length);
      const seen = visibleFrom(grid, [eyeX, eyeY]);
      grid.cells.forEach((value, cell) => {
        const [x, y] = pointOf(grid, cell);
        const rows = Math.max(Math.abs(x - eyeX), Math.abs(y - eyeY));
        const crossings = Array.from({ length: Math.max(0, rows - 1) }, (_, row) => [
          eyeX + ((x - eyeX) * (row + 1)) / rows,
          eyeY + ((y - eyeY) * (row + 1)) / rows,
        ]);
        if (value || crossings.flat().some((at) => at % 1 === 0.5)) return;
        const isClear = crossings.every(([atX, atY]) => !grid.get(Math.round(atX), Math.round(atY)));
        expect(seen.cells[cell]).toBe(Number(isClear));
      });
    }),
  );
});

test("a room's walls are seen, and nothing behind them or beyond the radius", () => {
  const house = Grid.fromRows(["#####..", "#...#..", "#...#..", "#####.."]);
  expect(visibleFrom(house, [1, 1]).toRows()).toEqual(Array(4).fill("#####.."));
  const count = (options: object) =>
    visibleFrom(new Grid(9, 9), [4, 4], options).cells.filter(Boolean).length;
  expect(
    [{ radius: 0 }, { radius: 2 }, { radius: 2, adjacency: "hex" }, { adjacency: "hex" }].map(count),
  ).toEqual([1, 13, 19, 81]);
  expect(visibleFrom(Grid.fromRows([".#..."]), [0, 0], { wrap: true }).toRows()).toEqual(["##.##"]);
});

test("a short path on a huge map reads few cells", () => {
  let reads = 0;
  const cells = new Proxy(new Uint8Array(4000 * 4000), {
    get: (target, name) => (reads++, Reflect.get(target, name) as unknown),
  });
  for (const topology of TOPOLOGIES)
    expect(findPath({ width: 4000, height: 4000, cells }, [2000, 2000], [2010, 2000], topology)?.cost).toBe(
      10,
    );
  expect(
    findPath({ width: 4000, height: 4000, cells }, [2000, 2000], [2005, 2005], { costs: [0] })?.cost,
  ).toBe(0);
  expect(reads).toBeLessThan(20_000);
});

test("a map may change between calls", () => {
  const map = new Grid(3, 1);
  expect(findPath(map, [0, 0], [2, 0])?.cost).toBe(2);
  map.set(1, 0, 1);
  expect(findPath(map, [0, 0], [2, 0])).toBeNull();
});

test("a place off the map and a negative cost are refused", () => {
  expect(() => findPath(new Grid(3, 1), [0, 0], [3, 0])).toThrow("the goal, 3,0, is not in the 3x1 grid");
  expect(() => distances(new Grid(3, 1), [[0, 0]], { costs: [-1] })).toThrow(
    "each of costs must be a number of at least 0",
  );
});
