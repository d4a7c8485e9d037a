import { countBits } from "@games/grid/internal";
import { letterOf, lettersFor } from "./hensel";
import { MOORE } from "./neighborhood";

/** One half of a B/S rule: for each number of neighbors, all arrangements (true), none, or those with these letters. */
export type Conditions = readonly (boolean | ReadonlySet<string>)[];

/** Reads the likes of `2-i34q`. `refuse` makes the error for a reason. */
export function parseConditions(
  text: string,
  neighborhood: number,
  refuse: (reason: string) => Error,
): Conditions {
  const chosen = Array.from({ length: countBits(neighborhood) + 1 }, (): boolean | Set<string> => false);
  for (const [, digit, minus, letters] of text.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count >= chosen.length) throw refuse(`a cell has ${chosen.length - 1} neighbors, found ${count}`);
    if (letters && neighborhood !== MOORE) throw refuse("letters are only for the eight-cell neighborhood");
    const known = [...lettersFor(count)];
    const stray = [...letters].find((letter) => !known.includes(letter));
    if (stray)
      throw refuse(
        `${count} neighbors have ${known.length ? `the letters ${known.join("")}` : "no letters"}, found ${count}${stray}`,
      );
    const before = chosen[count];
    if (before === true) continue;
    const union = new Set([
      ...(before || []),
      ...known.filter((letter) => letters.includes(letter) !== Boolean(minus)),
    ]);
    chosen[count] = !letters || union.size === known.length || (union.size > 0 && union);
  }
  return chosen;
}

export function isMet(conditions: Conditions, neighbors: number): boolean {
  const condition = conditions[countBits(neighbors)];
  return typeof condition === "boolean" ? condition : condition.has(letterOf(neighbors));
}

/** Golly's canonical form: letters in order, and a minus only where it is shorter. */
export function formatConditions(conditions: Conditions): string {
  const parts = conditions.map((condition, count) => {
    if (typeof condition === "boolean") return condition ? String(count) : "";
    const [present, absent] = [true, false].map((wanted) =>
      [...lettersFor(count)].filter((letter) => condition.has(letter) === wanted).join(""),
    );
    return count + (absent.length + 1 < present.length ? `-${absent}` : present);
  });
  return parts.join("");
}
