// Files that other programs write, and that may hold many games.
import fc from "fast-check";
import { expect, test } from "vitest";
import { listGames, loadGame, presets, saveGame } from "../src";
import { crowded } from "./gomoku-positions";

const linesOf = (text: string) => listGames(text).map((listed) => saveGame(listed.load(), "moves").trim());
const STUDY =
  "(;GM[4]SZ[15]PB[Ann]C[a \\] (b)];B[hh];W[ii]C[usual](;B[jg];W[aa])(;B[gg]))\n(;GM[4]SZ[15];B[ab])\n";

test("an SGF reads back with its size and rules", () => {
  fc.assert(
    fc.property(crowded([15, 32], 30), (game) => {
      const loaded = loadGame(saveGame(game, "sgf")).game;
      expect([loaded.rules, loaded.played]).toEqual([game.rules, game.played]);
    }),
    { numRuns: 20 },
  );
});

test("each game and variation of an SGF is listed", () => {
  expect(linesOf(STUDY)).toEqual(["h8 i9 j7 a1", "h8 i9 g7", "a2"]);
  expect(listGames(STUDY).map(({ game, variation, title }) => `${game}.${variation} ${title}`)).toEqual([
    "0.0 Ann against ?",
    "0.1 Ann against ?",
    "1.0 ",
  ]);
});

test("wherever a game leaves its variation, saving keeps all that the file had", () => {
  const before = linesOf(STUDY);
  for (const [index, listed] of listGames(STUDY).entries()) {
    for (let back = 0; back <= listed.load().moves.length; back++) {
      const history = listed.load();
      history.travel(-back);
      history.play(224);
      const saved = saveGame(history, "sgf");
      const kept = back ? before : before.toSpliced(index, 1);
      expect(linesOf(saved).sort()).toEqual([...kept, saveGame(history, "moves").trim()].sort());
      expect(saved).toMatch(/C\[a \\\] \(b\)\].*C\[usual\]/);
    }
  }
});

test("moves that a variation has already are not added again", () => {
  const history = loadGame(STUDY);
  history.travel(-2);
  history.play(96);
  expect(saveGame(history, "sgf")).toBe(STUDY);
  history.play(0);
  expect(saveGame(history, "sgf")).toBe(STUDY.replace("B[gg]", "B[gg];W[aa]"));
});

test("a saved SGF states the size and the rules that it was opened with, or is refused", () => {
  const defaults = { width: 20, height: 20, k: 5, exact: true };
  const history = loadGame("(;GM[4];B[hh])", defaults);
  expect(loadGame(saveGame(history, "sgf")).game.rules).toEqual(history.game.rules);
  expect(() => saveGame(loadGame("(;RU[Gomoku];B[hh])", defaults), "sgf")).toThrow(
    "write RU[Standard] there",
  );
});

test("a renju database has its players, and each game its own rules", () => {
  const games = listGames(`<?xml version="1.0"?><database>
    <rules><rule id="1" name="RIF"/><rule id="2" name="Gomoku"/></rules>
    <players><player id="7" name="Ann" surname="O&apos;Lee"/></players>
    <games><game rule="1" black="7"><move>h8 i9</move></game><game rule="2"><move>h8</move></game></games></database>`);
  expect(games[0].title).toBe("Ann O'Lee against ?");
  expect(games.map((listed) => listed.load().game.rules.renju)).toEqual([true, false]);
});

test("offsets count from the middle of the board that the caller names", () => {
  expect(linesOf("0,0, 1,1\r\n\r\n-7,7\r\n")).toEqual(["h8 i9", "a15"]);
  expect(linesOf("0, 0, 1, 1")).toEqual(["h8 i9"]);
  expect(loadGame("0,0", { width: 20, height: 20, exact: true }).game).toMatchObject({
    played: [210],
    rules: { exact: true },
  });
});

test.each([
  ["(;GM[4];B[hh];W[i", "cut short"],
  ["(;GM[4];B[hh];B[ii])", "move 2: B[ii] is out of turn"],
  ["(;GM[4]SZ[9];B[jj])", "off the board"],
  ["(;GM[2];B[dd])", "five in a row is GM[4]"],
  ["<database><game><move>h8", "cut short"],
  ["0,0, 1,1, 2", "found 5 numbers"],
])("%j is refused", (text, message) => expect(() => loadGame(text)).toThrow(message));

test("a game that was lost by a foul is still lost when it is saved and opened, and the foul can be taken back", () => {
  const history = loadGame("g8 a1 i8 a3 h7 a5 h9 a7 h8", presets.renju);
  const overline = loadGame("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8", presets.renju).game;
  for (const format of ["json", "sgf", "moves"] as const) {
    const { outcome, foul } = loadGame(saveGame(history, format), presets.renju).game;
    expect([outcome, foul]).toEqual([{ winner: 1 }, history.game.foul]);
  }
  expect([history.game.foul, history.game.winningLines, overline.winningLines]).toEqual([
    "two open threes",
    [],
    [],
  ]);
  history.travel(-1);
  expect(() => history.play(112)).toThrow("forbidden");
});
