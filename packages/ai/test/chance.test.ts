import { Random } from "@games/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  arena,
  beamSearch,
  expectedValue,
  fromRules,
  levelPlayer,
  mcts,
  mctsAsync,
  playChance,
  playMatch,
  randomPlayer,
  search,
  searchAsync,
  solve,
  type Game,
} from "../src";
import { expectiminimax, gameOf, pig, randomPlaces, seeds, type Place } from "./chance-games";

const WIN = { outcome: { winner: 0 } };
const LOSS = { outcome: { winner: 1 } };
const DRAW = { outcome: { winner: null } };
const players = fc.integer({ min: 1, max: 3 });

describe("search", () => {
  test("is plain expectiminimax at every depth", () => {
    const goals = fc.constantFrom<"win" | "score">("win", "score");
    fc.assert(
      fc.property(
        seeds,
        players,
        goals,
        fc.integer({ min: 1, max: 8 }),
        fc.boolean(),
        (seed, players, goal, depth, key) => {
          // Among three, which of two equal moves a player takes matters to the others.
          fc.pre(players < 3 || goal === "score");
          const game = gameOf(randomPlaces(seed, { players }), { players, key, evaluate: true });
          const { score, proven } = search(game, { goal, depth });
          // The table may know a position from a deeper search.
          if (!key) expect(score).toBeCloseTo(expectiminimax(game, goal, depth)[game.turn], 12);
          if (proven) expect(score).toBeCloseTo(expectiminimax(game, goal)[game.turn], 12);
          expect(search(game, { goal, depth: 12 }).proven).toBe(true);
        },
      ),
      { numRuns: 300 },
    );
  });

  test("weighs a gamble against an evaluation within ±1, and takes a sure win over any evaluation", () => {
    const choice = (value: number, odds: number[]): Place[] => [
      { next: [1, 2] },
      { next: [3, 4], odds },
      { next: [2], value },
      WIN,
      LOSS,
    ];
    const moveIn = (places: Place[]) => search(gameOf(places, { evaluate: true }), { depth: 2 }).move;
    expect([
      moveIn(choice(0.7, [0.8, 0.2])),
      moveIn(choice(0.5, [0.8, 0.2])),
      moveIn(choice(5000, [1, 0])),
    ]).toEqual([2, 1, 1]);
  });

  test("stops at a sure win, and else at its budget", () => {
    expect(search(pig(100, [98, 0], 2))).toMatchObject({ move: "hold", score: 1, proven: true, depth: 1 });
    expect(search(pig(100), { nodes: 500 })).toMatchObject({ move: "roll", proven: false, nodes: 500 });
  });
});

describe("mcts", () => {
  test("never calls a gamble proven, and proves what luck cannot change", () => {
    const after = (ends: Place[]) => gameOf([{ next: [1] }, { next: [2, 3], odds: [0.999, 0.001] }, ...ends]);
    expect(mcts(after([WIN, LOSS]), { simulations: 100 })).toMatchObject({
      proven: false,
      moves: [{ proven: false }],
    });
    expect(mcts(after([WIN, LOSS]), { simulations: 20_000 }).proven).toBe(false);
    expect(mcts(after([WIN, WIN]), { simulations: 20_000 })).toMatchObject({ proven: true, value: 1 });
  });

  test("draws chance by its odds, and does not choose its luck", () => {
    const game = gameOf([{ next: [1, 4] }, { next: [2, 3], odds: [0.25, 0.75] }, WIN, LOSS, DRAW]);
    expect(mcts(game).move).toBe(4);
    game.play(1);
    expect(mcts(game)).toMatchObject({ move: null, value: -0.5, proven: false });
  });

  test.each([1e-9, 1, 1e12])(
    "finds a move that is nearly the best, with scores on a scale of %d",
    (scale) => {
      fc.assert(
        fc.property(seeds, players, (seed, players) => {
          const places = randomPlaces(seed, { players, size: 8 });
          fc.pre(!places[0].odds && players < 3);
          for (const place of places)
            place.outcome &&= {
              winner: null,
              scores: place.outcome.scores!.map(
                (score, _, [first]) => scale * (100 + (score === first ? first : -first)),
              ),
            };
          const game = gameOf(places, { players });
          const truth = expectedValue(game, { goal: "score" });
          const { move, value, proven } = mcts(game, { goal: "score", simulations: 2000 });
          expect(truth.moves.find((each) => each.move === move)!.value / scale).toBeGreaterThan(
            truth.value / scale - 1.5,
          );
          if (proven) expect(value / scale).toBeCloseTo(truth.value / scale, 9);
        }),
        { numRuns: 40 },
      );
    },
  );

  test("can cut its random games short, and evaluate", () => {
    const game = gameOf([{ next: [1, 2] }, { next: [1], value: -30 }, { next: [2], value: 40 }], {
      chance: false,
      evaluate: true,
    });
    expect(mcts(game, { simulations: 50, playoutPlies: 3 }).move).toBe(2);
  });
});

test("solve gives each player's best score, and refuses chance", () => {
  fc.assert(
    fc.property(seeds, players, (seed, players) => {
      const game = gameOf(randomPlaces(seed, { players, chance: false }), { players, chance: false });
      expect(solve(game, { goal: "score" }).value).toBe(expectiminimax(game, "score")[game.turn]);
    }),
  );
  const refusal = { code: "unsupported", message: expect.stringContaining("expectedValue") as string };
  expect(() => solve(pig(10))).toThrow(expect.objectContaining(refusal));
  expect(() => beamSearch(gameOf([{ next: [1] }, WIN], { evaluate: true }))).toThrow("its own luck");
});

