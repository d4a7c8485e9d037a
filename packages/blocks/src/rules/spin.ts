// Spins. The last move must have been a turn.
//
// A T goes by the three-corner rule: three of the four cells diagonal to its center are filled. It is a mini unless both
// corners beside the T's point are among them, or a quarter turn took its fifth kick. Some rules also make a mini of any
// other piece that is immobile: it can move neither sideways, nor up, nor down.
import type { Point } from "@games/grid";
import { stepsBetween, type Piece } from "./pieces";
import type { Ruleset } from "./ruleset";
import type { TurnInput } from "./turning";

export type Spin = "none" | "mini" | "full";

/** From the least to the best. */
export const SPINS: readonly Spin[] = ["none", "mini", "full"];

export type FillTest = (x: number, y: number) => boolean;

/** The four corners of a T. */
export interface Corners {
  /** Beside its point. */
  readonly front: readonly Point[];
  readonly back: readonly Point[];
}

const FIFTH_KICK = 4;
const STEPS: readonly Point[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function hasCornerRule({ spins }: Ruleset, piece: Piece): boolean {
  return spins && piece === "T";
}

export function canSpin(rules: Ruleset, piece: Piece): boolean {
  return hasCornerRule(rules, piece) || rules.immobileSpins === true;
}

/** Whether the kick of this index makes a full spin of any T with three corners. */
export function isFullKick(input: TurnInput, kick: number): boolean {
  return input !== "halfTurn" && kick === FIFTH_KICK;
}

/** The spin of a piece that has just turned into `cells`. It holds with y up or down. */
export function spinOf(
  rules: Ruleset,
  piece: Piece,
  cells: readonly Point[],
  byFullKick: boolean,
  isFilled: FillTest,
): Spin {
  const corners = hasCornerRule(rules, piece) && cornersOf(cells);
  if (corners) {
    const front = corners.front.filter(([x, y]) => isFilled(x, y)).length;
    const back = corners.back.filter(([x, y]) => isFilled(x, y)).length;
    if (front + back >= 3) return front === 2 || byFullKick ? "full" : "mini";
  }
  return rules.immobileSpins && isImmobile(cells, isFilled) ? "mini" : "none";
}

function isImmobile(cells: readonly Point[], isFilled: FillTest): boolean {
  return STEPS.every(([dx, dy]) => cells.some(([x, y]) => isFilled(x + dx, y + dy)));
}

/** Null if the cells are not those of a T. */
export function cornersOf(cells: readonly Point[]): Corners | null {
  const center = cells.find((cell) => cells.every((other) => stepsBetween(cell, other) <= 1));
  if (!center) return null;
  const [x, y] = center;
  // The two arms cancel out, which leaves the direction of the point.
  let pointX = 0;
  let pointY = 0;
  for (const [cellX, cellY] of cells) {
    pointX += cellX - x;
    pointY += cellY - y;
  }
  const front: Point[] = [];
  const back: Point[] = [];
  for (const dx of [-1, 1])
    for (const dy of [-1, 1]) (dx === pointX || dy === pointY ? front : back).push([x + dx, y + dy]);
  return { front, back };
}
