import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSource, testFolder } from "../../../../scripts/test/run-source";

const folder = testFolder();
const run = (args: string[], input = "") => runSource("packages/tictactoe/src/bin.ts", args, input);

test("analyze takes moves or a board, and values each move", () => {
  expect(run(["analyze", "b2 b1", "--each-move"]).stdout).toMatch(/X to move wins in 5 plies[^]*b3 +draws/);
  expect(JSON.parse(run(["analyze", "-", "--json"], "XX.\r\nOO.\r\n...\r\n").stdout)).toMatchObject({
    value: 1,
    plies: 1,
    move: 2,
  });
  expect(run(["analyze", "--game", "connect4", "4455"]).stdout).toContain("X to move wins in 3 plies");
  expect(run(["analyze", "--game", "connect4", "4444444"])).toMatchObject({
    status: 1,
    stderr: "error: move 7: column 4 is full\n",
  });
  expect(run(["analyze", "-"]).stderr).toContain("found an empty input");
});

test("play asks again after a wrong move, and can undo", () => {
  const { stdout } = run(["play", "-o", "human"], "a1\na1\nz9\nb1\nundo\na2\nb1\nb2\nc1\n");
  expect(stdout).toMatch(/a1 is taken[^]*expected a square from a1 to c3[^]*\[X\]\[X\]\[X\][^]*X wins!/);
});

test("play shows a sample move first, and takes a number, a row and a column, and help", () => {
  const { stdout } = run(["play", "-o", "human"], "5\n1 3\nhelp\nquit\n");
  expect(stdout).toMatch(
    /Type a square such as b2[^]*X to move[^]*1 {2}\. {2}\. {2}O\n 2 {2}\. {2}X[^]*undo takes/,
  );
});

test("a picked game of an SGF goes on, and the others stay in the file", () => {
  const path = join(folder, "games.sgf");
  writeFileSync(path, "(;GM[4]SZ[15];B[aa])\n(;GM[4]SZ[15];B[hh])\n");
  expect(run(["list", path]).stdout).toMatch(/1: a1[^]*1: h8/);
  run(["play", path, "--pick", "2", "-o", "human", "--save", path], "i9\n");
  expect(readFileSync(path, "utf8")).toBe("(;GM[4]SZ[15];B[aa])\n(;GM[4]SZ[15];B[hh];W[ii])\n");
});

test("a game that play has saved goes on, and analyze marks where it was lost", () => {
  const path = join(folder, "game.json");
  run(["play", "-o", "human", "--save", path], "b2\nb1\na1\nquit\n");
  const saved = readFileSync(path, "utf8");
  expect(run(["play", "--save", path]).stderr).toContain("exists already");
  expect(readFileSync(path, "utf8")).toBe(saved);
  expect(run(["play", "--game", "renju", "--save", join(folder, "game.psq")]).stderr).toContain(
    "takes a .json",
  );
  run(["play", path, "-o", "human", "--save", path], "c3\na3\na2\nc1\n");
  expect(run(["analyze", path]).stdout).toMatch(
    /X has won[^]*2 +O +b1 +X wins +\?\? .. draws[^]*O lost the game at move 2 \(b1\)/,
  );
});

test("in swap2, the first player chooses a side after the second has placed two stones", () => {
  const { stdout } = run(
    ["play", "--game", "renju", "--swap2", "-x", "human", "-o", "human"],
    "h8\nh9\nh10\ntwo\na1\nb3\no\nquit\n",
  );
  expect(stdout).toMatch(/second player places X[^]*The first player takes O[^]*O to move/);
});

test("arena rates players on threads", () => {
  expect(run(["arena", "random", "perfect", "--rounds", "5", "--opening", "0"]).stdout).toMatch(
    /^player.*\nperfect .* 0\nrandom/,
  );
});

test("gomocup follows the protocol", () => {
  const row = [0, 1, 2, 4, 5].map((x) => `${x},0,1`);
  const four = [0, 1, 2, 3].map((x) => `${x},9,2`);
  const dialog: [string[], RegExp][] = [
    [["BEGIN"], /^ERROR /],
    [["INFO timeout_turn 0", "INFO whatever x", "START 3"], /^ERROR /],
    [["START 20"], /^OK$/],
    [["BEGIN"], /^10,10$/],
    [["TURN 10,10"], /^ERROR 10,10 is taken/],
    [["TURN 20,0"], /^ERROR /],
    [["turn 9,9"], /^\d+,\d+$/],
    [["TAKEBACK 9,9"], /^OK$/],
    [["RECTSTART 20,12"], /^OK$/],
    [["BOARD", ...row, ...four, "DONE"], /^3,0$/],
    [["INFO rule 1", "BOARD", ...row, ...four, "DONE"], /^4,9$/],
    [["RESTART"], /^OK$/],
    [["INFO rule 8", "BEGIN"], /^ERROR rule 8/],
    // Under renju, the brain's six wins only if it is O.
    [["INFO rule 4", "BOARD", ...row, ...four, "DONE"], /^3,0$/],
    [["BOARD", ...row, ...four, "15,5,2", "DONE"], /^4,9$/],
    [["SWAP2BOARD", "DONE"], /^\d+,\d+ \d+,\d+ \d+,\d+$/],
    [["SWAP2BOARD", "9,5", "0,0", "10,5", "DONE"], /^SWAP$/],
    [["TURN 9,5"], /^ERROR 9,5 is taken/],
    [["SWAP2BOARD", "0,0", "9,5", "19,0", "10,5", "0,11", "DONE"], /^\d+,\d+$/],
    [["SWAP2BOARD", "0,0", "DONE"], /^ERROR swap2 has a choice at/],
    [["HELLO"], /^UNKNOWN /],
    [["ABOUT", "END", "ABOUT"], /^name=".*", version="/],
  ];
  const { stdout, status } = run(["gomocup"], dialog.flatMap(([lines]) => lines).join("\r\n"));
  expect(stdout.trim().split("\n")).toEqual(
    dialog.map(([, reply]) => expect.stringMatching(reply) as string),
  );
  expect(status).toBe(0);
});
