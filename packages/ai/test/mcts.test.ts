import { Random } from "@games/grid";
import { describe, expect, test } from "vitest";
import {
  fromRules,
  levelPlayer,
  mcts,
  mctsAsync,
  mctsPlayer,
  MctsTree,
  playChance,
  type Evaluation,
  type Game,
} from "../src";
import { finish, Meter } from "@games/grid/internal/budget";
import { MoveSlots } from "../src/mcts/move-slots";
import { Search } from "../src/mcts/search";
import { Tree } from "../src/mcts/tree";
import { Hex } from "./boards/hex";
import { Kalah } from "./boards/kalah";
import { expectiminimax, gameOf, pig, randomPlaces } from "./chance-games";
import { hearts } from "./hearts";

/** Both players add digits for 40 moves. It is a draw, so only an evaluator can tell the moves apart. */
const digits = () =>
  fromRules<number[], number>({
    initial: [],
    turn: (played) => played.length % 2,
    moves: () => [0, 1, 2, 3, 4],
    next: (played, move) => [...played, move],
    outcome: (played) => (played.length < 40 ? null : { winner: null }),
  });
type Digits = ReturnType<typeof digits>;
const likesThree = (played: number[]): Evaluation => ({
  values: played[0] === 3 ? [0.5, -0.5] : [-0.5, 0.5],
});
const inBatches = (evaluate: (inputs: number[][]) => Evaluation[] | Promise<Evaluation[]>) => ({
  batchSize: 8,
  encode: (game: Digits) => game.state,
  evaluate,
});
const visitsOf = ({ moves }: { moves: readonly { visits: number }[] }) =>
  moves.reduce((sum, { visits }) => sum + visits, 0);

describe("an evaluator", () => {
  test("gives values in place of playouts, for each player or for the side to move", () => {
    const byPlayer = mcts(digits(), { simulations: 200, evaluator: (game) => likesThree(game.state) });
    const byMover = mcts(digits(), {
      simulations: 200,
      evaluator: (game) => ({ value: likesThree(game.state).values![game.turn] }),
    });
    expect(byPlayer).toMatchObject({ move: 3, value: 0.5, simulations: 200 });
    expect(byMover).toEqual(byPlayer);
  });

  test.each([{}, { value: 0 }])("steers the search by priors on any scale, beside %j", (rest) => {
    const { moves } = mcts(digits(), {
      simulations: 100,
      evaluator: () => ({ ...rest, priors: [1, 1, 50, 1, 0] }),
    });
    expect(moves[0].move).toBe(2);
    expect(moves[0].visits).toBeGreaterThan(2 * moves[1].visits);
  });

  test("with bad priors is overruled by its values", () => {
    const evaluator = (game: Digits) => ({ ...likesThree(game.state), priors: [9, 9, 9, 1, 9] });
    expect(mcts(digits(), { simulations: 1000, evaluator }).move).toBe(3);
  });

  test("of batches gets different positions, and may answer with a promise", async () => {
    const batches: number[][][] = [];
    const evaluate = (inputs: number[][]) => (batches.push(inputs), inputs.map(likesThree));
    const clock = () => 0;
    const result = mcts(digits(), { simulations: 200, clock, evaluator: inBatches(evaluate) });
    expect([result.move, result.value, result.simulations, visitsOf(result)]).toEqual([3, 0.5, 200, 200]);
    expect(Math.max(...batches.map(({ length }) => length))).toBe(8);
    expect(batches.length).toBeLessThan(40);
    expect(new Set(batches.flat().map(String)).size).toBe(batches.flat().length);

    const later = inBatches((inputs) => Promise.resolve(inputs.map(likesThree)));
    expect(await mctsAsync(digits(), { simulations: 200, clock, evaluator: later })).toEqual(result);
    expect(() => mcts(digits(), { evaluator: later })).toThrow("use mctsAsync");
  });

  test("that fails or never answers leaves a kept tree true", async () => {
    const tree = new MctsTree<number>();
    let calls = 0;
    const failing = inBatches((inputs) =>
      ++calls < 4 ? inputs.map(likesThree) : Promise.reject(new Error("no GPU")),
    );
    await expect(mctsAsync(digits(), { tree, evaluator: failing })).rejects.toThrow("no GPU");
    const stuck = inBatches(() => new Promise(() => undefined));
    const result = await mctsAsync(digits(), {
      tree,
      evaluator: stuck,
      signal: AbortSignal.timeout(10),
      bestOnAbort: true,
    });
    expect(result.simulations).toBe(0);
    expect(result.moves.map(({ value }) => value)).toEqual([0.5, -0.5, -0.5, -0.5, -0.5]);
  });

  test("is never shown the real game of secrets", async () => {
    const game = hearts({ seed: "1" });
    game.play(0);
    const shown = new Set<unknown>();
    const evaluator = (world: Game<unknown>) => (shown.add(world), { value: 0 });
    await mctsPlayer({ simulations: 20, evaluator }).choose(game);
    expect([shown.size, shown.has(game)]).toEqual([21, false]);
  });

  test.each([
    [{ value: 2 }, "from -1 to 1"],
    [{ values: [0] }, "2, one for each player"],
    [{ valeu: 0 }, '"valeu" is not known'],
    [{ priors: [1] }, "5, one for each move"],
    [{ priors: [1, 1, 1, 1, -1] }, "each prior"],
    [Promise.resolve({}), "only an evaluator of batches"],
    [undefined, "an evaluation"],
  ])("that gives %j is told what is wrong", (evaluation, message) => {
    const game = digits();
    expect(() => mcts(game, { evaluator: () => evaluation as Evaluation })).toThrow(message);
    expect(game.state).toEqual([]);
  });
});

