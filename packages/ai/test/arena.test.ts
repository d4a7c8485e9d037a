import { expect, test } from "vitest";
import { arena } from "../src";
import { estimateElo } from "../src/arena/elo";
import { arena as threadedArena } from "../src/node";
import setup from "./contest";

test("levels rank in order", async () => {
  const { standings } = await arena(setup, { rounds: 6, seed: 1 });
  expect(standings.map(({ name }) => name)).toEqual(["hard", "medium", "easy", "beginner"]);
  expect(standings.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([36, 36, 36, 36]);
});

test("the result is the same on any number of threads", async () => {
  const options = { rounds: 1, seed: 1 };
  const result = await arena(setup, options);
  for (const workers of [1, 3])
    expect(await threadedArena(new URL("contest.ts", import.meta.url), { ...options, workers })).toEqual(
      result,
    );
});

test("scoring 76% is 200 Elo ahead, and four times the games halve the interval", () => {
  const [[first, second], [later]] = [1, 4].map((times) =>
    estimateElo([
      [0, 760 * times],
      [240 * times, 0],
    ]),
  );
  expect(Math.abs(first.elo - second.elo - 200)).toBeLessThan(1);
  expect([first.margin, later.margin]).toEqual([13, 6]);
});

test("a wrong player or module is named", async () => {
  const cheat = () => ({ choose: () => 99 });
  await expect(arena({ ...setup, players: { cheat, easy: setup.players.easy } })).rejects.toThrow(
    "cheat against easy, opening 0/0: after 0 moves, player 0 chose 99",
  );
  await expect(arena({ ...setup, players: { ...setup.players, made: cheat() as never } })).rejects.toThrow(
    '"made" must be a function',
  );
  await expect(threadedArena("nowhere.mjs")).rejects.toMatchObject({ code: "io" });
});

test("an arena needs two players", async () => {
  await expect(arena({ ...setup, players: {} })).rejects.toThrow("at least two");
});
