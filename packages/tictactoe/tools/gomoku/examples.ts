// Turns recorded games into what the network sees and what it should answer. The kernel itself supplies the shapes.
import {
  COMBINATIONS,
  DECISIVE,
  MAX_CELLS,
  NO_CELL,
  POINTS_A_LOGIT,
  SHAPES,
  THREATS,
} from "../../kernel/gomoku/layout";
import { Kernel } from "../../src/bots/gomoku/kernel";
import { RULES, type RuleName } from "./games";
import type { RecordedGame } from "./self-play";

export interface Example {
  readonly turn: number;
  /** For the mover and for the other side: each combination that some cells have, and then how many do. */
  readonly combinations: readonly Uint16Array[];
  readonly isThreatened: boolean;
  /** Four numbers a move: its combinations for both sides, and its nearness to the last two moves. The best is first. */
  readonly moves: Uint16Array;
  /** The mover's chance to win. */
  readonly chance: number;
}

/** The target is the search's score, and by this share the game's result. */
const RESULT_SHARE = 0.15;
/** WINNING_FOUR of kernel/gomoku/records.ts. */
const WINNING_FOUR = 8;

/** By combination, its four shapes in some order. It is filled as they are met. */
export const shapesOfCombination = new Map<number, number>();

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function examplesOf(rule: RuleName, { played, searches, result }: RecordedGame): Example[] {
  const { width = 0, height = 0 } = RULES[rule];
  const kernel = Kernel.open({ width, height, rule, stones: [], turn: 0 }, 2, MAX_CELLS);
  const shapes = new Uint16Array(kernel.memory.buffer, SHAPES);
  const combinations = new Uint16Array(kernel.memory.buffer, COMBINATIONS);
  const threats = [0, 1].map(
    (player) => new Uint8Array(kernel.memory.buffer, THREATS + player * MAX_CELLS, width * height),
  );

  function combinationAt(cell: number, player: number): number {
    const combination = combinations[shapes[2 * cell + player]];
    if (!shapesOfCombination.has(combination))
      shapesOfCombination.set(combination, shapes[2 * cell + player]);
    return combination;
  }

  function countCombinations(player: number): Uint16Array {
    const counts = new Map<number, number>();
    threats[player].forEach((threat, cell) => {
      if (!threat) return;
      const combination = combinationAt(cell, player);
      counts.set(combination, (counts.get(combination) ?? 0) + 1);
    });
    const list: number[] = [];
    for (const [combination, count] of counts) list.push(combination, count);
    return Uint16Array.from(list);
  }

  function describeMoves(stones: number, best: number): Uint16Array {
    const turn = stones % 2;
    const others = kernel.candidates().filter(({ cell }) => cell !== best);
    const list: number[] = [];
    for (const { cell } of [{ cell: best }, ...others]) {
      list.push(combinationAt(cell, turn), combinationAt(cell, 1 - turn));
      for (const age of [1, 2]) list.push(kernel.exports.distanceClass(cell, played[stones - age]));
    }
    return Uint16Array.from(list);
  }

  const examples: Example[] = [];
  let stones = 0;
  for (const [searchedAt, best, score] of searches) {
    for (; stones < searchedAt; stones++) kernel.exports.play(played[stones]);
    const turn = stones % 2;
    // The search settles these without asking the network.
    if (kernel.exports.findFive(1 - turn) !== NO_CELL || kernel.exports.threatWin(0)) continue;
    const outcome = turn ? 1 - result : result;
    examples.push({
      turn,
      combinations: [countCombinations(turn), countCombinations(1 - turn)],
      isThreatened: threats[1 - turn].includes(WINNING_FOUR),
      // Where all moves lose, none is the best.
      moves: score < -DECISIVE ? new Uint16Array() : describeMoves(stones, best),
      chance: (1 - RESULT_SHARE) * sigmoid(score / POINTS_A_LOGIT) + RESULT_SHARE * outcome,
    });
  }
  kernel.close();
  return examples;
}