describe("a kept tree", () => {
  test.each(["win", "score"] as const)("lasts through chance's moves, for the goal %s", (goal) => {
    const game = pig(30);
    const scored = {
      ...game,
      get turn() {
        return game.turn;
      },
      get outcome() {
        return game.outcome && { ...game.outcome, scores: game.state.banked };
      },
    };
    const tree = new MctsTree<number | string>();
    mcts(scored, { simulations: 600, tree, goal });
    game.play("roll");
    for (const move of ["roll", ...playChance(game, new Random(1))]) tree.advance(move);
    expect(visitsOf(mcts(scored, { simulations: 0, tree, goal }))).toBeGreaterThan(90);
  });

  test("is dropped for another goal", () => {
    const tree = new MctsTree<number>();
    mcts(new Kalah(), { simulations: 50, tree, goal: "score" });
    expect(visitsOf(mcts(new Kalah(), { simulations: 5, tree }))).toBe(5);
  });

  test("of a game with secrets is found again by what its seat knows, and is hidden from the other seats", () => {
    const game = hearts({ seed: "2" });
    while (game.state.played.length < 40) game.play(game.moves()[0]);
    const tree = new MctsTree<number>();
    const { turn } = game;
    game.play(mcts(game, { simulations: 1500, tree }).move!);
    for (; game.turn !== turn; game.play(game.moves()[0]))
      expect(visitsOf(mcts(game, { simulations: 0, tree }))).toBe(0);
    expect(visitsOf(mcts(game, { simulations: 0, tree }))).toBeGreaterThan(0);
  });
});

describe("learning while searching", () => {
  function trustAfterSearch(game: Game<number>) {
    const random = new Random(1);
    const tree = new Tree(game, "win", random);
    const settings = {
      goal: "win",
      exploration: 1,
      maxNodes: 1e6,
      playoutPlies: Infinity,
      evaluator: undefined,
    } as const;
    finish(new Search(game, tree, { ...settings, random, meter: new Meter({ nodes: 2000 }) }).slices());
    return tree.trust.equivalence;
  }

  test("RAVE is trusted in Hex, and not in Kalah", () => {
    expect(trustAfterSearch(new Hex(7))).toBeGreaterThanOrEqual(100);
    expect(trustAfterSearch(new Kalah())).toBe(1);
  });

  test("equal moves of one player share a slot, and others do not", () => {
    const slots = new MoveSlots(digits(), 2);
    const moves = () => [
      0,
      1,
      600,
      -1,
      "a",
      "b",
      5n,
      [1, 2],
      [2, 1],
      ...Array.from({ length: 900 }, (_, at) => ({ from: [at % 30], to: Math.floor(at / 30) })),
    ];
    const first = [0, 1].flatMap((player) => moves().map((move) => slots.slotOf(move, player)));
    expect(new Set(first).size).toBe(first.length);
    expect([0, 1].flatMap((player) => moves().map((move) => slots.slotOf(move, player)))).toEqual(first);
  });
});

test.each([{}, { evaluate: () => 0 }])(
  "easy takes a win and blocks a threat among 150 moves, with %j",
  async (extra) => {
    // The second player wins by taking 99, unless the first has taken 77.
    const game = (winning: number) =>
      fromRules<number[], number>({
        initial: [],
        turn: (played) => played.length % 2,
        moves: () => [...Array(150).keys()],
        next: (played, move) => [...played, move],
        outcome([first, second, third]) {
          if (first === winning) return { winner: 0 };
          if (first !== 77 && second === 99) return { winner: 1 };
          return third === undefined ? null : { winner: null };
        },
        ...extra,
      });
    expect(await levelPlayer("easy").choose(game(-1))).toBe(77);
    expect(await levelPlayer("easy").choose(game(123))).toBe(123);
  },
);

test.each(["win", "score"] as const)(
  "in small games with chance, a search for the %s nearly always finds a best move",
  (goal) => {
    const misses = Array.from({ length: 150 }, (_, seed) => seed).filter((seed) => {
      const game = gameOf(randomPlaces(seed, { size: 14 }));
      const { move } = mcts(game, { goal, seed, simulations: 600 });
      if (move === null) return false;
      const { turn } = game;
      const best = expectiminimax(game, goal)[turn];
      game.play(move);
      return expectiminimax(game, goal)[turn] < best - (goal === "win" ? 0.2 : 2);
    });
    expect(misses.length).toBeLessThanOrEqual(1);
  },
);
