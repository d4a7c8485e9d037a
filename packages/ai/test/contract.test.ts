import { describe, expect, test } from "vitest";
import {
  beamSearch,
  fromRules,
  mcts,
  playMatch,
  randomPlayer,
  search,
  solve,
  type Game,
  type Rules,
} from "../src";
import { checkGame } from "../src/testing";

type State = { heap: number; turn: number };

/** Nim with five sticks, with some of its rules replaced by whatever a user might write. */
const nimWith = <Move = number>(changes: Partial<Record<keyof Rules<State, Move>, unknown>>) =>
  fromRules({
    initial: { heap: 5, turn: 0 },
    moves: ({ heap }: State) => [1, 2, 3].filter((take) => take <= heap),
    next: ({ heap, turn }: State, take: number) => ({ heap: heap - take, turn: 1 - turn }),
    turn: ({ turn }: State) => turn,
    outcome: ({ heap, turn }: State) => (heap ? null : { winner: 1 - turn }),
    evaluate: () => 0,
    ...changes,
  } as Rules<State, Move>);

const endingIn = (outcome: unknown) => nimWith({ outcome: ({ heap }: State) => (heap ? null : outcome) });

describe.each<[string, (game: Game<number>) => unknown]>([
  ["solve", solve],
  ["search", (game) => search(game, { depth: 9 })],
  ["mcts", mcts],
  ["beam search", beamSearch],
  ["a match", (game) => playMatch(game, [randomPlayer(), randomPlayer()])],
])("%s", (_, run) => {
  const attempt = async (game: Game<number>) => await run(game);

  test.each([["X"], [undefined], [-1], [0.5], [true]])(
    "names a winner of %s as the fault",
    async (winner) => {
      await expect(attempt(endingIn({ winner }))).rejects.toThrow("outcome.winner must be a player's number");
    },
  );

  test("names an outcome that is no object", async () => {
    await expect(attempt(endingIn("draw"))).rejects.toThrow(
      'outcome must be null or { winner }, found "draw"',
    );
  });

  test("names moves that are no array", async () => {
    await expect(attempt(nimWith({ moves: () => new Set([1]) }))).rejects.toThrow(
      "moves() returns must be an",
    );
  });
});

test("players counted from 1, and turns that go wrong later, are named", () => {
  expect(() => solve(endingIn({ winner: 2 }))).toThrow("from 0 to 1");
  const turn = ({ turn }: State) => (turn ? "O" : 0);
  for (const run of [solve, mcts] as ((game: Game<unknown>) => unknown)[])
    expect(() => run(nimWith({ turn }))).toThrow('turn must be a whole number from 0, found "O"');
});

test("a key that cannot tell positions apart is named", () => {
  for (const key of [() => undefined, (state: State) => state])
    for (const run of [solve, beamSearch])
      expect(() => run(nimWith({ key }))).toThrow("key() returns must be");
});

test("beam search names an evaluation that is no number", () => {
  expect(() => beamSearch(nimWith({ evaluate: () => NaN }))).toThrow("evaluate must return a number");
});

test("a one-player game that is lost has the winner 1, and no other", () => {
  const lostTo = (winner: number) =>
    nimWith({ players: 1, turn: () => 0, outcome: ({ heap }: State) => (heap ? null : { winner }) });
  expect([solve(lostTo(1)).value, mcts(lostTo(1)).value]).toEqual([-1, -1]);
  expect(() => solve(lostTo(-1))).toThrow("(1 if the game is lost)");
  expect(checkGame(() => lostTo(-1))).toMatchObject([{ kind: "outcome" }]);
});
