import fc from "fast-check";
import { expect, test } from "vitest";
import { beamSearch, fromRules, mcts, MctsTree, search, solve } from "../src";
import { ConnectFour, graphs, minimax, nim, scoreAfter, WIN } from "./games";

test("solve gives the value, distance and move of plain minimax, with any table", () => {
  fc.assert(
    fc.property(graphs, fc.constantFrom(2, 16, undefined), (game, tableSize) => {
      const score = minimax(game, game.turn);
      const { value, plies, move } = solve(game, { tableSize });
      expect([value, plies]).toEqual([Math.sign(score), score && WIN - Math.abs(score)]);
      expect([scoreAfter(game, move!, game.turn), game.state]).toEqual([score, 0]);
    }),
    { numRuns: 1000 },
  );
});

test("search agrees with minimax at its depth, and what it calls proven is true", () => {
  fc.assert(
    fc.property(graphs, fc.integer({ min: 1, max: 12 }), (game, depth) => {
      const { score, proven, line, move } = search(game, { depth });
      // With a table, a search may know more than its depth shows.
      if (!game.key) expect(score).toBe(minimax(game, game.turn, depth));
      if (proven) expect(Math.sign(score)).toBe(Math.sign(minimax(game, game.turn)));
      expect(line[0]).toEqual(move);
      for (const step of line) {
        expect(game.moves()).toContainEqual(step);
        game.play(step);
      }
    }),
    { numRuns: 1000 },
  );
});

test("given room, search proves the true value, and mcts every win and loss", () => {
  fc.assert(
    fc.property(graphs, (game) => {
      const score = minimax(game, game.turn);
      expect(search(game, { depth: 40 })).toMatchObject({ score, proven: true });
      const { value, proven, move } = mcts(game, { simulations: 100_000 });
      // To prove a draw takes every bad line to its end, which UCT is slow to do.
      expect(proven || score === 0).toBe(true);
      expect(value).toBeCloseTo(Math.sign(score), 1);
      expect(Math.sign(scoreAfter(game, move!, game.turn))).toBe(Math.sign(score));
    }),
    { numRuns: 300 },
  );
});

test("a finished game has no move, and a deep one does not exhaust the stack", () => {
  expect(solve(nim(0))).toEqual({ value: -1, plies: 0, move: null, line: [], nodes: 0 });
  expect([search(nim(0)).move, mcts(nim(0)).move]).toEqual([null, null]);
  expect(solve(nim(4001))).toMatchObject({ value: 1, plies: 2001, move: { take: 1 } });
});

test("solve throws when its budget ends or play can go on forever", () => {
  expect(() => solve(new ConnectFour(), { nodes: 1000 })).toThrow(
    expect.objectContaining({ code: "budget" }),
  );
  const circle = fromRules({
    initial: 0,
    moves: () => [1],
    next: (at) => 1 - at,
    turn: (at) => at,
    outcome: () => null,
  });
  expect(() => solve(circle)).toThrow(expect.objectContaining({ code: "endless" }));
});

test("mcts repeats for a seed, counts its visits, and keeps its tree", () => {
  const game = new ConnectFour();
  const tree = new MctsTree<number>();
  const visitsOf = ({ moves }: { moves: readonly { visits: number }[] }) =>
    moves.reduce((sum, { visits }) => sum + visits, 0);
  const first = mcts(game, { simulations: 2000, seed: 1, tree });
  expect([first, visitsOf(first)]).toEqual([mcts(game, { simulations: 2000, seed: 1 }), 2000]);
  expect(mcts(game, { simulations: 2000, seed: 2 })).not.toEqual(first);
  game.play(first.move!);
  tree.advance(first.move!);
  expect(visitsOf(mcts(game, { simulations: 100, tree }))).toBeGreaterThan(first.moves[0].visits);
});

test("mcts plays for the side to move among three players", () => {
  const game = nim(5, 3);
  game.play({ take: 2 });
  expect(mcts(game)).toMatchObject({ move: { take: 3 }, value: 1, proven: true });
});

test("a wider beam sees past a greedy first step", () => {
  const gains: Record<string, number> = { a: 5, b: 1, aa: 1, ab: 0, ba: 0, bb: 9 };
  const total = (path: string) => (gains[path[0]] ?? 0) + (path.length > 1 ? gains[path] : 0);
  const game = fromRules({
    initial: "",
    players: 1,
    moves: () => ["a", "b"],
    next: (path, move) => path + move,
    turn: () => 0,
    outcome: (path) => (path.length === 2 ? { winner: 0, scores: [total(path)] } : null),
    evaluate: total,
  });
  expect(beamSearch(game, { width: 1, goal: "score" })).toMatchObject({ line: ["a", "a"], score: 6 });
  expect(beamSearch(game, { width: 2, goal: "score" })).toMatchObject({ line: ["b", "b"], score: 10 });
});

test("to mcts, a game that is always drawn is worth 0 long before that is proven", () => {
  const game = fromRules({
    initial: 0,
    moves: () => [0, 1, 2],
    next: (plies) => plies + 1,
    turn: (plies) => plies % 2,
    outcome: (plies) => (plies === 30 ? { winner: null } : null),
  });
  expect(mcts(game, { simulations: 200 })).toMatchObject({ value: 0, proven: false });
});

test("two ways to one position take one place in the beam", () => {
  const worth: Record<string, number> = { start: 0, same: 5, other: 1, sameEnd: 6, otherEnd: 10 };
  const game = fromRules({
    initial: "start",
    players: 1,
    moves: (at) => (at === "start" ? ["same", "same", "other"] : [`${at}End`]),
    next: (_, to) => to,
    turn: () => 0,
    outcome: (at) => (at.endsWith("End") ? { winner: 0, scores: [worth[at]] } : null),
    evaluate: (at) => worth[at],
    key: (at) => at,
  });
  expect(beamSearch(game, { width: 2, goal: "score" }).score).toBe(10);
});
