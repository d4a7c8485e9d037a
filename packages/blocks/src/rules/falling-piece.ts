// The piece in play: how it moves, and when it has rested long enough to lock.
import type { Point } from "@games/grid";
import { cellsOf, spawnPose, type Piece, type Pose } from "./pieces";
import type { Ruleset } from "./ruleset";
import { canSpin, isFullKick, spinOf, type Spin } from "./spin";
import { isFilled, type Stack } from "./stack";
import { kickTaken, NO_KICK, turnOf, type TurnInput } from "./turning";

export interface Well {
  readonly rules: Ruleset;
  readonly stack: Stack;
}

export interface Falling {
  pose: Pose;
  /** What a lock right here would be. */
  spin: Spin;
  /** Ticks toward the next row. */
  fallTicks: number;
  /** Rows of the soft drop in progress. */
  softRows: number;
  /** The lowest row that a cell has been in, and what has happened since. */
  lowest: number;
  hasLanded: boolean;
  restTicks: number;
  resets: number;
}

export function fits({ rules, stack }: Well, { type, orientation, x, y }: Pose): boolean {
  return rules.rotation[type].shapes[orientation].every(
    ([dx, dy]) => !isFilled(stack, rules, x + dx, y + dy),
  );
}

export function bottomOf(cells: readonly Point[]): number {
  return Math.max(...cells.map(([, y]) => y));
}

export function isGrounded(well: Well, pose: Pose): boolean {
  return !fits(well, { ...pose, y: pose.y + 1 });
}

export function landingPose(well: Well, pose: Pose): Pose {
  return isGrounded(well, pose) ? pose : landingPose(well, { ...pose, y: pose.y + 1 });
}

/** The piece may overlap the stack. */
export function spawn(well: Well, type: Piece): Falling {
  const pose = spawnPose(well.rules.rotation, type, well.rules.width);
  const lowest = bottomOf(cellsOf(well.rules.rotation, pose));
  const piece: Falling = {
    pose,
    spin: "none",
    fallTicks: 0,
    softRows: 0,
    lowest,
    hasLanded: false,
    restTicks: 0,
    resets: 0,
  };
  if (well.rules.dropOnSpawn && fits(well, pose)) stepDown(well, piece);
  return piece;
}

export function stepDown(well: Well, piece: Falling): boolean {
  return moveTo(well, piece, { ...piece.pose, y: piece.pose.y + 1 }, false);
}

export function shift(well: Well, piece: Falling, dx: number): boolean {
  return moveTo(well, piece, { ...piece.pose, x: piece.pose.x + dx }, true);
}

export function turn(well: Well, piece: Falling, input: TurnInput): boolean {
  const { rules, stack } = well;
  const { type, orientation, x, y } = piece.pose;
  const wanted = turnOf(rules.rotation[type], input, orientation);
  const kick = kickTaken(wanted, x, y, (to, newX, newY) =>
    fits(well, { type, orientation: to, x: newX, y: newY }),
  );
  if (kick === NO_KICK) return false;
  const [dx, dy] = wanted.kicks[kick];
  moveTo(well, piece, { type, orientation: wanted.to, x: x + dx, y: y + dy }, true);
  if (canSpin(rules, type)) {
    const cells = cellsOf(rules.rotation, piece.pose);
    piece.spin = spinOf(rules, type, cells, isFullKick(input, kick), (cellX, cellY) =>
      isFilled(stack, rules, cellX, cellY),
    );
  }
  return true;
}

/** Lifts a new piece that is blocked to the first place where it fits, if the rules' clutch allows it now. */
export function clutch(well: Well, piece: Falling, followsClear: boolean): void {
  const { rules } = well;
  if (!rules.clutch || !followsClear || fits(well, piece.pose)) return;
  for (let rows = 1; rows <= rules.height + rules.buffer; rows++) {
    const pose = { ...piece.pose, y: piece.pose.y - rows };
    if (!fits(well, pose)) continue;
    piece.pose = pose;
    piece.lowest -= rows;
    return;
  }
}

/** Counts one tick of the lock delay, and returns whether the piece must lock. */
export function hasRested(well: Well, piece: Falling): boolean {
  const { lockDelay } = well.rules;
  if (!lockDelay || !isGrounded(well, piece.pose)) return false;
  piece.hasLanded = true;
  piece.restTicks++;
  const isOutOfResets = piece.resets > 0 && piece.resets >= lockDelay.resets;
  return piece.restTicks >= lockDelay.ticks || isOutOfResets;
}

/** Move reset: once a piece has landed, so many shifts and turns restart its lock delay. A new lowest row renews them. */
function moveTo(well: Well, piece: Falling, pose: Pose, restartsTimer: boolean): boolean {
  if (!fits(well, pose)) return false;
  const { lockDelay, rotation } = well.rules;
  if (restartsTimer && lockDelay) {
    piece.hasLanded ||= isGrounded(well, piece.pose);
    if ((piece.hasLanded || lockDelay.countsInAir) && piece.resets < lockDelay.resets) {
      piece.resets++;
      piece.restTicks = 0;
    }
  }
  piece.pose = pose;
  piece.spin = "none";
  const bottom = bottomOf(cellsOf(rotation, pose));
  if (bottom > piece.lowest) {
    Object.assign(piece, { lowest: bottom, hasLanded: false, resets: 0 });
    if (!lockDelay?.countsInAir) piece.restTicks = 0;
  }
  return true;
}
