import { isDifficult, type Clear } from "./attack";
import { entryAt, type Ruleset } from "./ruleset";
import type { Spin } from "./spin";

/** What one lock earned. */
export interface Award {
  readonly lines: number;
  readonly spin: Spin;
  /** 0 for the first of consecutive clears. */
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfectClear: boolean;
  readonly points: number;
  /** Rows of garbage, before they cancel any that are waiting. */
  readonly attack: number;
}

export interface Streaks {
  /** Consecutive locks that have cleared lines. */
  clears: number;
  /** The back-to-back chain: how many clears in a row were of four lines or a spin. */
  chain: number;
}

const LINES_A_LEVEL = 10;

/** A lock, with the streaks that it continues. This moves them on. */
export function continueStreaks(
  rules: Ruleset,
  streaks: Streaks,
  lock: Omit<Clear, "combo" | "chain">,
): Clear {
  const { lines, spin, perfectClear, digs } = lock;
  const combo = lines ? streaks.clears : 0;
  const { chain } = streaks;
  const clear = { lines, spin, perfectClear, digs, combo, chain };
  streaks.clears = lines ? streaks.clears + 1 : 0;
  if (lines) streaks.chain = isDifficult(rules.garbage, clear) ? chain + 1 : 0;
  return clear;
}

/** Scores a lock at a level. */
export function award(rules: Ruleset, clear: Clear, level: number, attacks: readonly number[]): Award {
  const { scoring, firstLevel } = rules;
  const { lines, spin, combo, perfectClear } = clear;
  const backToBack = clear.chain > 0 && isDifficult(rules.garbage, clear);
  let points =
    entryAt(scoring.clears[spin], lines) * (backToBack ? scoring.backToBack : 1) + scoring.combo * combo;
  if (perfectClear)
    points +=
      backToBack && lines >= 4 ? scoring.backToBackPerfectClear : entryAt(scoring.perfectClear, lines);
  points = Math.floor(points * (level - firstLevel + 1));
  const attack = attacks.reduce((sum, rows) => sum + rows, 0);
  return { lines, spin, combo, backToBack, perfectClear, points, attack };
}

export function levelAfter({ levelUps }: Ruleset, startLevel: number, lines: number): number {
  const first = levelUps === "nes" ? firstLevelUpOfNes(startLevel) : LINES_A_LEVEL;
  return lines < first ? startLevel : startLevel + 1 + Math.floor((lines - first) / LINES_A_LEVEL);
}

/** It takes as many lines as a game from level 0 would, but at most 100 up to level 15, and 10 more for each level beyond. */
function firstLevelUpOfNes(startLevel: number): number {
  const asFromZero = LINES_A_LEVEL * (startLevel + 1);
  const most = 100 + LINES_A_LEVEL * Math.max(0, startLevel - 15);
  return Math.min(asFromZero, most);
}
