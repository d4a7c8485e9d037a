import { requireInteger } from "../internal/arguments";

/** A parser for a flag that takes a whole number. */
export function integerFlag(name: string, min: number, max?: number): (text: string) => number {
  return (text) => requireInteger(name, /^-?\d+$/.test(text) ? Number(text) : text, min, max);
}
