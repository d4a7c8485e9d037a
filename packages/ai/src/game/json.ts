/**
 * JSON that is equal for equal data: fields are in alphabetical order. Unlike `JSON.stringify`, it also shows bigints,
 * infinities, and the items of sets, maps and typed arrays. `inspect` is given every part of the value.
 */
export function toJson(value: unknown, inspect?: (part: unknown) => void): string {
  // A part is sorted only once, so that `JSON.stringify` still knows it again if it lies within itself.
  const sorted = new Map<object, object>();
  const json = JSON.stringify(value, (_, part: unknown) => {
    inspect?.(part);
    if (typeof part === "bigint" || (typeof part === "number" && !Number.isFinite(part))) return String(part);
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    if (!sorted.has(part)) sorted.set(part, isCollection(part) ? [...part] : withSortedFields(part));
    return sorted.get(part);
  }) as string | undefined;
  return json ?? "undefined";
}

/** Whether a value is an instance of a class, other than a collection. */
export function isInstance(value: unknown): value is object {
  if (typeof value !== "object" || value === null || isCollection(value)) return false;
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype !== null && Object.getPrototypeOf(prototype) !== null;
}

function isCollection(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}

function withSortedFields(value: object): object {
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
