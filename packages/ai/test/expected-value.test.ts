import { Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectedValue, expectedValueAsync, fromRules, perfectPlayer, playMatch } from "../src";
import { expectiminimax, gameOf, pig, poker, randomPlaces, seeds, type Place } from "./chance-games";

const WIN = { outcome: { winner: 0 } };
const LOSS = { outcome: { winner: 1 } };

test("without cycles it is plain expectiminimax, for any number of players, with a key or without", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 3 }), fc.boolean(), (seed, players, key) => {
      const game = gameOf(randomPlaces(seed, { players }), { players, key });
      const { value, move, moves } = expectedValue(game, { goal: "score" });
      expect(value).toBeCloseTo(expectiminimax(game, "score")[game.turn], 12);
      if (move !== null) expect(moves.find((each) => each.move === move)?.value).toBe(value);
      expect(game.state).toBe(0);
    }),
  );
});

/** The first player's value when all choices are fixed, by following the chances for 2^20 steps. */
function valueOfChoices(places: Place[], choices: number[]) {
  let steps = places.map(({ outcome, next = [], odds }, from) =>
    places.map((_, to) =>
      outcome
        ? Number(to === from)
        : (odds?.[next.indexOf(to)] ?? Number(!odds && next[choices[from]] === to)),
    ),
  );
  for (let doubling = 0; doubling < 20; doubling++)
    steps = steps.map((row) =>
      row.map((_, to) => row.reduce((sum, chance, via) => sum + chance * steps[via][to], 0)),
    );
  return places.reduce((sum, { outcome }, at) => sum + steps[0][at] * (outcome?.scores?.[0] ?? 0), 0);
}

/** The first player fixes all its choices, and then the second all of its own. */
function bestOfAllChoices(places: Place[], open: number[], choices: number[] = []): number {
  if (!open.length) return valueOfChoices(places, choices);
  const [at, ...rest] = open;
  const values = places[at].next!.map((_, choice) =>
    bestOfAllChoices(places, rest, Object.assign([...choices], { [at]: choice })),
  );
  return places[at].turn ? Math.min(...values) : Math.max(...values);
}

test("with cycles it is the best of all fixed ways to play, where endless play is worth 0", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 2 }), (seed, players) => {
      const places = randomPlaces(seed, { size: 7, players, cycles: true });
      const open = [...places.keys()].filter((at) => places[at].next && !places[at].odds);
      const truth = bestOfAllChoices(
        places,
        open.sort((a, b) => places[a].turn! - places[b].turn!),
      );
      const { value } = expectedValue(gameOf(places, { players }), { goal: "score" });
      expect(places[0].turn ? -value : value).toBeCloseTo(truth, 7);
    }),
    { numRuns: 150 },
  );
});

test("a loop that is seldom left is exact", () => {
  const odds = [1 - 4e-9, 3e-9, 1e-9];
  expect(expectedValue(gameOf([{ next: [0, 1, 2], odds }, WIN, LOSS])).value).toBeCloseTo(0.5, 12);
});

test("a winner does not go in circles, and a loser does", async () => {
  const circle = [{ next: [1, 2] }, { next: [0] }];
  expect(expectedValue(gameOf([...circle, WIN]))).toMatchObject({ value: 1, move: 2 });
  expect(expectedValue(gameOf([...circle, LOSS]))).toMatchObject({ value: 0, move: 1 });
  expect(await playMatch(gameOf([...circle, WIN]), [perfectPlayer()], { maxPlies: 2 })).toEqual({
    winner: 0,
  });
});

test("a gambler with 500 coins gets to 2,000 before 0 once in four times", () => {
  const ENDS = new Map([
    [0, LOSS.outcome],
    [2000, WIN.outcome],
  ]);
  const game = fromRules<number, number>({
    initial: 500,
    turn: () => 0,
    moves: () => [1, -1],
    chanceOdds: () => [0.5, 0.5],
    next: (coins, change) => coins + change,
    outcome: (coins) => ENDS.get(coins) ?? null,
    key: (coins) => coins,
  });
  let ticks = 0;
  expect(expectedValue(game, { clock: () => ticks++ })).toMatchObject({
    value: expect.closeTo(-0.5, 11) as number,
    nodes: 2 * 1999,
  });
});

test("a tangle too dense for elimination has its value too", () => {
  const random = new Random(1);
  const size = 1500;
  const places: Place[] = Array.from({ length: size }, () => ({
    next: [random.int(size), random.int(size), random.int(size), random.int(size), size, size + 1],
    odds: [0.2, 0.2, 0.2, 0.2, 0.15, 0.05],
  }));
  expect(expectedValue(gameOf([...places, WIN, LOSS])).value).toBeCloseTo(0.5, 12);
});

test("a small gain is worth a long loop", () => {
  const paying = (score: number) => ({ outcome: { winner: null, scores: [score] } });
  const game = gameOf([{ next: [1, 2] }, paying(99), { next: [3, 0], odds: [1e-9, 1 - 1e-9] }, paying(100)], {
    players: 1,
  });
  expect(expectedValue(game, { goal: "score" })).toMatchObject({
    value: expect.closeTo(100, 9) as number,
    move: 2,
  });
});

test("it keeps its budget, can be aborted, and names what it cannot do", async () => {
  const game = pig(100);
  const start = game.state;
  expect(() => expectedValue(game, { nodes: 1000 })).toThrow("the budget ended after 1000 nodes");
  await expect(expectedValueAsync(game, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    code: "aborted",
  });
  expect(game.state).toBe(start);
  let ticks = 0;
  expect(await expectedValueAsync(pig(10), { clock: () => ticks++ })).toMatchObject({
    value: expectedValue(pig(10)).value,
  });
  expect(() => expectedValue(gameOf([{ next: [0] }], { key: false }))).toThrow("give the game a key()");
  expect(() => expectedValue(poker("kuhn"))).toThrow("use mcts or equilibrium");
  expect(() => expectedValue(gameOf([{ next: [1, 2], odds: [0.5, 0.4] }, WIN, LOSS]))).toThrow(
    "found a sum of 0.9",
  );
  expect(() => expectedValue(gameOf([{ next: [1] }, WIN]), { goal: "score" })).toThrow("outcome.scores[0]");
});
