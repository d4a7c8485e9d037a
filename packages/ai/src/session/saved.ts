// A session as JSON, and as the fragment of a link. docs/stored-formats.md gives both.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";

/** Plain data, which `JSON.stringify` keeps whole. */
export interface SavedSession {
  readonly format: "games-session";
  readonly version: 1;
  readonly seed: string;
  /** By their keys, chance's among them, and the ones that were taken back too. */
  readonly moves: readonly string[];
  /** How many of them lead to the position shown. */
  readonly index: number;
}

const FORMAT = "games-session";
const VERSION = 1;
export const MAX_MOVES = 1_000_000;
const MAX_TEXT_LENGTH = 2 ** 26;

export function toSaved(seed: string, moves: readonly string[], index: number): SavedSession {
  return { format: FORMAT, version: VERSION, seed, moves: [...moves], index };
}

/** The version comes last, so a link that was cut off lacks it. */
export function toFragment({ seed, moves, index }: SavedSession): string {
  const fields = [
    ["seed", seed],
    ["index", String(index)],
    ...moves.map((key) => ["m", key]),
    ["session", String(VERSION)],
  ];
  return `#${new URLSearchParams(fields).toString()}`;
}

/** Takes the data, its JSON, or a link. */
export function readSaved(source: unknown): SavedSession {
  const { format, version, seed, moves, index } = Object(
    typeof source === "string" ? parse(source) : source,
  ) as SavedSession;
  if (format !== FORMAT) throw malformed(`expected a saved session or its link, found ${describe(source)}`);
  if (version !== VERSION)
    throw new GameError(
      "unsupported",
      `this session has version ${describe(version)}, and this release reads version ${String(VERSION)}`,
    );
  if (!Array.isArray(moves) || !moves.every((key) => typeof key === "string") || typeof seed !== "string")
    throw malformed("a saved session needs its seed as a string, and its moves as a list of strings");
  if (moves.length > MAX_MOVES)
    throw new GameError("limit", `a session has at most ${MAX_MOVES} moves, found ${moves.length}`);
  if (!Number.isInteger(index) || index < 0 || index > moves.length)
    throw malformed(`a saved session's index must be from 0 to ${moves.length}, found ${describe(index)}`);
  return toSaved(seed, moves, index);
}

function parse(source: string): unknown {
  if (source.length > MAX_TEXT_LENGTH) throw new GameError("limit", "a saved session has at most 64 MB");
  // Trimming also takes off a byte order mark.
  const text = source.trim();
  if (!text.startsWith("{")) return parseLink(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw malformed(`a saved session must be JSON: ${(cause as Error).message}`);
  }
}

function parseLink(link: string): unknown {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1));
  if (!fields.has("seed")) return undefined;
  if (!fields.get("session"))
    throw malformed("this link was cut off: a whole one ends with its session's version");
  const numberOf = (name: string): number => Number(fields.get(name) || NaN);
  return {
    format: FORMAT,
    version: numberOf("session"),
    seed: fields.get("seed"),
    moves: fields.getAll("m"),
    index: numberOf("index"),
  };
}

function malformed(message: string): GameError {
  return new GameError("malformed", message);
}
