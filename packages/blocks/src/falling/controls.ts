// What a press does to the falling piece, and what a tick does.
import { hasRested, isGrounded, stepDown, turn, type Falling } from "../rules/falling-piece";
import type { BlocksInput } from "../rules/inputs";
import { entryAt, grownBy } from "../rules/ruleset";
import { isTurn } from "../rules/turning";
import { cutDas, isDirection, pressShift, tickShift } from "./auto-shift";
import { enter, swapHold } from "./dealing";
import { lock } from "./locking";
import { wellOf, type Round } from "./state";

/** Keeps a speed such as 1/20 of a tick a row from losing a row to rounding. */
const EPSILON = 1e-9;

export function press(round: Round, input: BlocksInput): void {
  const { piece, timing, finesse } = round.state;
  if (finesse && (isDirection(input) || isTurn(input))) finesse.presses += input === "halfTurn" ? 2 : 1;
  if (isDirection(input)) pressShift(round, input);
  else if (piece) act(round, piece, input);
  else if (timing && isTurn(input)) timing.tappedTurn = input;
  else if (timing && input === "hold") timing.tappedHold = true;
}

export function tick(round: Round): void {
  const { state, setup } = round;
  const { piece } = state;
  tickShift(round);
  if (!piece) {
    state.wait--;
    if (state.wait === 0) enter(round);
    return;
  }
  const hasGravity = setup.stored.gravity !== false;
  if (hasGravity || round.held.includes("softDrop")) applyGravity(round, piece);
  if (hasGravity && state.piece === piece && hasRested(wellOf(round), piece)) lock(round, piece);
}

function act(round: Round, piece: Falling, input: Exclude<BlocksInput, "left" | "right">): void {
  if (input === "hold") swapHold(round, piece);
  else if (input === "hardDrop") hardDrop(round, piece);
  else if (input === "softDrop") beginSoftDrop(round, piece);
  else if (input === "lock") lockIfGrounded(round, piece);
  else if (turn(wellOf(round), piece, input)) cutDas(round);
}

function beginSoftDrop(round: Round, piece: Falling): void {
  piece.fallTicks = 0;
  fall(round, piece, 1);
}

function ticksPerRowOf({ setup, state, held, ticks }: Round): number {
  const { firstLevel, gravityGrowth } = setup.rules;
  const { softDrop } = setup.handling;
  const ofLevel = entryAt(setup.gravity, state.level - firstLevel);
  const addedSpeed = grownBy(gravityGrowth, ticks);
  const unaided = addedSpeed ? 1 / (1 / ofLevel + addedSpeed) : ofLevel;
  return held.includes("softDrop") ? Math.min(unaided / softDrop.factor, softDrop.ticks) : unaided;
}

function applyGravity(round: Round, piece: Falling): void {
  const ticksPerRow = ticksPerRowOf(round);
  // Time saved up at a slower speed is worth one row, not many.
  piece.fallTicks = Math.min(piece.fallTicks, ticksPerRow) + 1;
  const rows = Math.floor(piece.fallTicks / ticksPerRow + EPSILON);
  piece.fallTicks -= rows * ticksPerRow;
  fall(round, piece, rows);
}

function fall(round: Round, piece: Falling, rows: number): void {
  const { state } = round;
  const { lockDelay, scoring } = round.setup.rules;
  for (let row = 0; row < rows; row++) {
    if (!stepDown(wellOf(round), piece)) {
      piece.fallTicks = 0;
      if (!lockDelay) lock(round, piece);
      return;
    }
    if (!round.held.includes("softDrop")) continue;
    piece.softRows++;
    if (state.finesse) state.finesse.isExempt = true;
    if (!scoring.softDropAtLock) state.score += scoring.softDrop;
  }
}

function lockIfGrounded(round: Round, piece: Falling): void {
  if (isGrounded(wellOf(round), piece.pose)) lock(round, piece);
}

function hardDrop(round: Round, piece: Falling): void {
  const well = wellOf(round);
  if (!well.rules.hardDrop) return;
  while (stepDown(well, piece)) round.state.score += well.rules.scoring.hardDrop;
  lock(round, piece);
}
