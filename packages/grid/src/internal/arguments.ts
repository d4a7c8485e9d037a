import { GameError } from "../error";
import { printable } from "./text";

/** A value as an error message shows it: short, and safe in a terminal. */
export function describe(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  const text = String(value);
  const short = text.length > 60 ? `${text.slice(0, 57)}...` : text;
  return typeof value === "string" ? printable(JSON.stringify(short)) : short;
}

/** A whole number above `max` is refused as past a limit, anything else as invalid. */
export function requireInteger(
  name: string,
  value: unknown,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): number {
  const whole = typeof value === "number" && Number.isInteger(value);
  if (whole && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new GameError(
    whole && value > max ? "limit" : "invalid-argument",
    `${name} must be a whole number ${range}, found ${describe(value)}`,
  );
}

export function requireNumber(name: string, value: unknown, min: number): number {
  if (typeof value === "number" && value >= min) return value;
  throw new GameError(
    "invalid-argument",
    `${name} must be a number of at least ${min}, found ${describe(value)}`,
  );
}

export function requireOptions<Options>(options: Options): Options {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new GameError("invalid-argument", `options must be an object, found ${describe(options)}`);
}

export function requireArray<List>(name: string, value: List): List {
  if (Array.isArray(value)) return value;
  throw new GameError("invalid-argument", `${name} must be an array, found ${describe(value)}`);
}

export function requireChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new GameError(
    "invalid-argument",
    `${name} must be one of ${choices.join(", ")}, found ${describe(value)}`,
  );
}
