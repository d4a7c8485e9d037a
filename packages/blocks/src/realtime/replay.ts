import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { decodeText, printable } from "@games/grid/internal/text";
import * as v from "valibot";
import { conform, FORMAT_VERSION, integer, requireFormat } from "../data/plain-data";
import { ticksOf } from "./input-log";
import type { Snapshot } from "./snapshot";

/** A whole game as plain JSON. */
export interface Replay {
  readonly format: "games-replay";
  readonly version: number;
  readonly game: string;
  readonly options: object;
  /** Of the players, by side, if whoever saved it has added them. */
  readonly names?: readonly string[];
  /** Where it begins, if not at the start of the game. */
  readonly start?: Snapshot;
  /** Words in order: a number is so many ticks, `+left` a press, `-left` a release, `left` both, and `!forfeit` a signal. */
  readonly inputs: string;
  readonly result: {
    readonly ticks: number;
    readonly over: boolean;
    readonly stats: Readonly<Record<string, unknown>>;
    /** A checksum of the last picture. */
    readonly grid: string;
  };
}

export const MAX_REPLAY_BYTES = 32 * 2 ** 20;
/** About 46 hours of play. */
export const MAX_REPLAY_TICKS = 10_000_000;

const schema = v.object({
  format: v.literal("games-replay"),
  version: integer(1, FORMAT_VERSION),
  game: v.string(),
  options: v.looseObject({}),
  names: v.fallback(v.optional(v.array(v.string())), undefined),
  start: v.optional(v.custom<Snapshot>(() => true)),
  inputs: v.string(),
  result: v.object({
    ticks: integer(0, Number.MAX_SAFE_INTEGER),
    over: v.boolean(),
    stats: v.looseObject({}),
    grid: v.string(),
  }),
});

/** Refuses to write a replay that could not be opened. */
export function requireReadable(replay: Replay, words: readonly (string | number)[]): Replay {
  // Such a signal would be read back as two words.
  const wordWithSpace = words.map(String).find((word) => /\s/.test(word));
  if (wordWithSpace)
    throw new GameError(
      "unsupported",
      `in a replay, a signal's name is one word, found ${describe(wordWithSpace.slice(1))}; keep this game as a snapshot`,
    );
  const bytes = new TextEncoder().encode(JSON.stringify(replay)).length;
  // The file may end in a line break.
  if (ticksOf(words) <= MAX_REPLAY_TICKS && bytes < MAX_REPLAY_BYTES) return replay;
  throw new GameError(
    "limit",
    `a replay has at most ${MAX_REPLAY_TICKS} ticks and ${MAX_REPLAY_BYTES / 2 ** 20} MB; keep this game as a snapshot`,
  );
}

export function readReplay(source: Replay | string | Uint8Array): Replay {
  const data = typeof source === "string" || source instanceof Uint8Array ? parseJson(source) : source;
  requireFormat(data, "replay");
  return conform(schema, data, "malformed", "the replay is damaged");
}

function parseJson(source: string | Uint8Array): unknown {
  if (source.length > MAX_REPLAY_BYTES)
    throw new GameError("limit", `a replay has at most ${MAX_REPLAY_BYTES / 2 ** 20} MB`);
  const text = (typeof source === "string" ? source : decodeText(source)).trim();
  if (!text.startsWith("{"))
    throw new GameError(
      "malformed",
      `not a replay: expected JSON, found ${text ? describe(text) : "nothing"}`,
    );
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new GameError("malformed", `the replay is damaged: ${printable((cause as Error).message)}`, {
      cause,
    });
  }
}