test("beam search is after the win, unless it is told to score", () => {
  const ends = [{ outcome: { winner: 0, scores: [1] } }, { outcome: { winner: 1, scores: [9] } }];
  const game = gameOf([{ next: [1, 2] }, ...ends], { players: 1, chance: false, evaluate: true });
  expect([
    beamSearch(game).move,
    beamSearch(game, { goal: "score" }).move,
    beamSearch(game, { goal: "win" }).move,
  ]).toEqual([1, 2, 1]);
});

test.each([searchAsync, mctsAsync])("an aborted search can give its best move so far", async (run) => {
  for (const signal of [AbortSignal.abort(), AbortSignal.timeout(30)]) {
    const game = pig(100, [0, 0], 3);
    const { move } = await (run as typeof searchAsync)(game, { timeMs: 1e9, signal, bestOnAbort: true });
    expect(game.moves()).toContain(move);
    expect(game.state.points).toBe(3);
  }
});

describe("matches", () => {
  const holdingAt = (points: number) => ({
    choose: (game: Game<unknown>) =>
      (game as ReturnType<typeof pig>).state.points < points ? game.moves()[0] : "hold",
  });

  async function rollsOf(seed: number, points: number[]) {
    const rolls: unknown[][] = [[], []];
    await playMatch(pig(100) as Game<unknown>, points.map(holdingAt), {
      seed,
      onMove: (move, side, isChance) => isChance && rolls[side].push(move),
    });
    return rolls.map((list) => list.slice(0, 15));
  }

  test("each side rolls the same for a seed, however the two play", async () => {
    expect(await rollsOf(1, [10, 25])).toEqual(await rollsOf(1, [25, 10]));
    expect(await rollsOf(1, [10, 25])).not.toEqual(await rollsOf(2, [10, 25]));
  });

  test("in an arena, players who play alike get exactly half", async () => {
    const { pairings } = await arena(
      { game: () => pig(50) as Game<unknown>, players: { a: () => holdingAt(20), b: () => holdingAt(20) } },
      { rounds: 15 },
    );
    expect(pairings[0]).toMatchObject({ wins: 15, losses: 15 });
  });

  test("a level beats random play at Pig", async () => {
    const { pairings } = await arena(
      {
        game: () => pig(40),
        players: { level: (options) => levelPlayer("medium", options), random: randomPlayer },
      },
      { rounds: 20 },
    );
    expect(pairings[0].wins).toBeGreaterThan(22);
  });

  test("no player moves for chance, and playChance does", () => {
    const game = pig(100);
    game.play("roll");
    expect(() => randomPlayer().choose(game)).toThrow("chance moves next");
    expect([playChance(game, new Random(1)).length, playChance(game, new Random(1))]).toEqual([1, []]);
  });
});

describe("rare luck and indifferent players", () => {
  const paying = (...scores: number[]) => ({ outcome: { winner: null, scores } });
  const movesOver = (seeds: number, run: (seed: number) => unknown) =>
    new Set(Array.from({ length: seeds }, (_, seed) => run(seed)));

  test("mcts finds a prize that is seldom drawn", () => {
    const lottery = gameOf(
      [{ next: [1, 2] }, paying(1), { next: [3, 4], odds: [0.1, 0.9] }, paying(100), paying(0)],
      { players: 1 },
    );
    expect(movesOver(20, (seed) => mcts(lottery, { goal: "score", seed }).move)).toEqual(new Set([2]));
  });

  test("mcts does not resign while a roll can win", () => {
    const game = gameOf([{ next: [1, 2] }, LOSS, { next: [3, 1], odds: [1e-6, 1 - 1e-6] }, WIN]);
    expect(movesOver(20, (seed) => mcts(game, { simulations: 30, seed }).move)).toEqual(new Set([2]));
  });

  test("mcts proves nothing that hangs on a player who does not care", () => {
    const game = gameOf([{ next: [1] }, { turn: 1, next: [2, 3] }, paying(10, 5), paying(0, 5)]);
    expect(mcts(game, { goal: "score", simulations: 100 }).proven).toBe(false);
  });

  test("where chance moves next, what was never drawn does not count as 0", () => {
    const next = Array.from({ length: 64 }, (_, index) => index + 1);
    const game = gameOf([{ next, odds: next.map(() => 1 / 64) }, ...next.map(() => paying(1000))], {
      players: 1,
    });
    expect(mcts(game, { goal: "score", simulations: 9 }).value).toBeCloseTo(1000, 9);
  });
});

test("players who each gather their own points are searched by estimateScores", () => {
  const game = fromRules<number[], number>({
    initial: [],
    turn: (picks) => picks.length % 2,
    moves: () => [1, 9, 5],
    next: (picks, points) => [...picks, points],
    outcome: () => null,
    estimateScores: (picks) =>
      [0, 1].map((side) => picks.reduce((sum, points, ply) => sum + (ply % 2 === side ? points : 0), 100)),
  });
  for (const depth of [1, 2])
    expect(search(game, { goal: "score", depth })).toMatchObject({ move: 9, score: 109 });
  expect(mcts(game, { goal: "score", playoutPlies: 0, maxNodes: 1, simulations: 50 })).toMatchObject({
    move: 9,
    value: 109,
  });
});
