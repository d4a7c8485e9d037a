import { expect, test } from "vitest";
import {
  equilibrium,
  equilibriumAsync,
  fromRules,
  levelPlayer,
  LEVELS,
  mcts,
  playMatch,
  randomPlayer,
  search,
  solve,
  strategyPlayer,
  type Game,
  type Strategy,
} from "../src";
import { pig, poker } from "./chance-games";

const goal = "score";

test.each([
  ["kuhn", -1 / 18, 0.458333, 12],
  ["leduc", -0.085606424, 2.373611, 936],
] as const)("%s poker has its published values", (name, value, uniform, informationStates) => {
  const untrained = equilibrium(poker(name), { goal, iterations: 0 });
  expect(untrained.exploitability).toBeCloseTo(uniform, 6);
  expect(untrained.informationStates).toBe(informationStates);
  expect(equilibrium(poker(name), { goal }).exploitability).toBeLessThan(0.002);
  expect(equilibrium(poker(name), { goal, iterations: 10_000 }).value).toBeCloseTo(value, 5);
});

test("it ends at an exploitability, at an abort, or where its budget cannot cover the game", async () => {
  const { exploitability, iterations } = equilibrium(poker("leduc"), { goal, exploitability: 0.01 });
  expect([exploitability < 0.01, iterations < 200]).toEqual([true, true]);
  const controller = new AbortController();
  const onProgress = (progress: { iterations: number }) => progress.iterations && controller.abort();
  const cut = await equilibriumAsync(poker("leduc"), {
    goal,
    timeMs: 1e9,
    signal: controller.signal,
    onProgress,
    bestOnAbort: true,
  });
  expect(cut).toEqual(equilibrium(poker("leduc"), { goal, iterations: cut.iterations }));
  expect(() => equilibrium(poker("leduc"), { nodes: 100 })).toThrow("the budget ended");
});

/** Both pick a hand in secret. Each world lists its moves in another order, as new objects. */
function rockPaperScissors(changes: object = {}) {
  const HANDS = ["rock", "paper", "scissors"];
  return fromRules<number[], { hand: string }>({
    initial: [],
    turn: (picks) => picks.length % 2,
    moves: ([first = 0]) => HANDS.map((_, place) => ({ hand: HANDS[(first + place) % 3] })),
    next: (picks, { hand }) => [...picks, HANDS.indexOf(hand)],
    outcome([first, second]) {
      if (second === undefined) return null;
      // A win with rock counts double.
      const lead = [0, 1, -1][(3 + first - second) % 3] * (first + second === 2 ? 2 : 1);
      return { winner: lead ? Number(lead < 0) : null, scores: [5 + lead, 5 - lead] };
    },
    informationKey: () => "__proto__",
    resample: (picks, random) => picks.map(() => random.int(3)),
    ...changes,
  });
}

test("a strategy names its moves, whatever their order, and is played from JSON", () => {
  const { strategy, value } = equilibrium(rockPaperScissors(), { goal, iterations: 20_000 });
  const saved = JSON.parse(JSON.stringify(strategy)) as Strategy;
  expect(value).toBeCloseTo(5, 3);
  const player = strategyPlayer(saved, { seed: 1 });
  const game = rockPaperScissors();
  game.play({ hand: "paper" });
  const papers = Array.from({ length: 2000 }, () => player.choose(game)).filter(
    ({ hand }) => hand === "paper",
  );
  expect(papers.length / 2000).toBeCloseTo(0.5, 1);
  expect(() => player.choose(poker("kuhn", [0, 2]))).toThrow("is it that of another game?");
  expect(() => strategyPlayer({ ...saved, version: 3 as never })).toThrow("of version 3");
});

test("version 1 of a strategy is played", () => {
  const text = '{"format":"games-strategy","version":1,"players":[{"4 - ":{"c":0,"r":1}},{}]}';
  expect(strategyPlayer(JSON.parse(text) as Strategy).choose(poker("kuhn", [4, 0]))).toBe("r");
});

test("an equilibrium wins money from random play, on both sides", async () => {
  const { strategy } = equilibrium(poker("leduc"), { goal, iterations: 100 });
  let money = 0;
  for (let seed = 0; seed < 600; seed++) {
    const players = [strategyPlayer(strategy, { seed }), randomPlayer({ seed: -seed - 1 })];
    money += (await playMatch(poker("leduc"), seed % 2 ? players.reverse() : players, { seed })).scores![
      seed % 2
    ];
  }
  expect(money / 600).toBeGreaterThan(0.3);
});

test("it names what is wrong with a game", () => {
  expect(() => equilibrium(pig(10))).toThrow("use expectedValue");
  expect(() => equilibrium(rockPaperScissors({ players: 3 }))).toThrow("for two players");
  const selfish = (picks: number[]) => (picks.length === 2 ? { winner: null, scores: picks } : null);
  expect(() => equilibrium(rockPaperScissors({ outcome: selfish }), { goal })).toThrow(
    "always add up to the same",
  );
  expect(() => equilibrium(rockPaperScissors({ turn: () => 0 }))).toThrow("by different ways");
  for (const run of [solve, search]) expect(() => run(rockPaperScissors())).toThrow("would peek");
});

/** A game that fails if anything is played on it. */
function sealed<Move>(game: Game<Move>): Game<Move> {
  return Object.assign(game, {
    play() {
      throw new Error("it has peeked");
    },
  });
}

test("mcts and the levels never play on the real game, and choose alike whatever is hidden", async () => {
  const [low, high] = [0, 5].map((hidden) => sealed(poker("leduc", [3, hidden])));
  const result = mcts(low, { goal, simulations: 500 });
  expect([result, result.proven]).toEqual([mcts(high, { goal, simulations: 500 }), false]);
  for (const level of LEVELS.slice(0, 4))
    expect(await levelPlayer(level, { goal }).choose(low)).toBe(
      await levelPlayer(level, { goal }).choose(high),
    );
});

test("mcts calls a bet with the best card, and folds the worst", () => {
  const answerWith = (card: number) => {
    const game = poker("kuhn", [2, card]);
    game.play("r");
    return mcts(game, { goal, simulations: 200 });
  };
  expect([answerWith(4), answerWith(0)]).toMatchObject([
    { move: "c", value: 2, proven: false },
    { move: "f", value: -1 },
  ]);
});

test("the opponent in a simulation does not see the mover's secret either", () => {
  expect(Math.abs(mcts(rockPaperScissors(), { simulations: 5000 }).value)).toBeLessThan(0.25);
});
