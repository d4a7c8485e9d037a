import fc from "fast-check";
import { expect, test } from "vitest";
import { History, loadGame, presets, saveGame, TicTacToe } from "../src";
import { games } from "./games";
import { crowded } from "./gomoku-positions";

const movesOf = (text: string | Uint8Array, rules = presets.gomoku) => loadGame(text, rules).moves;
const PSQ =
  "Piskvorky 20x20, 11:11, 0\n10,10,0\n11,9,1520\n20,1,3\npbrain-a.exe\npbrain-b.exe\n-1\n1,Freestyle20\n";

test("a saved game keeps its rules, its past and its future", () => {
  fc.assert(
    fc.property(fc.oneof(games(6), crowded([15, 32], 30)), fc.nat(), (game, back) => {
      const history = new History(game);
      history.travel(-(back % (game.played.length + 1)));
      const loaded = loadGame(saveGame(history), presets.connect4);
      expect([loaded.game.rules, loaded.moves, loaded.index]).toEqual([
        game.rules,
        game.played,
        history.index,
      ]);
    }),
  );
});

test("version 1 of a saved game opens", () => {
  const text =
    '{"format":"games-tictactoe","version":1,"rules":{"width":15,"height":15,"k":5,"renju":true},"moves":[112,113,97],"index":2}';
  const { game, moves } = loadGame(`\ufeff${text}\r\n`);
  expect([game.rules.renju, game.played, moves]).toEqual([true, [112, 113], [112, 113, 97]]);
});

test.each([
  [{ version: 2 }, "unsupported", "saved in version 2"],
  [{ format: "games-replay" }, "malformed", "format to be"],
  [{ rules: {} }, "malformed", "width, height and k"],
  [{ rules: { width: 99, height: 3, k: 3 } }, "malformed", "width"],
  [{ index: 3 }, "malformed", "from 0 to 2"],
  [{ moves: [4, 4] }, "illegal-move", "move 2: square 4 is taken"],
  [{ moves: [4, "0"] }, "illegal-move", "move 2: expected a square"],
])("a saved game with %j is refused", (change, code, message) => {
  const text = JSON.stringify({ ...JSON.parse(saveGame(loadGame("b2 a1"))), ...change });
  expect(() => loadGame(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) as string }),
  );
});

test("lists of moves and psq read back", () => {
  fc.assert(
    fc.property(fc.oneof(games(12), crowded([15, 32], 30)), (game) => {
      expect(movesOf(saveGame(game, "moves"), game.rules)).toEqual(game.played);
      if (game.rules.k !== 5 || game.rules.gravity || game.rules.misere) return;
      expect(movesOf(saveGame(game, "psq"), game.rules)).toEqual(game.played);
    }),
  );
  expect(() => saveGame(new TicTacToe(), "psq")).toThrow("json holds any game");
});

test.each([
  "h8 i9 j10",
  "h8i9j10",
  "H8, I9, J10.",
  "1. h8 i9\r\n2. j10 1-0",
  "1.h8 2.i9 3.j10",
  "1) h8; 2) i9; 3) j10",
  "h8-i9-j10",
])("%j is three moves of gomoku", (text) => expect(movesOf(text)).toEqual([112, 128, 144]));

test.each(["4453", "4 4 5 3", "4,4,5,3\n", "1. 4 4 2. 5 3", "4453.", "1. 4 4 2. 5 3 3.", "4-4-5-3"])(
  "%j is four moves of Connect Four",
  (text) => expect(movesOf(text, presets.connect4)).toEqual([3, 3, 4, 2]),
);

test.each([
  ["4444444", presets.connect4, "move 7: column 4 is full"],
  ["448", presets.connect4, 'move 3: expected a column from 1 to 7, found "8"'],
  ["4455. 66", presets.connect4, 'move 1: expected a move or its number, found "4455."'],
  [PSQ.replace("20,1,3", "2O,1,3"), {}, "line 4: expected a move"],
  ["12121212", presets.connect4, "move 8: the game is over before 2"],
  ["h8 i9 H8", presets.gomoku, "move 3: h8 is taken"],
  ["h8 p1", presets.gomoku, "move 2: expected a square from a1 to o15"],
  ["h8 a0", presets.gomoku, "move 2: expected a square"],
  ["g8 a1 i8 a3 h7 a5 h9 a7 h8 a9", presets.renju, "move 9: h8 is forbidden to X"],
  [PSQ.replace("20,1,3", "10,10,3"), {}, "line 4: move 3: 10,10 is taken"],
  [PSQ.replace("20,1,3", "0,1,3"), {}, "line 4: move 3: 0,1 is off the board"],
  [PSQ.replace("11,9,1520", "11,x,1520"), {}, "line 3: expected a move"],
  [PSQ.replace("20,1,3", "20,"), {}, "line 4: expected a move"],
  ["Piskvorky\n1,1,0", {}, "line 1: expected a size"],
])("the fault in %j is named", (text, rules, message) => {
  expect(() => loadGame(text, rules)).toThrow(message);
});

test("a psq gives its own size and counts from 1, however it was saved", () => {
  for (const source of [
    PSQ,
    PSQ.replaceAll("\n", "\r\n\r\n"),
    PSQ.replaceAll(",", ", "),
    Buffer.from(`\ufeff${PSQ}`, "utf16le"),
  ])
    expect(movesOf(source, presets.connect4)).toEqual([189, 170, 19]);
  expect(loadGame(PSQ, presets.renju).game.rules).toMatchObject({ width: 20, renju: true });
  expect(saveGame(loadGame(PSQ).game, "psq")).toBe(
    "Piskvorky 20x20, 0:0, 0\r\n10,10,0\r\n11,9,0\r\n20,1,0\r\n-1\r\n",
  );
});

test("a psq keeps its header, times and names, and its result as long as the moves are the same", () => {
  const history = loadGame(PSQ);
  expect(saveGame(history, "psq")).toBe(PSQ.replaceAll("\n", "\r\n"));
  history.play(1);
  expect(saveGame(history, "psq")).toMatch(/20,1,3\r\n2,1,0\r\npbrain-a.exe\r\npbrain-b.exe\r\n-1\r\n$/);
  history.travel(-2);
  history.play(0);
  expect(saveGame(history, "psq").split("\r\n").join(" ")).toBe(
    "Piskvorky 20x20, 11:11, 0 10,10,0 11,9,1520 1,1,0 pbrain-a.exe pbrain-b.exe -1 ",
  );
});

test("a psq with a name in an unmarked code page opens, and is not saved with that name spoiled", () => {
  const history = loadGame(Buffer.from(PSQ.replace("pbrain-a", "Ren\xe9"), "latin1"));
  expect(history.moves).toHaveLength(3);
  expect(() => saveGame(history, "psq")).toThrow("unmarked code page");
});

test("an empty file is no game", () => {
  expect(() => loadGame(new Uint8Array())).toThrow("found an empty file");
});
