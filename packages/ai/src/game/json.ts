/**
 * JSON that is equal for equal data: fields are in alphabetical order. Unlike `JSON.stringify`, it also shows bigints,
 * infinities, and the items of sets, maps and typed arrays. `inspect` is given every part of the value.
 */
export function toJson(value: unknown, inspect?: (part: unknown) => void): string {
  // A part is sorted only once, so that `JSON.stringify` still knows it again if it lies within itself.
  const sorted = new Map<object, object>();
  function replace(this: Record<string, unknown>, name: string, afterToJson: unknown): unknown {
    const part = this[name];
    inspect?.(part);
    if (typeof part === "bigint" || (typeof part === "number" && !Number.isFinite(part))) return String(part);
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    if (isCollection(part)) return [...part];
    // A `toJSON` may leave fields out, so it counts only where there are none, as in a date.
    if (!Object.keys(part).length) return afterToJson;
    if (!sorted.has(part))
      sorted.set(part, Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))));
    return sorted.get(part);
  }
  return JSON.stringify(value, replace) ?? "undefined";
}

/** Whether a value is an instance of a class, other than a collection. */
export function isInstance(value: unknown): value is object {
  if (typeof value !== "object" || value === null || isCollection(value)) return false;
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype !== null && Object.getPrototypeOf(prototype) !== null;
}

function isCollection(value: object): value is Iterable<unknown> {
  return Array.isArray(value) || value instanceof Set || value instanceof Map || ArrayBuffer.isView(value);
}
