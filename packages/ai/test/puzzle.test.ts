import fc from "fast-check";
import { expect, test } from "vitest";
import {
  beamSearch,
  fromRules,
  levelPlayer,
  perfectPlayer,
  playMatch,
  solve,
  solvePuzzle,
  solvePuzzleAsync,
  type Game,
} from "../src";
import { ConnectFour } from "./games";
import { sliding } from "./sliding";

const corridor = (cells: number, exit: number) =>
  fromRules({
    initial: 0,
    players: 1,
    turn: () => 0,
    moves: (at) => [at - 1, at + 1].filter((to) => to >= 0 && to < cells),
    next: (_, to) => to,
    outcome: (at) => (at === exit ? { winner: 0, scores: [7] } : null),
    key: (at) => at,
    evaluate: (at) => at,
  });

function outcomeAfter<Move>(game: Game<Move>, line: readonly Move[]) {
  for (const move of line) {
    expect(game.moves()).toContain(move);
    game.play(move);
  }
  const { outcome } = game;
  line.forEach(() => game.undo());
  return outcome;
}

/** Positions are numbers, and a move names the next. 0 and 1 are ends that this player has won, and 2 is a draw. */
const FIRST = 3;
const graphs = fc.integer({ min: 1, max: 9 }).chain((count) => {
  const position = fc.record({
    turn: fc.nat(1),
    moves: fc.array(fc.nat(FIRST + count - 1), { minLength: 1, maxLength: 3 }),
  });
  return fc.array(position, { minLength: count, maxLength: count });
});
type Graph = { turn: number; moves: number[] }[];

const gameOf = (graph: Graph, players: number, distance?: (at: number) => number) =>
  fromRules({
    initial: FIRST,
    players,
    turn: (at) => (at < FIRST ? 0 : graph[at - FIRST].turn % players),
    moves: (at) => graph[at - FIRST].moves,
    next: (_, to) => to,
    outcome: (at) => (at < FIRST ? { winner: at === 2 ? null : at } : null),
    key: (at) => at,
    distance,
  });

/** By plain minimax to growing depths: the plies within which `winner` can force its win from each position. */
function pliesToWin(graph: Graph, players: number, winner: number) {
  let plies = [0, 1, 2, ...graph].map((_, at) => (at === winner ? 0 : Infinity));
  for (let depth = 0; depth < graph.length; depth++) {
    const before = plies;
    const best = ({ turn, moves }: Graph[number]) =>
      (turn % players === winner ? Math.min : Math.max)(...moves.map((to) => before[to]));
    plies = [...before.slice(0, FIRST), ...graph.map((position) => 1 + best(position))];
  }
  return plies;
}

test("a puzzle's line is a shortest one, in any memory and with any distance that is not too large", () => {
  const limits = fc.constantFrom(0, 0.0005, 0.001, 1);
  const shares = fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(graphs, limits, shares, fc.constantFrom(1, 1, 2.5), (graph, maxMemoryMb, share, weight) => {
      const needed = pliesToWin(graph, 1, 0);
      const game = gameOf(graph, 1, (at) => share[at] && share[at] * needed[at]);
      const { line } = solvePuzzle(game, { maxMemoryMb, weight });
      expect(game.state).toBe(FIRST);
      expect(line === null).toBe(needed[FIRST] === Infinity);
      expect(line?.length ?? Infinity).toBeLessThanOrEqual(weight * needed[FIRST]);
      if (line) expect(outcomeAfter(game, line)).toEqual({ winner: 0 });
    }),
    { numRuns: 1000 },
  );
});

test("solve gives the value and the whole line of a game whose positions recur", () => {
  fc.assert(
    fc.property(graphs, fc.constantFrom(1, 2), (graph, players) => {
      const game = gameOf(graph, players);
      const plies = [0, 1].map((winner) => pliesToWin(graph, players, winner)[FIRST]);
      const winner = plies.findIndex(Number.isFinite);
      const solution = solve(game);
      const outcome = outcomeAfter(game, solution.line);
      if (winner < 0) return void expect([solution.value, outcome?.winner ?? null]).toEqual([0, null]);
      expect(solution).toMatchObject({ value: winner === game.turn ? 1 : -1, plies: plies[winner] });
      expect([solution.line.length, outcome]).toEqual([plies[winner], { winner }]);
    }),
    { numRuns: 60 },
  );
});

