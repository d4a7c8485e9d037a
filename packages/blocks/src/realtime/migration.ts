// Brings the snapshots of versions 1 and 2 to today's form. An old replay needs nothing but this, for the snapshot at its start.
import { Random } from "@games/grid";
import * as v from "valibot";
import { conform, integer } from "../data/plain-data";

const count = integer(0, Number.MAX_SAFE_INTEGER);
const player = v.looseObject({
  ticks: count,
  state: v.looseObject({ garbage: v.looseObject({ sent: count }) }),
});

/** The state of a match. On its own, with no format, version or checksum, it is also what `Versus.snapshot()` gave. */
const oldMatch = v.object({
  players: v.strictTuple([player, player]),
  delivered: v.strictTuple([count, count]),
  underway: v.optional(v.strictTuple([v.array(count), v.array(count)])),
  paused: v.optional(v.array(v.boolean()), []),
  ticks: v.optional(count),
});

export function migratedState(game: string, state: unknown): unknown {
  if (game === "versus") return migratedMatch(state).state;
  const { streaks } = Object(state) as { streaks?: { clears: number; difficult: boolean; chain?: number } };
  if (game !== "blocks" || !streaks) return state;
  // Only rules with surge counted the back-to-back chain. The others knew whether there was one.
  const { clears, difficult, chain = Number(difficult) } = streaks;
  return { ...(state as object), streaks: { clears, chain } };
}

/** A match draws no random numbers of its own, and its players know which keys are held. */
export function migratedMatch(data: unknown): {
  ticks: number;
  random: Random["state"];
  held: [];
  state: object;
} {
  const old = conform(oldMatch, data, "malformed", "the snapshot is damaged");
  const { players, ticks = players[0].ticks } = old;
  const underway =
    old.underway ?? players.map(({ state }, side) => [state.garbage.sent - old.delivered[side]]);
  const state = { players, underway, isClosed: old.paused[0] === true };
  return { ticks, random: new Random(0).state, held: [], state };
}
