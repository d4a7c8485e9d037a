import { expect, test } from "vitest";
import { referenceLines } from "../../../../scripts/test/reference-data";
import { loadGame, presets, saveGame } from "../../src";

interface Record {
  name: string;
  text: string;
  size?: number;
  moves?: string;
  rules?: "renju";
  forbiddenAt?: number;
  winner?: number;
}

const records = referenceLines("gomoku/records.jsonl").map((line) => JSON.parse(line) as Record);

test.each(records)("$name opens", ({ text, size, moves, rules, forbiddenAt, winner }) => {
  const { game } = loadGame(text, rules && presets[rules]);
  if (moves) expect([game.rules.width, saveGame(game, "moves").trim()]).toEqual([size, moves]);
  else expect([game.foul && game.played.length, game.outcome]).toEqual([forbiddenAt, { winner }]);
});
