// What rulesets, snapshots and replays have in common: they are JSON, and come from users.
import { GameError, type GameErrorCode } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import * as v from "valibot";

/** Of the replays and snapshots that we write. realtime/migration.ts reads the earlier ones. */
export const FORMAT_VERSION = 3;

export const integer = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** Many times quicker than `copy`, for data that is known to be plain JSON. */
export function quickCopy<Data>(data: Data): Data {
  if (!isObject(data)) return data;
  if (Array.isArray(data)) {
    const items: unknown[] = data.slice();
    for (let index = 0; index < items.length; index++)
      if (isObject(items[index])) items[index] = quickCopy(items[index]);
    return items as Data;
  }
  const copied = { ...data };
  for (const key in copied) if (isObject(copied[key])) copied[key] = quickCopy(copied[key]);
  return copied;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function copy<Data>(data: Data): Data {
  return JSON.parse(toJson(data)) as Data;
}

function toJson(data: unknown, replacer?: (key: string, value: unknown) => unknown): string {
  try {
    return JSON.stringify(data, replacer);
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new GameError("invalid-argument", `a game's options and state must be plain JSON: ${reason}`, {
      cause,
    });
  }
}

export function deepFreeze<Data>(data: Data): Data {
  if (typeof data === "object" && data !== null) Object.values(Object.freeze(data)).forEach(deepFreeze);
  return data;
}

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** FNV-1a of JSON with sorted keys, so that a store which reorders them does no harm. It finds damage, not forgery. */
export function checksum(data: unknown): string {
  const text = toJson(data, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  let hash = FNV_BASIS;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** The data, or an error that names its first wrong field. */
export function conform<Data>(
  schema: v.GenericSchema<unknown, Data>,
  data: unknown,
  code: GameErrorCode,
  subject: string,
): Data {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new GameError(code, `${subject}: ${path ? describe(path) : "it"} ${faultOf(issue)}`);
}

function faultOf({ expected, input, type }: v.BaseIssue<unknown>): string {
  if (expected === "never") return "is not known";
  if (input === undefined) return "is missing";
  const kind = type === "integer" ? "a whole number" : type;
  return `must be ${expected ?? kind}, found ${describe(input)}`;
}

/** Refuses other files and later versions by name, before their fields are looked at. */
export function requireFormat(data: unknown, kind: "replay" | "snapshot"): void {
  const found = Object(data) as { format?: unknown; version?: unknown };
  if (found.format !== `games-${kind}`) {
    throw new GameError(
      "malformed",
      `not a ${kind}: expected the format "games-${kind}", found ${describe(found.format)}`,
    );
  }
  if (typeof found.version === "number" && found.version > FORMAT_VERSION) {
    throw new GameError(
      "unsupported",
      `this ${kind} is of a newer version, ${found.version}; this release reads up to version ${FORMAT_VERSION}`,
    );
  }
}
