import { fromBase64 } from "@games/grid/internal/wasm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { presets, TicTacToe } from "../src";
import { analyze } from "../src/bots";
import { codeOf, keyOf, mirror, pliesOfCode } from "../src/bots/solver/book";
import { BOOK } from "../src/bots/solver/book.generated";
import { PackedEntries, packEntries } from "../src/bots/solver/packed-entries";
import { games, playAll } from "./games";

test("the empty board's columns score -2, -1, 0, 1, 0, -1, -2", () => {
  const { moves, move } = analyze(new TicTacToe(presets.connect4), { eachMove: true, nodes: 3e6 });
  const scores = moves.map(({ value, plies }) => value * Math.floor((44 - plies) / 2));
  expect([scores, move]).toEqual([[-2, -1, 0, 1, 0, -1, -2], 3]);
});

test("the book is at most 300 kB, and packs to the same bytes again", () => {
  expect(BOOK.length).toBeLessThan(300_000);
  const entries = new PackedEntries(fromBase64(BOOK));
  const repacked = packEntries(new Map([...entries.codes].map((code) => [code, entries.get(code) as never])));
  expect(Buffer.from(repacked).toString("base64") === BOOK).toBe(true);
});

test("two positions share a code only if they are the same or mirror images", () => {
  const seen = new Map<number, string>();
  fc.assert(
    fc.property(games(4, { ...presets.connect4, misere: false, exact: false }), (game) => {
      const image = playAll(new TicTacToe(game.rules), game.played.map(mirror));
      const name = [game.key(), image.key()].sort()[0] as string;
      const { code } = codeOf(keyOf(game.played));
      expect([codeOf(keyOf(image.played)).code, pliesOfCode(code)]).toEqual([code, game.played.length]);
      expect(seen.get(code) ?? name).toBe(name);
      seen.set(code, name);
    }),
    { numRuns: 1000 },
  );
});

test("other rules on the same board do not use the book", () => {
  const game = playAll(new TicTacToe({ ...presets.connect4, misere: true }), [3]);
  expect(() => analyze(game, { nodes: 1000 })).toThrow("the budget ended");
});
