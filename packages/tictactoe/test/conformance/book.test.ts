import { Random } from "@games/grid";
import { expect, test } from "vitest";
import { presets, TicTacToe } from "../../src";
import { analyze } from "../../src/bots";
import { keyOf } from "../../src/bots/solver/book";
import { openingBook } from "../../src/bots/solver/opening-book";

function randomPosition(random: Random, stones: number): TicTacToe {
  const game = new TicTacToe(presets.connect4);
  while (game.played.length < stones) {
    game.play(random.pick(game.moves()));
    if (game.outcome) game.undo();
  }
  return game;
}

test.each([
  [3, 1],
  [6, 4],
  [8, 12],
  [9, 3],
])("entries of the book with %i stones are solved alike without it", (stones, count) => {
  const random = new Random(process.env.SEED ?? stones);
  for (let found = 0; found < count;) {
    const game = randomPosition(random, stones);
    if (!openingBook().find(keyOf(game.played))) continue;
    found++;
    // The book's move keeps the value just if the position after it has the opposite one.
    const { value, plies, move } = analyze(game);
    expect(analyze(game, { book: false })).toMatchObject({ value, plies });
    game.play(move as number);
    expect(analyze(game, { book: false })).toMatchObject({ value: 0 - value, plies: Math.max(0, plies - 1) });
  }
});

test("random positions of 0 to 12 stones take at most 150,000 nodes in the mean, and 3 million at worst", () => {
  const random = new Random("early positions");
  const nodes = Array.from({ length: 260 }, (_, index) => analyze(randomPosition(random, index % 13)).nodes);
  expect(nodes.reduce((sum, count) => sum + count) / nodes.length).toBeLessThan(150_000);
  expect(Math.max(...nodes)).toBeLessThan(3_000_000);
});
