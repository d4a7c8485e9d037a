// How many rows of garbage a lock sends.
import { entryAt, grownBy, type GarbageRules } from "./ruleset";
import type { Spin } from "./spin";

/** A lock, with all that its attack depends on. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly perfectClear: boolean;
  /** One of its lines was a row of garbage. */
  readonly digs: boolean;
  /** 0 for the first of consecutive clears. */
  readonly combo: number;
  /** The length of the back-to-back chain before it. */
  readonly chain: number;
}

/** The least combo for which `comboFloor` holds. */
const FIRST_FLOORED_COMBO = 2;

function isSpinOrFour({ lines, spin }: Clear): boolean {
  return lines >= 4 || (lines > 0 && spin !== "none");
}

/** A difficult clear makes the back-to-back chain longer, and any other clear breaks it. */
export function isDifficult(rules: GarbageRules, clear: Clear): boolean {
  return isSpinOrFour(clear) || (clear.perfectClear && rules.perfectClearAdds === true);
}

/** What all attacks are multiplied by, so many ticks into a game. */
export function multiplierAt(rules: GarbageRules, ticks: number): number {
  return 1 + grownBy(rules.growth, ticks);
}

/** The rows that breaking a chain of this length would send. */
export function surgeOf({ surgeFrom = Infinity }: GarbageRules, chain: number, multiplier: number): number {
  return chain >= surgeFrom ? Math.floor((chain - 1) * multiplier) : 0;
}

/** The rows of each attack of a lock, in the order in which they are sent. */
export function attacksOf(rules: GarbageRules, clear: Clear, multiplier: number): number[] {
  const attacks: number[] = [];
  if (clear.lines && !isDifficult(rules, clear)) {
    const surge = surgeOf(rules, clear.chain, multiplier);
    const third = Math.round(surge / 3);
    attacks.push(third, third, surge - 2 * third);
  }
  if (!clear.perfectClear || rules.perfectClearAdds) {
    const bonus = clear.digs && isSpinOrFour(clear) ? (rules.digBonus ?? 0) : 0;
    attacks.push(Math.floor(rowsFor(rules, clear) * multiplier) + bonus);
  }
  if (clear.perfectClear) attacks.push(Math.floor(rules.perfectClear * multiplier));
  return attacks.filter((rows) => rows > 0);
}

/** The table's rows, with back-to-back and combo. It is not yet rounded. */
function rowsFor(rules: GarbageRules, clear: Clear): number {
  const { lines, spin, combo, chain } = clear;
  const { comboFactor = 0, comboFloor = 0 } = rules;
  let rows = entryAt(rules.clears[spin], lines);
  if (!lines) return rows;
  if (chain > 0 && isDifficult(rules, clear)) rows += rules.backToBack;
  rows += entryAt(rules.combo, combo);
  rows *= 1 + comboFactor * combo;
  return combo >= FIRST_FLOORED_COMBO ? Math.max(rows, Math.log(1 + comboFloor * combo)) : rows;
}
