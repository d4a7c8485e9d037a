import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { runSource, sourceCommand } from "../../../../scripts/test/run-source";
import { TicTacToe } from "../../src";
import { gomokuPlayer } from "../../src/bots";
import { MatchClock } from "../../src/cli/gomocup/clock";

const BIN = "packages/tictactoe/src/bin.ts";

const repliesTo = (...lines: string[]) =>
  runSource(BIN, ["gomocup"], ["INFO timeout_turn 0", ...lines].join("\r\n"))
    .stdout.trim()
    .split("\n");

test("a space separates numbers, and never joins them", () => {
  const dialog = {
    "START 1 5": /^ERROR expected one size/,
    "START 15 20": /^ERROR expected one size/,
    "START 15 15": /^OK$/,
    BEGIN: /^7,7$/,
    "TURN 1 0,5": /^ERROR expected 2 whole numbers/,
    "PLAY 1 2": /^1,2$/,
    "PLAY 3 , 4": /^3,4$/,
    "RECTSTART 20 12": /^OK$/,
  };
  expect(repliesTo(...Object.keys(dialog))).toEqual(
    Object.values(dialog).map((reply) => expect.stringMatching(reply) as string),
  );
});

test("the brain plays in 64 MB, and says what it needs where it cannot play", () => {
  const replies = repliesTo(
    "START 15",
    "INFO max_memory 67108864",
    "BEGIN",
    "INFO max_memory 1000000",
    "TURN 0,0",
  );
  expect(replies).toEqual(["OK", "7,7", expect.stringMatching(/^ERROR this brain needs \d+ bytes/)]);
});

test("END cuts a long thought short, and no move follows it", async () => {
  const [node, ...flags] = sourceCommand(BIN);
  const brain = spawn(node, [...flags, "gomocup", "--no-verbose"]);
  const replies: string[] = [];
  const reader = createInterface({ input: brain.stdout }).on("line", (line) => replies.push(line));
  // The thought would outlast the test.
  brain.stdin.write("INFO timeout_turn 600000\nSTART 20\nTURN 9,9\n");
  await once(reader, "line");
  await sleep(300);
  brain.stdin.write("END\n");
  expect([await once(brain, "close"), replies]).toEqual([[0, null], ["OK"]]);
});

test("the brain tells what it thinks ahead of its move", () => {
  const replies = runSource(BIN, ["gomocup"], "INFO timeout_turn 1500\nSTART 20\nTURN 9,9")
    .stdout.trim()
    .split("\n");
  expect(replies.at(-2)).toMatch(/^MESSAGE depth \d+ score -?\d+ nodes \d+ line \d+,\d+ /);
  expect(replies.at(-1)).toMatch(/^\d+,\d+$/);
});

test("a deep search pauses as often as a shallow one", async () => {
  const game = new TicTacToe({ width: 20, height: 20, k: 5 });
  for (const move of [21, 42, 60]) game.play(move);
  // The search reads its clock every 512 nodes or so. Each reading takes a millisecond here, so a slice has about eight.
  let now = 0;
  let readings = 0;
  let longest = 0;
  let isThinking = true;
  const clock = () => {
    longest = Math.max(longest, ++readings);
    return now++;
  };
  const notePause = () => {
    readings = 0;
    if (isThinking) setImmediate(notePause);
  };
  notePause();
  await gomokuPlayer({ nodes: 500_000, clock }).choose(game);
  isThinking = false;
  expect([now > 500, longest < 20]).toEqual([true, true]);
});

test("without time_left, the moves of a match stay within its time", () => {
  const clock = Object.assign(new MatchClock(200), { matchMs: 3000 });
  let spentMs = 200;
  for (let move = 0; move < 200; move++) {
    const ms = clock.thinkingMs + 1;
    clock.spend(ms);
    spentMs += ms;
  }
  expect(spentMs).toBeGreaterThan(2000);
  expect(spentMs).toBeLessThan(3000);
  clock.startMatch();
  expect(clock.thinkingMs).toBeGreaterThan(100);
});

test("time_left counts, unless the match is unlimited", () => {
  const thinkingMs = (matchMs: number | undefined) => {
    const clock = Object.assign(new MatchClock(0), { matchMs, turnMs: 1000 });
    clock.report(0);
    clock.startMatch();
    return clock.thinkingMs;
  };
  expect([thinkingMs(60_000), thinkingMs(undefined)]).toEqual([0, 0]);
  expect(thinkingMs(0)).toBeGreaterThan(800);
});
