// A strategy of version 1 knows no `moveKey`. It names an object by its fields or its getters, as JSON. Where that gave two
// moves one name, every move of that position has its place in `moves()` added, as in `{}#0`.

/** For each move, its name among those that are stored for its position. It is empty for a move that has none. */
export function namesInVersion1(moves: readonly unknown[], stored: readonly string[]): string[] {
  const names = Array.from(moves, plainNameOf);
  if (names.every((name) => stored.includes(name))) return names;

  const numbered = names.map((_, index) => stored.find((name) => name.endsWith(`#${index}`)) ?? "");
  if (!numbered.includes("")) return numbered;

  // JSON does not show getters. Such moves take the names that are left over, which were stored in the order of `moves()`.
  const leftOver = stored.filter((name) => !names.includes(name));
  return names.map((name, index) => {
    const isNamed = stored.includes(name) || typeof moves[index] !== "object";
    return isNamed ? name : (leftOver.shift() ?? "");
  });
}

function plainNameOf(move: unknown): string {
  try {
    return typeof move === "object" ? JSON.stringify(move) : (move as number | string).toString();
  } catch {
    return "";
  }
}
