import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { runSource, sourceCommand, testFolder } from "../../../scripts/test/run-source";
import { Blocks, Playback, rulesets } from "../src";
import { onePiecePlayer, playVersus } from "../src/bots";
import { tbpPlayer } from "../src/node";

const BIN = "packages/blocks/src/bin.ts";
const folder = testFolder();

/** A program that greets as the protocol asks, and runs this code when it is asked for a move. */
function programThat(onSuggest: string) {
  const path = join(folder, "bot.cjs");
  const source = `
    const send = (message) => console.log(JSON.stringify(message));
    const suggest = (...moves) => send({ type: "suggestion", moves: moves.map((location) => ({ location })) });
    send({ type: "info", name: "Mock" });
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { type } = JSON.parse(line);
      if (type === "rules") send({ type: "ready" });
      if (type === "suggest") { ${onSuggest} }
    });`;
  writeFileSync(path, source);
  return [process.execPath, path];
}

async function matchAgainst(onSuggest: string) {
  const program = await tbpPlayer(programThat(onSuggest), { timeMs: 0, timeoutMs: 2000 });
  try {
    return await playVersus([onePiecePlayer(), program], { queue: "TO", maxPieces: 1 });
  } finally {
    await program.close();
  }
}

test.each([
  [
    'console.error("out of luck"); process.exit(3);',
    "it ended with status 3, and its last words were: out of luck",
  ],
  ["for (;;);", "it stalled: no suggestion came within 2000 ms"],
  ['console.log("thinking");', 'expected a line of JSON, found "thinking"'],
  ["suggest();", "it suggested no move"],
  ['suggest({ type: "T", orientation: "north", x: 4, y: 5 });', "the piece cannot come to rest there"],
  ['suggest({ type: "L", orientation: "north", x: 4, y: 0 });', "the piece to play is T or O"],
  ['send({ type: "suggestion", moves: 3 });', '"moves"'],
  ['send({ type: "error", reason: "tired" });', 'it reported the error "tired"'],
])("a program forfeits with a message that says why: %s", async (onSuggest, message) => {
  const { match, forfeits } = await matchAgainst(onSuggest);
  expect([match.winner, match.players[1].ending]).toEqual([0, "forfeit"]);
  expect(forfeits[1]).toContain(message);
});

test("the first legal move is played, with hold if it takes that", async () => {
  const { match, forfeits } = await matchAgainst(`
    send({ type: "thinking" });
    suggest({ type: "T", orientation: "north", x: -4, y: 0 }, { type: "O", orientation: "north", x: 0, y: 0 });`);
  const { hold, stack } = match.players[1];
  expect([forfeits, hold, stack.toRows().at(-1)]).toEqual([[null, null], "T", "22........"]);
});

test("the time for which the other bot holds the thread is no stall", async () => {
  const program = await tbpPlayer(programThat('suggest({ type: "T", orientation: "north", x: 4, y: 0 });'), {
    timeoutMs: 2000,
  });
  const answer = program.choose(new Blocks({ queue: "T" }));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2200);
  expect(await answer).toEqual(["hardDrop"]);
  await program.close();
});

test.skipIf(process.platform === "win32")("what a program has started ends with it", async () => {
  const pulse = join(folder, "pulse");
  const beat = `setInterval(() => require("fs").appendFileSync(process.argv[1], "."), 10); setTimeout(process.exit, 20000);`;
  await matchAgainst(`
    require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(beat)}, ${JSON.stringify(pulse)}]);
    setInterval(() => require("fs").existsSync(${JSON.stringify(pulse)}) && suggest(), 20);`);
  await delay(100);
  const beats = readFileSync(pulse).length;
  await delay(200);
  expect(readFileSync(pulse).length).toBe(beats);
});

test("a program that is not there is named", async () => {
  await expect(tbpPlayer([join(folder, "missing")])).rejects.toThrow("there is no such program");
});

test("match plays our bot against a program, through garbage, and saves the replay", () => {
  const path = join(folder, "match.json");
  const program = [...sourceCommand(BIN), "tbp", "--nodes", "500"].map((word) => `"${word}"`);
  const flags = [
    "--rules",
    "league",
    "--nodes",
    "500",
    "--time",
    "1",
    "--pieces",
    "60",
    "--timeout",
    "30000",
  ];
  const { stdout } = runSource(BIN, [
    "match",
    "versus",
    program.join(" "),
    ...flags,
    "--save",
    path,
    "--json",
  ]);
  const [game] = (JSON.parse(stdout) as { games: { sent: number[]; forfeits: unknown }[] }).games;
  expect(game.forfeits).toEqual([null, null]);
  expect(Math.min(...game.sent)).toBeGreaterThan(0);
  const playback = new Playback(readFileSync(path));
  playback.seek(playback.length);
  expect(playback.game.stats).toMatchObject({ sent: game.sent });
});

test.each([
  ["classic" as const, "there is no hold"],
  [{ ...rulesets.classic, hold: true }, "how these pieces turn"],
])(
  "a match under rules that the protocol cannot tell is refused, and nobody forfeits: %#",
  async (rules, message) => {
    const program = await tbpPlayer(programThat("suggest();"));
    onTestFinished(() => program.close());
    await expect(playVersus([onePiecePlayer(), program], { rules })).rejects.toThrow(message);
  },
);

test.each([
  [undefined, "seven_bag"],
  ["TTTTTT", "unknown"],
  ["TO", "unknown"],
])("with the queue %s, rules and start both name the randomizer %s", async (queue, randomizer) => {
  const log = join(folder, "heard.jsonl");
  writeFileSync(log, "");
  const [node, script] = programThat("suggest();");
  const overhear = `process.stdin.on("data", (text) => require("fs").appendFileSync(${JSON.stringify(log)}, text));`;
  writeFileSync(script, overhear + readFileSync(script, "utf8"));
  const program = await tbpPlayer([node, script]);
  await expect(program.choose(new Blocks({ queue }))).rejects.toThrow("no move");
  const heard = readFileSync(log, "utf8")
    .split("\n", 2)
    .map((line) => JSON.parse(line) as unknown);
  expect(heard).toMatchObject([
    { type: "rules", randomizer },
    { type: "start", randomizer: { type: randomizer } },
  ]);
});
