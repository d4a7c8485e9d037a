// Shifting, and how a held shift repeats: first after the delayed auto shift (DAS), and then at the auto-repeat rate (ARR).
// Timed handling counts both in tenths of a tick, and carries what is left over to the next repeat.
import { shift } from "../rules/falling-piece";
import { wellOf, type KeyTiming, type Round } from "./state";

export type Direction = "left" | "right";

export const TENTHS = 10;

function toTenths(ticks: number): number {
  return Math.round(ticks * TENTHS);
}

export function isDirection(input: string): input is Direction {
  return input === "left" || input === "right";
}

/** The NES freezes the charge between pieces, and during soft drop. */
function canCharge({ setup, state, held }: Round): boolean {
  return setup.handling.shifting !== "nes" || (state.piece !== null && !held.includes("softDrop"));
}

function shiftOnce(round: Round, direction: Direction): boolean {
  const { state } = round;
  const { shifting, das } = round.setup.handling;
  if (!state.piece) return false;
  const moved = shift(wellOf(round), state.piece, direction === "left" ? -1 : 1);
  if (!moved && shifting === "nes") state.charge = das;
  if (state.timing) state.timing.isBlocked = !moved;
  return moved;
}

function shiftAllTheWay(round: Round, direction: Direction): void {
  while (shiftOnce(round, direction));
}

export function pressShift(round: Round, direction: Direction): void {
  if (!canCharge(round)) return;
  const charged = round.state.timing ?? round.state;
  charged.charge = 0;
  shiftOnce(round, direction);
}

/** Lets one tick pass, or under timed handling what is left of it. */
export function tickShift(round: Round): void {
  const { timing } = round.state;
  if (!timing) return chargeOneTick(round);
  chargeUntil(round, timing, TENTHS);
  timing.elapsed = 0;
}

function chargeOneTick(round: Round): void {
  const { state } = round;
  const { das, arr } = round.setup.handling;
  const direction = round.held.findLast(isDirection);
  if (!direction || !canCharge(round)) return;
  state.charge++;
  if (state.charge < das || !state.piece) return;
  state.charge = das - arr;
  if (arr === 0) shiftAllTheWay(round, direction);
  else shiftOnce(round, direction);
}

/** Lets time pass until so many tenths of the coming tick have. */
export function chargeUntil(round: Round, timing: KeyTiming, tenths: number): void {
  const das = toTenths(round.setup.handling.das);
  const arr = toTenths(round.setup.handling.arr);
  const direction = round.held.findLast(isDirection);
  const passed = Math.max(0, tenths - timing.elapsed);
  timing.elapsed += passed;
  if (!direction) return;
  timing.charge += passed;
  if (timing.charge < das) return;
  if (arr === 0 || !round.state.piece) {
    timing.charge = das;
    shiftAllTheWay(round, direction);
    return;
  }
  for (; timing.charge >= das; timing.charge -= arr) shiftOnce(round, direction);
}

/** The DAS cut: after a turn or a new piece, a shift that was blocked waits a little before it repeats. */
export function cutDas({ setup, state }: Round): void {
  const { das, dasCut } = setup.handling;
  const { timing } = state;
  if (timing?.isBlocked && dasCut) timing.charge = Math.min(timing.charge, toTenths(das) - toTenths(dasCut));
}
