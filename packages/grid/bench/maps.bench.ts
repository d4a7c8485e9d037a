// Paths beside PathFinding.js and l1-path-finder, and sight beside rot.js. docs/performance.md has the method.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { findPath, Grid, visibleFrom, type Point } from "@games/grid";
import { FOV } from "rot-js";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";
import { MAP_NAMES, movingAiMap } from "../test/moving-ai";

interface Finder {
  findPath(...args: [x: number, y: number, x: number, y: number, grid: unknown]): number[][];
}

interface PathFinding {
  Grid: new (rows: number[][]) => { clone(): unknown };
  AStarFinder: new (options: object) => Finder;
  JumpPointFinder: new (options: object) => Finder;
  DiagonalMovement: { OnlyWhenNoObstacles: number };
  Heuristic: { octile: unknown };
  Util: { pathLength(path: number[][]): number };
}

type Planner = (cells: unknown) => {
  search(x: number, y: number, toX: number, toY: number, path: number[]): number;
};

const require = createRequire(import.meta.url);
const peer = require("pathfinding") as PathFinding;
const plannerFor = require("l1-path-finder") as Planner;
const ndarray = require("ndarray") as (cells: Uint8Array, shape: number[], strides: number[]) => unknown;

const RUNS = 8;
const MS = 1000;
const maps = MAP_NAMES.map((name) => {
  const { rows, problems } = movingAiMap(name);
  return { name, rows, problems, grid: new Grid(rows[0].length, rows.length, rows.flat()) };
});
type Problems = (typeof maps)[number]["problems"];

const geometricMean = (ratios: number[]): number =>
  ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);

/** The best of some runs, in milliseconds a problem. */
function msOf(problems: Problems, solve: (from: Point, to: Point) => unknown): number {
  return (
    (MS * timed(() => problems.forEach(({ from, to }) => solve(from, to)), RUNS).seconds) / problems.length
  );
}

/** It needs a fresh clone of its grid for each path, which is not timed. */
function peerMsOf(Kind: PathFinding["AStarFinder"], rows: number[][], problems: Problems): number {
  const finder = new Kind({
    diagonalMovement: peer.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: peer.Heuristic.octile,
  });
  const grid = new peer.Grid(rows);
  const times = problems.map(({ from, to, length }) => {
    const clone = grid.clone();
    const { result, seconds } = timed(() => finder.findPath(...from, ...to, clone));
    assert(Math.abs(peer.Util.pathLength(result) - length) < 0.01);
    return MS * seconds;
  });
  return times.reduce((sum, time) => sum + time) / times.length;
}

function compareDiagonalPaths(): void {
  printHeader("Map", "PathFinding.js A*, ms", "Its jump point search, ms", "Ours, ms", "Ratio");
  const ratios = maps.map(({ name, rows, problems, grid }) => {
    const ours = msOf(problems, (from, to) => findPath(grid, from, to, { adjacency: "diagonal" }));
    const theirs = [peer.AStarFinder, peer.JumpPointFinder].map((Kind) => peerMsOf(Kind, rows, problems));
    printRow(name, ...theirs, ours, Math.min(...theirs) / ours);
    return Math.min(...theirs) / ours;
  });
  printRow("Geometric mean", "", "", "", geometricMean(ratios));
}

function compareOrthogonalPaths(): void {
  printHeader("Map", "l1-path-finder's preparation, ms", "Its path, ms", "Ours, ms");
  for (const { name, problems, grid } of maps) {
    const cells = ndarray(grid.cells, [grid.width, grid.height], [1, grid.width]);
    const { result: planner, seconds } = timed(() => plannerFor(cells));
    for (const { from, to } of problems)
      assert.equal(findPath(grid, from, to)?.cost, planner.search(...from, ...to, []));
    const theirs = msOf(problems, (from, to) => planner.search(...from, ...to, []));
    printRow(
      name,
      MS * seconds,
      theirs,
      msOf(problems, (from, to) => findPath(grid, from, to)),
    );
  }
}

/** As ours does, rot.js marks what it sees in a new array. Neither of its methods is symmetric. */
function compareSight(): void {
  printHeader("rot.js's method", "Radius", ...MAP_NAMES, "Geometric mean");
  for (const method of ["PreciseShadowcasting", "RecursiveShadowcasting"] as const) {
    for (const radius of [8, 30, 100]) {
      const ratios = maps.map(({ problems, grid }) => {
        const { width, height, cells } = grid;
        const view = new FOV[method](
          (x, y) => x >= 0 && y >= 0 && x < width && y < height && !cells[y * width + x],
        );
        const theirs = msOf(problems, (eye) => {
          const seen = new Uint8Array(cells.length);
          view.compute(...eye, radius, (x, y) => (seen[y * width + x] = 1));
        });
        return theirs / msOf(problems, (eye) => visibleFrom(grid, eye, { radius }));
      });
      printRow(method, radius, ...ratios, geometricMean(ratios));
    }
  }
}

for (const compare of [compareSight, compareOrthogonalPaths, compareDiagonalPaths]) {
  compare();
  console.log();
}
