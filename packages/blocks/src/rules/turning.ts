// How a piece turns. The engine, the placement search and the bots all go by this.
//
// A turn tries a list of shifts, its kicks, and takes the first with which the piece fits.
import type { Point } from "@games/grid";
import type { PieceRules } from "./pieces";

/** Each input that turns, with the quarter turns that it makes clockwise. `PieceRules` has its kicks under its name. */
const QUARTER_TURNS = { clockwise: 1, counterclockwise: 3, halfTurn: 2 };

export type TurnInput = keyof typeof QUARTER_TURNS;

export const TURN_INPUTS = Object.keys(QUARTER_TURNS) as readonly TurnInput[];
export const ORIENTATIONS: readonly number[] = [0, 1, 2, 3];
export const NO_KICK = -1;

export interface Turn {
  readonly input: TurnInput;
  readonly from: number;
  readonly to: number;
  readonly kicks: readonly Point[];
}

export function isTurn(input: string): input is TurnInput {
  return input in QUARTER_TURNS;
}

/** A turn that the piece does not have has no kicks, and so it always fails. */
export function turnOf(piece: PieceRules, input: TurnInput, from: number): Turn {
  const to = (from + QUARTER_TURNS[input]) % ORIENTATIONS.length;
  return { input, from, to, kicks: piece[input]?.[from] ?? [] };
}

/** Whether a piece fits somewhere. Its coordinates must be those that the kicks are given in. */
export type FitTest = (orientation: number, x: number, y: number) => boolean;

/** The index of the kick that a turn from x, y takes, or NO_KICK if the piece cannot turn. */
export function kickTaken({ to, kicks }: Turn, x: number, y: number, fits: FitTest): number {
  for (let kick = 0; kick < kicks.length; kick++)
    if (fits(to, x + kicks[kick][0], y + kicks[kick][1])) return kick;
  return NO_KICK;
}
