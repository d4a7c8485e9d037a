// Checks at the front doors, so that a wrong argument is named there and does not fail somewhere deep inside.
import { GameError } from "../errors/error";
import { printable } from "./text";

const MAX_DESCRIBED_LENGTH = 60;
const MAX_CELL_VALUE = 255;
/** A name that is less like what was typed is not suggested. */
const MIN_LIKENESS = 0.3;

/** A value as an error message shows it: short, and safe in a terminal. */
export function describe(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise; await it";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  const text = String(value);
  const short = text.length > MAX_DESCRIBED_LENGTH ? `${text.slice(0, MAX_DESCRIBED_LENGTH - 3)}...` : text;
  return typeof value === "string" ? printable(JSON.stringify(short)) : short;
}

/** Reads as in `path must be text, found 5`. */
export function wrongArgument(name: string, expected: string, found: unknown): GameError {
  return new GameError("invalid-argument", `${name} must be ${expected}, found ${describe(found)}`);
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
  throw wrongArgument(name, `a number of at least ${min}`, value);
}

export function requireFinite(name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw wrongArgument(name, "a finite number", value);
}

export function requireText(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw wrongArgument(name, "text", value);
}

export function requireFunction<Callback>(name: string, value: Callback): Callback {
  if (typeof value === "function") return value;
  throw wrongArgument(name, "a function", value);
}

export function optionalFunction(name: string, value: unknown): void {
  if (value !== undefined && value !== null) requireFunction(name, value);
}

export function requireObject<Value>(name: string, value: Value): Value {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw wrongArgument(name, "an object", value);
}

/** Fails to compile, and names what is missing, unless the list has every option. */
type EveryName<Options, Names extends readonly string[]> = [Exclude<keyof Options, Names[number]>] extends [
  never,
]
  ? Names
  : { readonly missing: Exclude<keyof Options, Names[number]> };

/**
 * Refuses an option that is not among `names`, since a misspelled one would quietly leave its default in force. One that
 * is undefined asks for nothing, and passes. `owner` is what the options are called, if they lie within others.
 */
export function requireOptions<Options extends object, const Names extends readonly string[]>(
  options: Options,
  names: Names & EveryName<Options, Names>,
  owner = "options",
): Options {
  for (const name of Object.keys(requireObject(owner, options))) {
    if (!names.includes(name) && options[name as keyof Options] !== undefined)
      throw unknownOption(name, names, owner);
  }
  return options;
}

function unknownOption(name: string, names: readonly string[], owner: string): GameError {
  const [nearest] = names.toSorted((a, b) => likeness(name, b) - likeness(name, a));
  const guess = likeness(name, nearest) > MIN_LIKENESS ? `; did you mean "${nearest}"?` : ".";
  return new GameError(
    "invalid-argument",
    `${describe(name)} is not known${guess} The ${owner} are: ${names.join(", ")}`,
  );
}

/** The share of pairs of letters that two words have in common. A library for edit distance would add a tenth to a small page. */
function likeness(typed: string, name: string): number {
  const shared = [...name].filter((_, at) => typed.includes(name.slice(at, at + 2)));
  return shared.length / Math.max(typed.length, name.length);
}

/** Those of a call's options that are for another call. */
export function pick<Options extends object, Name extends keyof Options>(
  options: Options,
  names: readonly Name[],
): Pick<Options, Name> {
  const given = names.filter((name) => options[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, options[name]])) as Pick<Options, Name>;
}

/** For a call that is easily taken for one with more arguments. JavaScript would drop them without a word. */
export function tooManyArguments(usage: string): GameError {
  return new GameError("invalid-argument", `too many arguments: ${usage}`);
}

export function requireArray<List>(name: string, value: List): List {
  if (Array.isArray(value)) return value;
  throw wrongArgument(name, "an array", value);
}

export function requireTexts(name: string, value: readonly string[]): readonly string[] {
  for (const item of requireArray(name, value)) requireText(`each of ${name}`, item);
  return value;
}

export function requireIterable<Items>(name: string, value: Items): Items {
  if (Symbol.iterator in Object(value)) return value;
  throw wrongArgument(name, "a list", value);
}

export function requireChoice<Choice extends string | boolean>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw wrongArgument(name, `one of ${choices.join(", ")}`, value);
}

export function requireSeed(seed: unknown): void {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw wrongArgument("a seed", "a number or a string", seed);
}

interface GridShape<Cells = ArrayLike<number>> {
  readonly width: number;
  readonly height: number;
  readonly cells: Cells;
}

/** What `requireGrid` returns: a grid's data, with its cells as bytes. */
export type CheckedGrid = GridShape<Uint8Array>;

/** By shape, since a grid that has passed through JSON or between threads is a plain object. */
export function requireGrid(name: string, grid: GridShape): CheckedGrid {
  const { width, height, cells } = Object(grid) as GridShape;
  // The JSON of a typed array is an object without a length.
  const list =
    cells?.length === undefined ? Object.values<number>(Object(cells) as GridShape["cells"]) : cells;
  const isSize = [width, height].every((side) => Number.isInteger(side) && side >= 0);
  if (!isSize || !cells || list.length !== width * height)
    throw wrongArgument(name, "a Grid of width * height cells", grid);
  return { width, height, cells: toCells(list) };
}

/** It copies only what is not bytes already. */
export function toCells(cells: ArrayLike<number>): Uint8Array {
  return cells instanceof Uint8Array ? cells : Uint8Array.from(cells, requireCell);
}

export function requireCell(value: number): number {
  return requireInteger("a cell", value, 0, MAX_CELL_VALUE);
}

/** Any number of quarter turns as 0 to 3 clockwise ones. */
export function quarterTurnsOf(turns: number): number {
  return requireInteger("turns", turns, -(2 ** 31), 2 ** 31) & 3;
}
