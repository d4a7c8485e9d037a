// Handling: how the keys behave, as a player has set them.
import { GameError } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import * as v from "valibot";
import { between, conform } from "../data/plain-data";
import type { Ruleset } from "./ruleset";

export const INITIAL_MODES = ["off", "tap", "hold"] as const;

/** Times are in ticks, and are rounded to tenths. What is left out stays as the ruleset has it. */
export interface Handling {
  /** Delayed auto shift: a held shift repeats after so many ticks, from 1 to 20. */
  readonly das?: number;
  /** Auto-repeat rate: the ticks between repeats, from 0 to 5. With 0 the piece goes all the way. */
  readonly arr?: number;
  /** After a blocked shift, a turn or a new piece holds the next repeat back by so many ticks, from 0 (the default) to 20. */
  readonly dasCut?: number;
  /** Soft drop is so many times gravity, and times 1/20 of a row a tick at least. From 5 to 40; 41 is instant. */
  readonly softDrop?: number;
  /** A new piece turns at once: by a key that was tapped since the last lock, or one that is held. `off` by default. */
  readonly initialTurn?: (typeof INITIAL_MODES)[number];
  /** The same for hold, which comes first. */
  readonly initialHold?: (typeof INITIAL_MODES)[number];
}

/** The handling of one game, with nothing left out. */
export type FullHandling = Required<Omit<Handling, "softDrop">> & Pick<Ruleset, "softDrop" | "shifting">;

const HANDLING_OPTIONS = ["das", "arr", "dasCut", "softDrop", "initialTurn", "initialHold"] as const;
const INSTANT_FACTOR = 41;
const INSTANT_SOFT_DROP = { factor: 1, ticks: 0.001 };
/** Gravity that is slower than a row in so many ticks counts as that for soft drop. */
const SLOWEST_TICKS = 20;

const schema = v.object({
  das: v.optional(between(1, 20)),
  arr: v.optional(between(0, 5)),
  dasCut: v.optional(between(0, 20)),
  softDrop: v.optional(between(5, INSTANT_FACTOR)),
  initialTurn: v.optional(v.picklist(INITIAL_MODES)),
  initialHold: v.optional(v.picklist(INITIAL_MODES)),
});

/** A checked copy, or undefined if it sets nothing. */
export function requireHandling(handling: Handling | undefined, rules: Ruleset): Handling | undefined {
  if (handling === undefined) return undefined;
  const checked = conform(
    schema,
    requireOptions(handling, HANDLING_OPTIONS, "options of handling"),
    "invalid-argument",
    "the handling is wrong",
  );
  if (Object.values(checked).every((value) => value === undefined)) return undefined;
  if (rules.shifting === "nes")
    throw new GameError("invalid-argument", "these rules have the handling of the NES, which cannot be set");
  return checked;
}

export function softDropBy(factor: number): Ruleset["softDrop"] {
  return factor === INSTANT_FACTOR ? INSTANT_SOFT_DROP : { factor, ticks: SLOWEST_TICKS / factor };
}

export function fullHandling(rules: Ruleset, handling: Handling | undefined): FullHandling {
  const { das = rules.das, arr = rules.arr, dasCut = 0, softDrop } = handling ?? {};
  return {
    das,
    arr,
    dasCut,
    softDrop: softDrop === undefined ? rules.softDrop : softDropBy(softDrop),
    initialTurn: handling?.initialTurn ?? "off",
    initialHold: handling?.initialHold ?? "off",
    shifting: handling ? "timed" : rules.shifting,
  };
}
