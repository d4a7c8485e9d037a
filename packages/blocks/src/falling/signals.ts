// What reaches a game from outside and is no key. A replay keeps each as one word:
//
//   garbage.4    an attack of 4 rows comes in; without a number, it is one row
//   subframe.7   7 tenths of the coming tick have passed
//   forfeit      the player gives up
import { requireInteger, wrongArgument } from "@games/grid/internal/arguments";
import { receiveAttack } from "../rules/garbage";
import { chargeUntil, TENTHS } from "./auto-shift";
import { end } from "./dealing";
import type { Round } from "./state";

export const MAX_GARBAGE_ROWS = 1000;

export function receiveSignal(round: Round, signal: string): void {
  const { state, setup, ticks } = round;
  const [, name, amount = "1"] = /^(garbage|subframe)(?:\.(\d+))?$/.exec(signal) ?? [];
  if (name === "garbage") {
    const rows = requireInteger("rows", Number(amount), 1, MAX_GARBAGE_ROWS);
    receiveAttack(state.garbage, setup.rules, rows, ticks);
  } else if (name === "subframe" && state.timing) {
    chargeUntil(round, state.timing, requireInteger("a subframe's tenths", Number(amount), 0, TENTHS - 1));
  } else if (signal === "forfeit") {
    end(round, "forfeit");
  } else {
    throw wrongArgument("a signal", "garbage, forfeit, or under timed handling subframe", signal);
  }
}

/** The signal for a time within the coming tick. */
export function subframeSignal(fraction: number): string {
  if (typeof fraction !== "number" || !(fraction >= 0 && fraction < 1))
    throw wrongArgument("a subframe", "at least 0 and less than 1", fraction);
  return `subframe.${Math.floor(fraction * TENTHS)}`;
}

export function isSubframe(signal: string): boolean {
  return signal.startsWith("subframe");
}
