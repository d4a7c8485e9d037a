// Moves and positions as text, for messages, and to name a move outside the program that made it.
import { contentOf } from "./same-move";

/** Deep enough for any move, and an end to getters that make new objects. */
const MAX_SHOWN_DEPTH = 8;

/** Much like JSON. An object that lies within itself is shown once. */
export function show(value: unknown): string {
  const textOf = (part: unknown, around: readonly object[]): string => {
    if (typeof part === "string") return JSON.stringify(part);
    if (typeof part === "function") return "a function";
    if (typeof part !== "object" || part === null) return String(part);
    if (around.includes(part) || around.length === MAX_SHOWN_DEPTH) return "...";
    const json =
      "toJSON" in part && typeof part.toJSON === "function" ? (part.toJSON as () => unknown)() : part;
    if (json !== part) return textOf(json, [...around, part]);
    const isList = Symbol.iterator in part;
    const items = [...contentOf(part)].map(([name, item]) => {
      const text = textOf(item, [...around, part]);
      return isList ? text : `"${name}":${text}`;
    });
    return isList ? `[${items.join()}]` : `{${items.join()}}`;
  };
  return textOf(value, []);
}

export function labelOf(move: unknown): string {
  return typeof move === "string" ? move : show(move);
}

/** Names for a position's moves, no two alike. If moves do not show how they differ, each also gets its place in the list. */
export function labelsOf(moves: readonly unknown[]): string[] {
  const labels = Array.from(moves, labelOf);
  return new Set(labels).size === labels.length ? labels : labels.map((label, index) => `${label}#${index}`);
}
