import type { Difficulty } from "../data/difficulty";
import { TICKS_PER_SECOND } from "../data/time";
import type { Rotation } from "./pieces";

/** Amounts by the number of lines cleared, from 0, for each kind of spin. In every table, the last entry holds from there on. */
export interface ClearTable {
  readonly none: readonly number[];
  readonly mini: readonly number[];
  readonly full: readonly number[];
}

/** All but drop points are multiplied by the level, counted from 1. */
export interface Scoring {
  readonly clears: ClearTable;
  /** Extra for leaving the well empty, by lines cleared. */
  readonly perfectClear: readonly number[];
  /** In place of that, for four lines back to back. */
  readonly backToBackPerfectClear: number;
  /** The factor for a four-line clear or a spin that follows another. */
  readonly backToBack: number;
  /** Times the combo. */
  readonly combo: number;
  /** For each row. */
  readonly softDrop: number;
  readonly hardDrop: number;
  /** Soft drop counts only if it is held until the lock. */
  readonly softDropAtLock: boolean;
  /** A clear that brings a new level is scored at that level. */
  readonly levelAfterClear: boolean;
}

/** Something that begins to rise once a game is so many ticks old. */
export interface Ramp {
  readonly afterTicks: number;
  readonly perSecond: number;
}

/** Rows sent, and how rows come in. */
export interface GarbageRules {
  readonly clears: ClearTable;
  readonly backToBack: number;
  /** By combo, from 0. */
  readonly combo: readonly number[];
  /** In place of all else, unless `perfectClearAdds`. */
  readonly perfectClear: number;
  /** The most rows that enter after one lock. */
  readonly maxAtOnce: number;
  /** The chance, for each row, that the gap's column is drawn again. */
  readonly gapChange: number;
  /** A clear's rows are multiplied by 1 + `comboFactor` × combo. */
  readonly comboFactor?: number;
  /** From combo 2 on, a clear sends at least ln(1 + `comboFloor` × combo) rows. */
  readonly comboFloor?: number;
  /** A perfect clear is a second attack after that of its lines, and keeps back-to-back. */
  readonly perfectClearAdds?: boolean;
  /** Extra rows for a spin or four lines that clear a row of garbage. */
  readonly digBonus?: number;
  /** Breaking a back-to-back chain of at least this length sends its length less one, as three attacks. */
  readonly surgeFrom?: number;
  /** Of a multiplier of all attacks, which starts at 1. */
  readonly growth?: Ramp;
  /** Attacks stay apart, and each can enter only after so many ticks. Each has one gap, whatever `gapChange` is. */
  readonly travelTicks?: number;
  /** No rows enter after a lock that clears a line. */
  readonly blocking?: boolean;
  /** For so many pieces an attack cancels twice its size, if at least as many rows are pending as were sent so far. */
  readonly openingPieces?: number;
}

/** The rules of a falling-block game, as plain data. Times are in ticks. */
export interface Ruleset {
  /** From 4 to 32. */
  readonly width: number;
  /** Visible rows, from 4 to 1,000. */
  readonly height: number;
  /** Hidden rows above them. */
  readonly buffer: number;
  readonly rotation: Rotation;
  /** A new piece moves one row down at once, if it can. */
  readonly dropOnSpawn: boolean;
  readonly randomizer: "bag" | "nes" | "uniform";
  readonly previews: number;
  readonly hold: boolean;
  readonly hardDrop: boolean;
  /** T-spins are recognized. */
  readonly spins: boolean;
  /** Any other piece that turns into a place where it cannot move is a mini spin. */
  readonly immobileSpins?: boolean;
  /** Ticks a row, by level from `firstLevel`; one table, or one for each difficulty. */
  readonly gravity: readonly number[] | Readonly<Record<Difficulty, readonly number[]>>;
  /** Of gravity, in rows a tick. */
  readonly gravityGrowth?: Ramp;
  /** Soft drop is `factor` times gravity, but takes at most `ticks` a row. */
  readonly softDrop: { readonly factor: number; readonly ticks: number };
  /** With null, a piece locks when a step down fails. */
  readonly lockDelay: {
    readonly ticks: number;
    readonly resets: number;
    /** Moves in the air use up resets too, and a new lowest row renews the resets but not the time. */
    readonly countsInAir?: boolean;
  } | null;
  /** A held shift repeats after `das` ticks, every `arr` ticks; with `arr` 0 it goes all the way. */
  readonly das: number;
  readonly arr: number;
  /**
   * Under `nes`, a blocked shift charges DAS, the charge is frozen between pieces, and soft drop stops all shifting.
   * `timed` is `modern` in tenths of a tick.
   */
  readonly shifting: "modern" | "nes" | "timed";
  /** The wait for the next piece, by the row of the lock from the floor. */
  readonly entryDelay: readonly number[];
  /** What a clear adds to it. The tick of the lock picks the entry, cyclically. */
  readonly clearDelay: readonly number[];
  /** When a new piece that overlaps the stack ends the game. */
  readonly blockOut: "spawn" | "lock";
  /** A piece that locks wholly in the buffer ends the game. */
  readonly lockOut: boolean;
  /** Right after a clear, a new piece that is blocked rises to the first place where it fits. */
  readonly clutch?: boolean;
  /** Finesse faults are counted. */
  readonly finesse?: boolean;
  readonly firstLevel: number;
  readonly startLevels: Readonly<Record<Difficulty, number>>;
  /** `steady` is a level every 10 lines; under `nes` the first takes longer from a high start. */
  readonly levelUps: "steady" | "nes";
  readonly scoring: Scoring;
  readonly garbage: GarbageRules;
}

export function entryAt(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)];
}

export function grownBy(growth: Ramp | undefined, ticks: number): number {
  return growth ? (growth.perSecond * Math.max(0, ticks - growth.afterTicks)) / TICKS_PER_SECOND : 0;
}
