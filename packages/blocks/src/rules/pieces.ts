import { GameError, type Point } from "@games/grid";
import { describe, requireChoice, requireInteger } from "@games/grid/internal/arguments";

/** In a grid, a piece's cells have its place in this list, from 1. */
export const PIECES = Object.freeze(["I", "O", "T", "S", "Z", "J", "L"] as const);

export type Piece = (typeof PIECES)[number];

const USUAL_WIDTH = 10;

export const GARBAGE_CELL = 8;
export const GHOST_CELL = 9;

export function cellValue(piece: Piece): number {
  return PIECES.indexOf(piece) + 1;
}

/** How one piece spawns and turns. Orientations are 0 to 3, clockwise. */
export interface PieceRules {
  /** Where the origin of its cells starts, in a well 10 wide. Other widths keep it as near the middle. */
  readonly spawn: Point;
  /** For each orientation, four cells. */
  readonly shapes: readonly (readonly Point[])[];
  /** For each orientation, the shifts to try when turning from it. The first that fits is taken. */
  readonly clockwise: readonly (readonly Point[])[];
  readonly counterclockwise: readonly (readonly Point[])[];
  /** Rules in which a piece has this have the input `halfTurn`. */
  readonly halfTurn?: readonly (readonly Point[])[];
}

export type Rotation = Readonly<Record<Piece, PieceRules>>;

/** A piece in a well, where y is 0 in the top visible row. */
export interface Pose {
  readonly type: Piece;
  readonly orientation: number;
  readonly x: number;
  readonly y: number;
}

export function cellsOf(rotation: Rotation, { type, orientation, x, y }: Pose): Point[] {
  return rotation[type].shapes[orientation].map(([dx, dy]) => [x + dx, y + dy]);
}

/** Along rows and columns. */
export function stepsBetween([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.abs(x - otherX) + Math.abs(y - otherY);
}

export function spawnPose(rotation: Rotation, type: Piece, width: number): Pose {
  const [x, y] = rotation[type].spawn;
  return { type, orientation: 0, x: x + Math.ceil((width - USUAL_WIDTH) / 2), y };
}

const MAX_QUEUE = 100_000;

export function requireQueue(queue: string | readonly Piece[]): Piece[] {
  if (typeof queue !== "string" && !Array.isArray(queue))
    throw new GameError("invalid-argument", `a queue must be pieces such as "TIO", found ${describe(queue)}`);
  requireInteger("a queue's length", queue.length, 0, MAX_QUEUE);
  return [...(queue as Iterable<string>)].map((piece) => requireChoice("a piece", piece, PIECES));
}
