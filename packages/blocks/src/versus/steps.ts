// What can happen to one player between two ticks of a match, as words of a replay.
import { GameError } from "@games/grid";
import { requireChoice, requireInteger, requireObject, wrongArgument } from "@games/grid/internal/arguments";
import type { Blocks } from "../falling/blocks";
import { subframeSignal } from "../falling/signals";
import { type BlocksInput } from "../rules/inputs";
import { SIDES, type Side } from "./options";

/** `p1.left` is the first player's `left`. */
export type VersusInput = `p${1 | 2}.${BlocksInput}`;

/** One player's input, with its time. It is plain JSON, for any transport. */
export interface TimedInput {
  /** 0 or 1. */
  readonly player: number;
  /** What `ticks` was in the match where the key was pressed. */
  readonly tick: number;
  /** `forfeit` gives the match up. */
  readonly input: BlocksInput | "forfeit";
  /** `tap`, the default, is a press and its release. */
  readonly action?: "tap" | "press" | "release";
  /** As for `Blocks.subframe`. */
  readonly subframe?: number;
}

export interface Step {
  /** The ticks of the match before it. */
  readonly tick: number;
  readonly side: Side;
  /** As in the player's own replay: `+left`, `-left` or `!forfeit`. */
  readonly word: string;
}

/** Signals that only a player of a match has. */
export const PAUSE = "!pause";
export const RESUME = "!resume";
/** One player's game is ticked, and not the match. */
export const OWN_TICK = "!tick";

/** Ten seconds. */
export const MAX_LAG_TICKS = 600;
/** An hour. A match in a hidden tab stands still, while the other side's inputs keep coming. */
const MAX_LEAD_TICKS = 216_000;
/** As in `Blocks.tap`, a key that is still down is let go first, so that a tap always acts. */
const SIGNS = { tap: ["-", "+", "-"], press: ["+"], release: ["-"] };
const PREFIXES = ["p1.", "p2."] as const;

/** The match's name for a player's input or signal. */
export function nameInMatch(side: Side, name: string): VersusInput {
  return (PREFIXES[side] + name) as VersusInput;
}

/** The player and its own word, for a sign and one of the match's names. */
export function ownWordOf(sign: string, name: string): Pick<Step, "side" | "word"> {
  const side = SIDES.find((each) => name.startsWith(PREFIXES[each]));
  if (side === undefined) throw wrongArgument("a signal of a match", 'for "p1." or "p2."', name);
  return { side, word: sign + name.slice(PREFIXES[side].length) };
}

/** Checks an input for a match that stands at tick `now`, and remembers nothing before `earliest`. */
export function stepsOf(
  timed: TimedInput,
  players: readonly Blocks[],
  { earliest, now }: { readonly earliest: number; readonly now: number },
): Step[] {
  const { player, tick, input, action = "tap", subframe } = requireObject("a timed input", timed);
  const side = requireInteger("player", player, 0, 1) as Side;
  requireChoice("an input", input, [...players[side].inputs, "forfeit"]);
  requireChoice("action", action, ["tap", "press", "release"]);
  if (requireInteger("tick", tick, 0) < now - MAX_LAG_TICKS || tick > now + MAX_LEAD_TICKS)
    throw new GameError(
      "limit",
      `an input may be ${MAX_LAG_TICKS} ticks late or ${MAX_LEAD_TICKS} early; this one is for tick ${tick}, and the match is at ${now}`,
    );
  requireInteger("tick", tick, earliest);
  const words = input === "forfeit" ? ["!forfeit"] : SIGNS[action].map((sign) => sign + input);
  if (subframe !== undefined) words.unshift(`!${subframeSignal(subframe)}`);
  return words.map((word) => ({ tick, side, word }));
}

/** Peers hear of each other's steps at different times. In this order, their snapshots are equal all the same. */
export function inStoredOrder(steps: readonly Step[]): Step[] {
  const plain = steps.map(({ tick, side, word }) => ({ tick, side, word }));
  return plain.sort((a, b) => a.tick - b.tick || a.side - b.side);
}
