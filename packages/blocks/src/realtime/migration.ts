// Brings the snapshots that earlier releases have stored to today's form. Version 2 only added to version 1, so an old
// replay needs nothing but this for the snapshot at its start.
import { Random } from "@games/grid";
import * as v from "valibot";
import { conform, integer } from "../data/plain-data";

const count = integer(0, Number.MAX_SAFE_INTEGER);

/** `Versus.snapshot()` up to release 0.2.0, which has no format, version or checksum. Each player's snapshot has all three. */
const unmarkedMatch = v.object({
  players: v.strictTuple([v.looseObject({ ticks: count }), v.looseObject({ ticks: count })]),
  delivered: v.strictTuple([count, count]),
  underway: v.optional(v.strictTuple([v.array(count), v.array(count)]), [[], []]),
  ticks: v.optional(count),
});

export function isUnmarkedMatch(data: unknown): boolean {
  return "players" in Object(data) && !("format" in Object(data));
}

export function migratedMatch(
  data: unknown,
  options: object,
): { game: string; options: object; ticks: number; random: Random["state"]; held: string[]; state: object } {
  const { ticks, ...state } = conform(unmarkedMatch, data, "malformed", "the snapshot is damaged");
  // A match draws no random numbers of its own, and its players know which keys are held.
  const random = new Random(0).state;
  return { game: "versus", options, ticks: ticks ?? state.players[0].ticks, random, held: [], state };
}

/** Up to release 0.2.0, falling blocks counted the back-to-back chain only under rules with surge. */
export function migratedState({ game, state }: { game: string; state: unknown }): unknown {
  const { streaks } = Object(state) as { streaks?: { difficult: boolean } };
  if (game !== "blocks" || !streaks) return state;
  return { ...(state as object), streaks: { chain: Number(streaks.difficult), ...streaks } };
}
