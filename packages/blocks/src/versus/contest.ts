// What two games have to do with each other: the garbage that crosses, who has won, and their common picture.
import { Grid } from "@games/grid";
import type { Blocks } from "../falling/blocks";
import { MAX_GARBAGE_ROWS } from "../falling/signals";
import { GHOST_CELL } from "../rules/pieces";
import { SIDES } from "./options";

/** Between the wells: a column for the rows that wait to enter each. */
const METER_COLUMNS = 2;
const PENDING_CELL = 10;

/** `underway` has, for each player, the rows of each attack that it has sent since the last tick. It is emptied. */
export function deliverGarbage(players: readonly Blocks[], underway: readonly number[][]): void {
  for (const sender of SIDES)
    for (const attack of underway[sender].splice(0))
      for (let rows = attack; rows > 0; rows -= MAX_GARBAGE_ROWS)
        players[1 - sender].receiveGarbage(Math.min(rows, MAX_GARBAGE_ROWS));
}

export function winnerAmong(players: readonly Blocks[]): number | null {
  const [first, second] = players.map(standingOf);
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** To have reached the goal is best, and to be still playing is better than to have lost. */
function standingOf({ ending }: Blocks): number {
  if (!ending) return 0;
  return ending === "goal" ? 1 : -1;
}

export function sideBySide(players: readonly Blocks[]): Grid {
  const { width, height } = players[0].rules;
  const grid = new Grid(2 * width + METER_COLUMNS, height);
  for (const side of SIDES) {
    const { grid: well, stats } = players[side];
    grid.paste(well, side * (width + METER_COLUMNS), 0);
    for (let y = 0; y < height; y++)
      grid.set(width + side, y, height - y <= stats.pending ? PENDING_CELL : GHOST_CELL);
  }
  return grid;
}
