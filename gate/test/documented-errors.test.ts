// The codes that doc comments promise.
import * as ai from "@games/ai";
import { learn } from "@games/ai/learn";
import { Blocks, Playback, Versus } from "@games/blocks";
import { Environment, perfectClear } from "@games/blocks/bots";
import { fromFumen } from "@games/blocks/fumen";
import { addRecord, loadRecords, tbpPlayer } from "@games/blocks/node";
import { appendRecords, parseRecords } from "@games/blocks/records";
import { Grid } from "@games/grid";
import { catalog, census, Life } from "@games/life";
import { toGif, toPng } from "@games/life/image";
import { loadCensus, loadLife, saveLife } from "@games/life/node";
import { fromPosition, History, loadGame, presets, saveGame, TicTacToe } from "@games/tictactoe";
import { analyze, analyzeGomoku, chooseSwap2 } from "@games/tictactoe/bots";
import { expect, test } from "vitest";

const signal = AbortSignal.abort();
const solitaire = (more = {}) =>
  ai.fromRules({
    initial: 0,
    players: 1,
    turn: () => 0,
    moves: () => [1],
    next: (count) => count + 1,
    outcome: () => null,
    evaluate: () => 0,
    ...more,
  });
const record = { game: "build", name: "Ada", score: 1, level: 1, lines: 1, difficulty: "easy" } as const;
const NEWER_RECORDS = "# Brick Game records, version 99\n";

function vast() {
  const life = Life.from(catalog["gosper-gun"]);
  life.step(2n ** 60n);
  return life;
}

const CALLS: Record<string, (() => unknown)[]> = {
  aborted: [
    () => ai.searchAsync(new TicTacToe(), { signal }),
    () => ai.playMatch(new TicTacToe(), [ai.randomPlayer(), ai.randomPlayer()], { signal }),
    () => Life.from(catalog.acorn).stepAsync(9, { signal }),
  ],
  budget: [() => analyze(new TicTacToe(presets.connect4), { book: false, nodes: 10 })],
  crashed: [() => tbpPlayer(["./no-such-program"])],
  "illegal-move": [
    () => solitaire().undo(),
    () => new TicTacToe().undo(),
    () => new TicTacToe().moveAt(3, 0),
    () => new History().play(9),
    () => chooseSwap2(loadGame("h8", presets.gomoku).game),
    () => analyzeGomoku(loadGame("a1 a2 b1 b2 c1 c2 d1 d2 e1", presets.gomoku).game),
    () => new Environment().step({ orientation: 0, column: 99 }),
  ],
  "missing-rule": [() => Life.from("o!", { rule: "Nowhere" }), () => census({ soups: 1, rule: "Nowhere" })],
  io: [
    () => loadLife("no/such/file"),
    () => loadCensus("no/such/file"),
    () => saveLife(Life.from("o!"), "package.json/file.rle"),
    () => loadRecords("gate"),
    () => addRecord(record, "package.json/records.dat"),
  ],
  limit: [
    () => vast().toRle(),
    () => Life.from("o!").view({ x: 0, y: 0, width: 2 ** 15, height: 2 ** 15 }),
    () => toPng(new Grid(9, 9), { cellSize: 1000 }),
    () => toGif([new Grid(9, 9)], { cellSize: 1000 }),
    () => fromFumen(`v115@${"A".repeat(100_001)}`),
    () => perfectClear(new Grid(10, 8), "S".repeat(21), { lines: 8 }),
  ],
  malformed: [
    () => Grid.fromRows(["?"]),
    () => Grid.fromRows([".", ".."]),
    () => Life.from("x = 1, y = 1\no?!"),
    () => loadCensus("README.md"),
    () => loadGame("{"),
    () => fromPosition("XXX/.../..."),
    () => fromFumen("v115@!"),
    () => new Playback("{"),
    () => new Blocks().restore({ ...new Blocks().snapshot(), ticks: 7 }),
  ],
  "out-of-bounds": [
    () => new Grid(1, 1).set(1, 0, 1),
    () => new Grid(1, 1).crop({ x: 0, y: 0, width: 2, height: 1 }),
    () => Life.from("o!", { rule: "B3/S23:T9,9" }).set(9, 0),
    () => new History().travel(1),
  ],
  unsupported: [
    () => learn(() => solitaire({ informationKey: () => 0 })),
    () => ai.beamSearch(solitaire({ chanceOdds: () => [1] })),
    () => ai.strategyPlayer({ format: "games-strategy", version: 99 as 1, players: [] }),
    () => census({ soups: 1, rule: "B3/S23:T9,9" }),
    () => saveGame(new TicTacToe(), "psq"),
    () => analyzeGomoku(new TicTacToe()),
    () => fromFumen("v100@abc"),
    () => parseRecords(NEWER_RECORDS),
    () => appendRecords(NEWER_RECORDS, [record]),
    () => new Playback({ ...new Versus().toReplay(), version: 99 }),
    () => new Blocks().restore({ ...new Blocks().snapshot(), version: 99 }),
  ],
};

const cases = Object.entries(CALLS).flatMap(([code, calls]) =>
  calls.map((call, index) => ({ code, call, index })),
);

test.each(cases)("call $index of those that throw $code does", async ({ code, call }) => {
  await expect(Promise.resolve().then(call)).rejects.toMatchObject({ code });
});
