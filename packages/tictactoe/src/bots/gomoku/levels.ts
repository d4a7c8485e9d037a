import type { Level } from "@games/ai";
import type { Handicap } from "./root-moves";

/** Set by matches, so that each level wins about four games in five against the one below. */
export const GOMOKU_LEVELS: Record<Level, { depth?: number; nodes: number; handicap?: Handicap }> = {
  beginner: {
    depth: 1,
    nodes: 1000,
    handicap: { breadth: 12, misjudgment: 5000, threatPlies: 0, inattention: 0.6 },
  },
  easy: {
    depth: 1,
    nodes: 1000,
    handicap: { breadth: 6, misjudgment: 900, threatPlies: 0, inattention: 0.1 },
  },
  medium: {
    depth: 1,
    nodes: 2000,
    handicap: { breadth: 5, misjudgment: 250, threatPlies: 3, inattention: 0 },
  },
  hard: {
    depth: 4,
    nodes: 20_000,
    handicap: { breadth: 12, misjudgment: 60, threatPlies: 9, inattention: 0 },
  },
  expert: { nodes: 400_000 },
};
