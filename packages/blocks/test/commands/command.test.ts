import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import fumen from "tetris-fumen";
import { expect, test } from "vitest";
import { runSource, sourceCommand, testFolder } from "../../../../scripts/test/run-source";
import { Blocks, type Piece } from "../../src";
import { sorted } from "../helpers";

const BIN = "packages/blocks/src/bin.ts";
const folder = testFolder();

test("tbp plays a game of legal moves, with hold, and passes over what it cannot read", async () => {
  const [node, ...flags] = sourceCommand(BIN);
  const child = spawn(node, [...flags, "tbp", "--depth", "2"]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: unknown) => child.stdin.write(`${JSON.stringify(message)}\n`);
  type Move = { location: { type: Piece; orientation: string; x: number; y: number } };
  const receive = async () =>
    JSON.parse((await lines.next()).value as string) as { type: string; moves: Move[] };
  const game = new Blocks({ seed: 1 });
  expect((await receive()).type).toBe("info");
  child.stdin.write("nonsense\n");
  [{ type: "later" }, { type: "rules" }].forEach(send);
  expect((await receive()).type).toBe("ready");
  const board = Array.from({ length: 40 }, () => new Array<null>(10).fill(null));
  send({
    type: "start",
    hold: null,
    queue: [game.piece!.type, ...game.queue],
    combo: 0,
    back_to_back: false,
    board,
  });
  for (let piece = 0; piece < 60; piece++) {
    send({ type: "suggest" });
    const { moves } = await receive();
    const [move] = moves;
    // A host takes the first move that its own rules allow, so every placement is offered, once.
    expect(moves.filter(({ location }) => location.type === game.piece!.type)).toHaveLength(
      game.placements().length,
    );
    expect(new Set(moves.map((each) => JSON.stringify(each))).size).toBe(moves.length);
    const { type, orientation, x, y } = move.location;
    const fillsHold = type !== game.piece!.type && !game.hold;
    if (type !== game.piece!.type) game.tap("hold");
    // Fumen has the same centers as the protocol.
    const rotation = (["spawn", "right", "reverse", "left"] as const)[
      ["north", "east", "south", "west"].indexOf(orientation)
    ];
    const cells = sorted(
      new fumen.Mino(type, rotation, x, y).positions().map((cell) => [cell.x, 19 - cell.y]),
    );
    game.tap(...game.placements().find((each) => String(sorted(each.cells)) === String(cells))!.inputs);
    send({ type: "play", move });
    for (const next of game.queue.slice(fillsHold ? -2 : -1)) send({ type: "new_piece", piece: next });
  }
  send({ type: "quit" });
  expect([game.stats.lines > 19, game.hold !== null, (await once(child, "exit"))[0]]).toEqual([
    true,
    true,
    0,
  ]);
});

test("records prints each game's table, and names the lines that it cannot read", () => {
  const path = join(folder, "records.dat");
  writeFileSync(path, "Nick 2350 5 21 2\noops\n小明 900 7 34 3\n");
  const { stdout, stderr } = runSource(BIN, ["records", path, "--sort", "score", "--reverse"]);
  expect(stdout).toBe(
    "build\nname  score  level  lines  difficulty\n小明    900      7     34  hard\nNick   2350      5     21  medium\n",
  );
  expect(stderr).toMatch(/^warning: line 2: /);
});

test("replay verifies a file, and bench reports its games", () => {
  expect(runSource(BIN, ["replay", "packages/blocks/test/fixtures/brick.replay-1.json"]).stdout).toContain(
    "ends as it says",
  );
  expect(JSON.parse(runSource(BIN, "bench --games 1 --pieces 20 --json".split(" ")).stdout)).toMatchObject([
    { pieces: 20 },
  ]);
});

test.each([
  [["play"], "error: this needs a terminal, but input or output is redirected\n"],
  [["replay", "-"], "error: not a replay: expected JSON, found nothing\n"],
  [["bench", "--width", "99"], "error: width must be a whole number from 4 to 32, found 99\n"],
])("%j fails with one line", (args, stderr) => {
  expect(runSource(BIN, args)).toMatchObject({ status: 1, stderr });
});
