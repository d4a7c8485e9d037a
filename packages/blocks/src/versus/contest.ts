// What two games have to do with each other: the garbage that crosses, who has won, and their common picture.
import { Grid } from "@games/grid";
import type { Blocks } from "../falling/blocks";
import { MAX_GARBAGE_ROWS } from "../falling/signals";
import { GHOST_CELL } from "../rules/pieces";
import { SIDES } from "./options";

/** The garbage between the players, by its sender. Snapshots store this. */
export interface Crossfire {
  /** How many of the rows that it has sent have reached the other. */
  delivered: number[];
  /** The attacks that it has sent since the last tick. */
  underway: number[][];
}

/** Between the wells: a column for the rows that wait to enter each. */
const METER_COLUMNS = 2;
const PENDING_CELL = 10;

export function deliverGarbage(players: readonly Blocks[], crossfire: Crossfire): void {
  const keepsAttacksApart = players[0].rules.garbage.travelTicks !== undefined;
  for (const sender of SIDES) {
    const { sent } = players[sender].stats;
    const attacks = keepsAttacksApart ? crossfire.underway[sender] : [sent - crossfire.delivered[sender]];
    for (const attack of attacks)
      for (let rows = attack; rows > 0; rows -= MAX_GARBAGE_ROWS)
        players[1 - sender].receiveGarbage(Math.min(rows, MAX_GARBAGE_ROWS));
    crossfire.delivered[sender] = sent;
    crossfire.underway[sender] = [];
  }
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
