// The element's parts that need no page.
import { expect, test } from "vitest";
import { lightThinker } from "../src/element/light-thinker";
import { keyTo, landingOf, marksOf } from "../src/element/marks";
import { fromFile, fromLink, toFile, toLink, toSession } from "../src/element/records";
import { solvingThinker } from "../src/element/solving-thinker";
import { loadGame, presets } from "../src/index";

const positionOf = (moves: string, rules = presets.tictactoe) => ({
  rules,
  played: loadGame(moves, rules).game.played,
});

test("the perfect player opens Connect Four in the middle, and the values after two moves are exact", async () => {
  expect(await solvingThinker.choose(positionOf("", presets.connect4), "perfect", "")).toBe(3);
  const advice = await solvingThinker.advise(positionOf("44", presets.connect4));
  const marks = marksOf(loadGame("44", presets.connect4).game, advice);
  expect(marks.filter(({ kind }) => kind === "good")).toMatchObject([{ cell: [3, 3], label: "W39" }]);
});

test("the values of tic-tac-toe are the solver's", async () => {
  for (const moves of ["", "b1", "a1 b1", "a1 b1 a2 b2", "b2 a1 c3 a3 a2 c2 b1 b3"])
    expect(await lightThinker.advise(positionOf(moves))).toEqual(
      await solvingThinker.advise(positionOf(moves)),
    );
});

test("in gomoku the value is an estimate, and says so", async () => {
  expect(keyTo(await lightThinker.advise(positionOf("h8 i9", presets.gomoku)), String)).toMatch(
    /^An estimate, not a proof/,
  );
});

test("both winning lines are marked, and so are renju's forbidden points", () => {
  const marked = (moves: string, rules = presets.tictactoe) =>
    new Set(marksOf(loadGame(moves, rules).game, null).map(({ cell, kind }) => `${kind} ${cell.join()}`));
  expect(marked("b1 b2 c1 c2 a2 b3 a3 c3 a1").size).toBe(5);
  expect([...marked("g8 a1 i8 a3 h7 a5 h9 a7", presets.renju)]).toEqual(["forbidden 7,7"]);
});

test("under gravity a stone lands on the lowest empty square of its column", () => {
  const { game } = loadGame("44", presets.connect4);
  expect([0, 3].map((column) => landingOf(game, column).join())).toEqual(["0,5", "3,3"]);
});

test.each([
  ["h8 i9 j10", presets.renju],
  ["11 1 12", { width: 12, height: 4, k: 4, gravity: true }],
])(
  "%s keeps its moves and the person's side in a file and a link, and no link opens that is cut off",
  (moves, rules) => {
    const history = loadGame(moves, rules);
    const link = toLink(history.game, 0);
    for (const opened of [
      fromLink(link, rules)!,
      fromFile(toFile(toSession(history), rules, 0), presets.tictactoe),
    ])
      expect([opened.history.moves, opened.history.game.rules, opened.side]).toEqual([
        history.moves,
        history.game.rules,
        0,
      ]);
    for (let length = "#game=".length; length < link.length; length++)
      expect(() => fromLink(link.slice(0, length), rules)).toThrow("cut off");
  },
);
