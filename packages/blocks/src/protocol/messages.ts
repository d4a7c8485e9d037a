// What both sides of the Tetris Bot Protocol share: https://github.com/tetris-bot-protocol/tbp-spec. A message is a line
// of JSON. A piece's location is its center under the guideline rotation, and y runs up from the floor.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import * as v from "valibot";
import { columnOf, orientationOf, rowOf, type Spot } from "../../kernel/spot";
import { conform, integer } from "../data/plain-data";
import { geometryOf, type Shape } from "../placements/geometry";
import { centerOf } from "../rules/center";
import { PIECES, type Piece } from "../rules/pieces";
import { rulesets } from "../rules/rulesets";

export const BOARD_WIDTH = 10;
export const BOARD_HEIGHT = 40;

const FACINGS = ["north", "east", "south", "west"] as const;

export interface Message {
  readonly type?: unknown;
}

export interface Location {
  readonly type: Piece;
  readonly orientation: (typeof FACINGS)[number];
  readonly x: number;
  readonly y: number;
}

export const PIECE: v.GenericSchema<unknown, Piece> = v.picklist(PIECES);

export function locationSchema(
  x: v.GenericSchema<unknown, number> = integer(0, BOARD_WIDTH - 1),
  y: v.GenericSchema<unknown, number> = integer(0, BOARD_HEIGHT - 1),
): v.GenericSchema<unknown, Location> {
  return v.object({ type: PIECE, orientation: v.picklist(FACINGS), x, y });
}

/** An empty line is a message of no type, which both sides ignore. */
export function parseMessage(line: string): Message {
  const text = line.trim();
  try {
    return Object(JSON.parse(text || "{}")) as object;
  } catch {
    throw new GameError("malformed", `expected a line of JSON, found ${describe(text)}`);
  }
}

export function readFields<Data>(schema: v.GenericSchema<unknown, Data>, message: Message): Data {
  return conform(schema, message, "malformed", `the ${String(message.type)} message is wrong`);
}

/** A shape, and how far right and up of its place its center is. */
function centered(type: Piece, orientation: number): { shape: Shape; dx: number; dy: number } {
  const shape = geometryOf(rulesets.guideline.rotation[type]).shapes[orientation];
  const [x, y] = centerOf(type, orientation);
  return { shape, dx: x - shape.left, dy: shape.bottom - y };
}

/** Of a spot under the guideline rotation. */
export function locationOf(type: Piece, spot: Spot): Location {
  const { dx, dy } = centered(type, orientationOf(spot));
  return { type, orientation: FACINGS[orientationOf(spot)], x: columnOf(spot) + dx, y: rowOf(spot) + dy };
}

/** The column of its leftmost cell and the row of its lowest. They may lie outside the board. */
export function placeOf({ type, orientation, x, y }: Location): {
  shape: Shape;
  column: number;
  row: number;
} {
  const { shape, dx, dy } = centered(type, FACINGS.indexOf(orientation));
  return { shape, column: x - dx, row: y - dy };
}
