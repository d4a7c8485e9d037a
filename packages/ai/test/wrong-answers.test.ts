// Positions and games for which a search has no right answer, and must say so.
import { expect, test } from "vitest";
import {
  equilibrium,
  equilibriumAsync,
  fromRules,
  mcts,
  playMatch,
  perfectPlayer,
  randomPlayer,
} from "../src";
import { poker } from "./chance-games";
import { servedPlayer } from "./served-player";

test.each([[[2, 0]], [[2, 4]], [[2]]])(
  "equilibrium refuses Kuhn poker once the cards %j are dealt",
  async (cards) => {
    expect(() => equilibrium(poker("kuhn", cards), { goal: "score" })).toThrow("holds secrets already");
    await expect(equilibriumAsync(poker("kuhn", cards))).rejects.toHaveProperty("code", "unsupported");
  },
);

/** The first player calls a coin that lies under a cup, and the second then may double the stake. */
const callingCoin = (coin: number) =>
  fromRules<{ coin: number; said: number[] }, number>({
    initial: { coin, said: [] },
    turn: ({ said }) => said.length % 2,
    moves: () => [0, 1],
    next: ({ coin, said }, move) => ({ coin, said: [...said, move] }),
    outcome: ({ coin, said }) => (said.length < 2 ? null : { winner: Number(said[0] !== coin) }),
    informationKey: ({ said }) => said.join(),
    resample: ({ said }, random) => ({ coin: random.int(2), said }),
  });

test("equilibrium refuses a secret that no player ever sees", () => {
  expect(() => equilibrium(callingCoin(1))).toThrow("holds secrets already");
});

test("equilibrium takes a game whose only secrets are moves that are still to come", () => {
  const pennies = fromRules<number[], number>({
    initial: [],
    turn: (shown) => shown.length % 2,
    moves: () => [0, 1],
    next: (shown, move) => [...shown, move],
    outcome: (shown) => (shown.length < 2 ? null : { winner: shown[0] ^ shown[1] }),
    informationKey: () => "",
    resample: (shown, random) => shown.map(() => random.int(2)),
  });
  expect(equilibrium(pennies).value).toBeCloseTo(0);
  pennies.play(1);
  expect(() => equilibrium(pennies)).toThrow("holds secrets already");
});

/** Take one to three. Whoever takes the last wins. It has no key. */
const sticks = (left: number, firstWinner = 0) =>
  fromRules({
    initial: { left, turn: 0 },
    turn: ({ turn }) => turn,
    moves: ({ left }) => [1, 2, 3].filter((count) => count <= left),
    next: ({ left, turn }, count) => ({ left: left - count, turn: 1 - turn }),
    outcome: ({ left, turn }) => (left ? null : { winner: firstWinner + 1 - turn }),
  });

test("a game without players has two, so winners that are numbered from 1 are refused", () => {
  expect(() => mcts(sticks(5, 1))).toThrow("a player's number from 0 to 1 (a game for more sets players)");
});

test("a worker does not answer for another position of a game without a key", async () => {
  const player = servedPlayer({ game: () => sticks(13), player: perfectPlayer() });
  expect(await playMatch(sticks(13), [player, randomPlayer()])).toEqual({ winner: 0 });
  const begun = sticks(13);
  begun.play(1);
  begun.play(1);
  await expect(playMatch(begun, [player, randomPlayer()])).rejects.toThrow("the option position");
  await expect(playMatch(sticks(99_999), [player, randomPlayer()])).rejects.toThrow("so long a game");
  player.close();
});
