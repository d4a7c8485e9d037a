// A strategy of version 1 knows no `moveKey`. Its name for a move looks much like JSON, with the fields in the move's own order.

const MAX_DEPTH = 8;

export function nameInVersion1(move: unknown): string {
  return typeof move === "string" ? move : textOf(move, []);
}

function textOf(part: unknown, around: readonly object[]): string {
  if (typeof part === "string") return JSON.stringify(part);
  if (typeof part === "function") return "a function";
  if (typeof part !== "object" || part === null) return String(part);
  if (around.includes(part) || around.length === MAX_DEPTH) return "...";
  const inner = (item: unknown): string => textOf(item, [...around, part]);
  if ("toJSON" in part && typeof part.toJSON === "function") return inner((part.toJSON as () => unknown)());
  if (part instanceof Set || part instanceof Map) return `[${[...part].map(inner).join()}]`;
  const fields = Object.keys(part).length || Array.isArray(part) ? Object.entries(part) : gettersOf(part);
  if (Symbol.iterator in part) return `[${fields.map(([, item]) => inner(item)).join()}]`;
  return `{${fields.map(([name, item]) => `"${name}":${inner(item)}`).join()}}`;
}

/** An object without fields is named by the getters of its classes, and by their own `toString` and `valueOf`. */
function gettersOf(value: object): [string, unknown][] {
  const shown = new Map<string, unknown>();
  const parentOf = (child: object): object | null => Object.getPrototypeOf(child) as object | null;
  for (let type = parentOf(value); type && parentOf(type); type = parentOf(type)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      try {
        if (member.get) shown.set(name, Reflect.get(value, name));
        else if (name === "toString" || name === "valueOf") shown.set(name, value[name]());
      } catch {
        // A getter may apply only to some moves. Of the others it shows nothing.
      }
    }
  }
  return [...shown];
}