test("solve's line is whole where its table has cut the search short", () => {
  const game = sliding([1, 4, 2, 3, 5, 8, 6, 0, 7]);
  const { plies, line } = solve(game);
  expect([line.length, outcomeAfter(game, line)]).toEqual([plies, { winner: 0 }]);
});

test.each([
  [[8, 0, 6, 5, 4, 7, 2, 3, 1], 31],
  [[0, 2, 1, 3, 4, 5, 6, 7, 8], undefined],
])("the 8-puzzle %j takes %s moves", (tiles, moves) => {
  expect(solvePuzzle(sliding(tiles)).line?.length).toBe(moves);
});

test("without a distance, without a key, or in little memory, the line is as short", () => {
  const tiles = [1, 2, 5, 6, 3, 4, 7, 8, 0];
  const keyless = Object.assign(sliding(tiles), { key: undefined });
  const lines = [
    solvePuzzle(sliding(tiles, false)),
    solvePuzzle(keyless),
    solvePuzzle(sliding(tiles, false), { maxMemoryMb: 0.002 }),
  ];
  expect(lines.map(({ line }) => line?.length)).toEqual([8, 8, 8]);
});

test("a long corridor is solved by every exact search", () => {
  const game = corridor(201, 200);
  expect(solve(game)).toMatchObject({ value: 1, plies: 200, line: { length: 200 } });
  expect([solve(game, { goal: "score" }).value, perfectPlayer().choose(game)]).toEqual([7, 1]);
  expect(beamSearch(game)).toMatchObject({ solved: true, line: { length: 200 } });
  expect(solvePuzzle(corridor(30_001, 30_000)).line).toHaveLength(30_000);
});

test("a corridor without an exit is soon given up", () => {
  const game = corridor(3, 9);
  expect([solvePuzzle(game).line, solve(game).value]).toEqual([null, 0]);
  expect(beamSearch(game)).toMatchObject({ solved: false, line: [1, 2] });
  expect(() => solve(corridor(Infinity, -1), { tableSize: 1000 })).toThrow(
    "too many positions for tableSize",
  );
});

test("it keeps its budget, reports at the caller's position, and can be aborted", async () => {
  const tiles = [0, 2, 1, ...Array.from({ length: 13 }, (_, index) => index + 3)];
  const game = sliding(tiles);
  expect(() => solvePuzzle(game, { nodes: 500 })).toThrow("the budget ended after 500 nodes");
  for (const maxMemoryMb of [0, 9]) {
    const controller = new AbortController();
    const seen: number[][] = [];
    const onProgress = () => seen.push(game.state) === 2 && controller.abort();
    await expect(
      solvePuzzleAsync(game, { signal: controller.signal, onProgress, maxMemoryMb }),
    ).rejects.toHaveProperty("code", "aborted");
    expect([...seen, game.state]).toEqual([tiles, tiles, tiles]);
  }
});

test("a game for two is no puzzle", () => {
  expect(() => solvePuzzle(new ConnectFour())).toThrow("players: 1");
});

test("with scores, the whole line costs no second search", () => {
  const nim = fromRules({
    initial: { left: 801, turn: 0 },
    turn: ({ turn }) => turn,
    moves: ({ left }) => [1, 2, 3].filter((count) => count <= left),
    next: ({ left, turn }, count) => ({ left: left - count, turn: 1 - turn }),
    outcome: ({ left, turn }) => (left ? null : { winner: 1 - turn, scores: [turn, 1 - turn] }),
    key: ({ left, turn }) => 2 * left + turn,
  });
  const { line } = solve(nim, { goal: "score", nodes: 10_000 });
  expect(outcomeAfter(nim, line)?.winner).toBe(0);
});

test("in a puzzle, a level plays a shortest solution, and still answers where there is none", async () => {
  const ring = (goal: number) =>
    fromRules({
      initial: 0,
      players: 1,
      turn: () => 0,
      moves: () => [1, 99],
      next: (place, step) => (place + step) % 100,
      outcome: (place) => (place === goal ? { winner: 0 } : null),
      key: (place) => place,
      evaluate: () => 0,
    });
  const steps: unknown[] = [];
  await playMatch(ring(60), [levelPlayer("easy")], { onMove: (step) => void steps.push(step) });
  expect(steps).toEqual(new Array(40).fill(99));
  expect([1, 99]).toContain(await levelPlayer("easy").choose(ring(-1)));
});
