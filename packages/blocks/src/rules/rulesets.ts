import { deepFreeze } from "../data/plain-data";
import { TICKS_PER_SECOND } from "../data/time";
import { softDropBy } from "./handling";
import { classicRotation, leagueRotation, superRotation } from "./rotations";
import type { GarbageRules, Ruleset, Scoring } from "./ruleset";

export type RulesetName = "guideline" | "classic" | "brick" | "league";

/** By multiplying, because `**` may round differently from one JavaScript engine to the next. */
function power(base: number, exponent: number): number {
  return exponent ? base * power(base, exponent - 1) : 1;
}

function table(length: number, entry: (index: number) => number): number[] {
  return Array.from({ length }, (_, index) => entry(index));
}

const GARBAGE: GarbageRules = {
  clears: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] },
  backToBack: 1,
  combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  perfectClear: 10,
  maxAtOnce: 10,
  gapChange: 0.3,
};

function guideline(): Ruleset {
  return {
    width: 10,
    height: 20,
    buffer: 20,
    rotation: superRotation(),
    dropOnSpawn: true,
    randomizer: "bag",
    previews: 5,
    hold: true,
    hardDrop: true,
    spins: true,
    gravity: table(19, (index) => Math.max(60 * power(0.8 - 0.007 * index, index), 1 / 20)),
    softDrop: { factor: 20, ticks: 60 },
    lockDelay: { ticks: 30, resets: 15 },
    das: 9,
    arr: 2,
    shifting: "modern",
    entryDelay: [0],
    clearDelay: [0],
    blockOut: "spawn",
    lockOut: true,
    firstLevel: 1,
    startLevels: { easy: 1, medium: 5, hard: 10 },
    levelUps: "steady",
    scoring: {
      clears: { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] },
      perfectClear: [0, 800, 1200, 1800, 2000],
      backToBackPerfectClear: 3200,
      backToBack: 1.5,
      combo: 50,
      softDrop: 1,
      hardDrop: 2,
      softDropAtLock: false,
      levelAfterClear: false,
    },
    garbage: GARBAGE,
  };
}

function league(): Ruleset {
  const plain = [0, 0, 1, 2, 4];
  return {
    ...guideline(),
    rotation: leagueRotation(),
    dropOnSpawn: false,
    immobileSpins: true,
    gravity: [50],
    gravityGrowth: { afterTicks: 120 * TICKS_PER_SECOND, perSecond: 0.0035 },
    softDrop: softDropBy(6),
    lockDelay: { ticks: 31, resets: 15, countsInAir: true },
    das: 10,
    shifting: "timed",
    lockOut: false,
    clutch: true,
    finesse: true,
    startLevels: { easy: 1, medium: 1, hard: 1 },
    garbage: {
      clears: { none: plain, mini: plain, full: [0, 2, 4, 6] },
      backToBack: 1,
      combo: [0],
      comboFactor: 0.25,
      comboFloor: 1.25,
      perfectClear: 5,
      perfectClearAdds: true,
      digBonus: 1,
      surgeFrom: 5,
      growth: { afterTicks: 180 * TICKS_PER_SECOND, perSecond: 0.008 },
      travelTicks: 20,
      maxAtOnce: 8,
      gapChange: 0,
      blocking: true,
      openingPieces: 14,
    },
  };
}

function linesAlone(points: number[]): Scoring {
  return {
    clears: { none: points, mini: points, full: points },
    perfectClear: [0],
    backToBackPerfectClear: 0,
    backToBack: 1,
    combo: 0,
    softDrop: 0,
    hardDrop: 0,
    softDropAtLock: false,
    levelAfterClear: false,
  };
}

function classic(): Ruleset {
  return {
    width: 10,
    height: 20,
    buffer: 2,
    rotation: classicRotation(),
    dropOnSpawn: false,
    randomizer: "nes",
    previews: 1,
    hold: false,
    hardDrop: false,
    spins: false,
    gravity: [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, ...table(10, () => 2), 1],
    softDrop: { factor: 1, ticks: 2 },
    lockDelay: null,
    das: 16,
    arr: 6,
    shifting: "nes",
    entryDelay: table(15, (row) => 10 + 2 * Math.floor((row + 2) / 4)),
    clearDelay: [20, 19, 18, 17],
    blockOut: "lock",
    lockOut: false,
    firstLevel: 0,
    startLevels: { easy: 0, medium: 5, hard: 9 },
    levelUps: "nes",
    scoring: {
      ...linesAlone([0, 40, 100, 300, 1200]),
      softDrop: 1,
      softDropAtLock: true,
      levelAfterClear: true,
    },
    garbage: GARBAGE,
  };
}

function brick(): Ruleset {
  const from = (ticks: number): number[] =>
    table(20, (index) => Math.max(2, Math.round(ticks * power(0.85, index))));
  return {
    ...classic(),
    height: 19,
    randomizer: "bag",
    hardDrop: true,
    gravity: { easy: from(48), medium: from(30), hard: from(16) },
    das: 10,
    arr: 3,
    shifting: "modern",
    entryDelay: [0],
    clearDelay: [0],
    blockOut: "spawn",
    firstLevel: 1,
    startLevels: { easy: 1, medium: 1, hard: 1 },
    levelUps: "steady",
    scoring: linesAlone([0, 100, 300, 700, 1500]),
  };
}

/** The built-in rules. Mix and override them by spreading: `{ ...rulesets.guideline, hold: false }`. */
export const rulesets: Readonly<Record<RulesetName, Ruleset>> = deepFreeze({
  guideline: guideline(),
  classic: classic(),
  brick: brick(),
  league: league(),
});
