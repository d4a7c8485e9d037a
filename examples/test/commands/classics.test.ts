import { perft } from "@games/ai";
import { checkGame } from "@games/ai/testing";
import { Playback } from "@games/blocks";
import { expect, test } from "vitest";
import { runSource } from "../../../scripts/test/run-source";
import { reversi } from "../../reversi/reversi";
import { Snake } from "../../snake/snake";

const start = (args: string, answers = "") =>
  runSource("examples/menu/main.ts", args.split(" ").filter(Boolean), answers.replaceAll("|", "\n"));

test("without a terminal, the menu shows all three games", () => {
  const { status, stdout } = start("");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Tic-tac-toe[^]*Life[^]*Falling blocks/);
});

test("console tic-tac-toe asks again after a wrong square, and names the winner", () => {
  const { stdout } = start("tictactoe", "0|Ada|7|0|Bob|0|0|9|x|3|1|4|2|");
  expect(stdout).toContain(
    "select the type of the player #1 (X) (human - 0, computer - 1, advanced computer player - 2, perfect - 3):0\n enter the name of the human player: Ada\n",
  );
  expect(stdout).toContain(
    "+---+---+---+\nAda (player #1) makes a move.\nenter the square number: 0\n+---+---+---+\n| X |   |   |\n",
  );
  expect(stdout).toMatch(/square 0 is taken\n.*9\nexpected a number from 0 to 8, found "9"/);
  expect(stdout).toMatch(/Player # 1 Ada wins!!!\n$/);
});

test("perfect players draw, and the end of input quits cleanly", () => {
  expect(start("tictactoe", "3|3|").stdout).toMatch(/Computer \(player #2\) makes a move.[^]*Draw!\n$/);
  expect(start("tictactoe", "0|Ada|1|")).toMatchObject({ status: 0, stderr: "" });
});

test("in the history, a move in the past replaces the future", () => {
  const { stdout } = start("tictactoe-history", "0 1|0 1|1 1|-1|-5|2 2|1|quit|0 0|");
  expect(stdout.match(/Position.*|square.*|cannot travel -?\d/g)).toEqual([
    "Position 0 of 0: X to move",
    "Position 1 of 1: O to move",
    "square 1 is taken",
    "Position 2 of 2: X to move",
    "Position 1 of 2: O to move",
    "cannot travel -5",
    "Position 2 of 2: X to move",
    "cannot travel 1",
  ]);
});

test("the gallery shows generations 0 to 10 in the pattern's window", () => {
  const { stdout } = start("life block --delay 0");
  const frame = (generation: number) =>
    `Still Game of Life: Block\nCurrent generation: ${generation}\n _  _  _  _ \n _  X  X  _ \n _  X  X  _ \n _  _  _  _ \n`;
  expect(stdout).toBe(
    `${Array.from({ length: 11 }, (_, generation) => frame(generation)).join("")}Evaluation ended!\n`,
  );
  expect(start("life nothing.rle")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*nothing.rle.*\n$/) as string,
  });
});

test("Reversi has the known perft, and keeps the contract through its passes", () => {
  expect([1, 2, 3, 4, 5, 6].map((depth) => perft(reversi(), depth))).toEqual([4, 12, 56, 244, 1396, 8200]);
  expect(checkGame(reversi, { games: 3 })).toEqual([]);
});

test("Snake eats, crashes, and has replays without a line of its own", () => {
  const game = new Snake({ seed: 1 });
  for (let tick = 0; !game.over; tick++) {
    if (tick === 110) game.tap("left");
    game.tick();
  }
  const playback = new Playback(JSON.stringify(game.toReplay()), { games: { snake: Snake } });
  playback.seek(playback.length);
  expect([game.stats.score, playback.game.grid]).toEqual([100, game.grid]);
});

test("two gliders collide in 71 ways", () => {
  expect(start("collisions").stdout).toMatch(/1 eater 1\n[^]*\n71 collisions\n$/);
});
