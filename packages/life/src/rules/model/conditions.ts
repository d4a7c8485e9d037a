// One half of a B/S rule, such as the `2-i34q` of `B3/S2-i34q`.
import { countBits } from "@games/grid/internal/bits";
import { letterOf, lettersFor } from "./hensel";
import { HEXAGONAL, VON_NEUMANN } from "./neighborhood";
import type { Refuse } from "./rule";

/** For some number of neighbors: all their arrangements (true), none (false), or those with these letters. */
type Condition = boolean | ReadonlySet<string>;

/** By the number of neighbors. */
export type Conditions = readonly Condition[];

export function parseConditions(text: string, neighborhood: number, refuse: Refuse): Conditions {
  const neighbors = countBits(neighborhood);
  const conditions = new Array<Condition>(neighbors + 1).fill(false);
  for (const [, digit, minus, letters] of text.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > neighbors) throw refuse(`a cell has ${neighbors} neighbors, found ${count}`);
    if (letters && neighborhood === VON_NEUMANN) throw refuse("letters are only for eight neighbors, or six");
    const known = lettersFor(count, neighborhood);
    const stray = [...letters].find((letter) => !known.includes(letter));
    if (stray) {
      const expected = known ? `the letters ${known}` : "no letters";
      throw refuse(`${count} neighbors have ${expected}, found ${count}${stray}`);
    }
    const meant = [...known].filter((letter) =>
      minus ? !letters.includes(letter) : letters.includes(letter),
    );
    conditions[count] = letters ? withLetters(conditions[count], meant, known) : true;
  }
  return conditions;
}

/** A count may be named more than once, and then its letters add up. */
function withLetters(before: Condition, letters: readonly string[], known: string): Condition {
  if (before === true) return true;
  const union = new Set([...(before || []), ...letters]);
  if (union.size === known.length) return true;
  return union.size === 0 ? false : union;
}

export function isMet(conditions: Conditions, neighbors: number, neighborhood: number): boolean {
  const condition = conditions[countBits(neighbors)];
  return typeof condition === "boolean" ? condition : condition.has(letterOf(neighbors, neighborhood));
}

/** The canonical form: letters in order, and a minus where it is shorter. On hexagons, LifeViewer also takes it where it is as long. */
export function formatConditions(conditions: Conditions, neighborhood: number): string {
  const parts = conditions.map((condition, count) => {
    if (typeof condition === "boolean") return condition ? String(count) : "";
    const known = [...lettersFor(count, neighborhood)];
    const present = known.filter((letter) => condition.has(letter)).join("");
    const absent = `-${known.filter((letter) => !condition.has(letter)).join("")}`;
    const longestAbsent = neighborhood === HEXAGONAL ? present.length : present.length - 1;
    return count + (absent.length <= longestAbsent ? absent : present);
  });
  return parts.join("");
}
