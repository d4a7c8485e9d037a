import { toText } from "@games/grid/terminal";
import { forbiddenPoints } from "../game/renju";
import type { TicTacToe } from "../game/tictactoe";
import { COLUMNS } from "../text/move-list";

/** By a cell's value: empty, the two stones, the same in a winning line, and a forbidden point. */
const GLYPHS = [" . ", " X ", " O ", "[X]", "[O]", " # "];
const PALETTE = ["#808080", "#4878f0", "#f04848", "#4878f0", "#f04848", "#808080"];
const FORBIDDEN = 5;

export function drawBoard(game: TicTacToe): string {
  const { width, gravity, renju } = game.rules;
  const stones = game.grid;
  const grid = stones.clone();
  if (renju && game.turn === 0 && !game.outcome)
    for (const [x, y] of forbiddenPoints(grid)) grid.set(x, y, FORBIDDEN);
  for (const [x, y] of game.winningLines.flat()) grid.set(x, y, stones.get(x, y) + 2);
  const rows = toText(grid, GLYPHS, { palette: PALETTE }).split("\n");
  const labels = Array.from(
    { length: width },
    (_, x) => `${(gravity ? String(x + 1) : COLUMNS[x]).padStart(2)} `,
  );
  const lines = [
    `   ${labels.join("")}`,
    ...rows.map((row, y) => `${(gravity ? "" : String(y + 1)).padStart(2)} ${row}`),
  ];
  return lines.map((line) => line.trimEnd()).join("\n");
}
