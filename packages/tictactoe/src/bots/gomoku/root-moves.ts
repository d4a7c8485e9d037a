// The moves that the gomoku search chooses among. A weaker level is weak as people are: it looks only at the moves that
// come to mind first, misjudges them, does not see far, and at times is so busy with its own plan that it misses a three.
import { GameError, type Random } from "@games/grid";
import { NO_CELL } from "../../../kernel/gomoku/layout";
import type { Candidate, Kernel, Position } from "./kernel";

export interface Handicap {
  /** It looks at so many moves, those with the best priors. */
  readonly breadth: number;
  /** It misjudges each by up to so many points. */
  readonly misjudgment: number;
  /** It sees no sequence of threats that is longer than so many plies. */
  readonly threatPlies: number;
  /** The chance, at each move, that it thinks only of its own lines. Even then it blocks a four. */
  readonly inattention: number;
}

export interface RootMove extends Candidate {
  /** What is added to its score. */
  readonly bias: number;
}

export const NO_HANDICAP: Handicap = { breadth: Infinity, misjudgment: 0, threatPlies: 60, inattention: 0 };

/** The most promising first. Chance decides between equals, such as mirror images. */
export function rootMoves(
  kernel: Kernel,
  position: Position,
  handicap: Handicap,
  random: Random,
): RootMove[] {
  const isAttentive = random.float() >= handicap.inattention;
  return random
    .shuffle(legalCandidates(kernel, position, isAttentive))
    .sort((a, b) => b.prior - a.prior)
    .slice(0, handicap.breadth)
    .map((move) => ({ ...move, bias: random.int(handicap.misjudgment + 1) }));
}

function legalCandidates(kernel: Kernel, position: Position, isAttentive: boolean): Candidate[] {
  const isLegal = ({ cell }: Candidate): boolean => cell !== NO_CELL && kernel.exports.mayPlay(cell) === 1;
  const forced = [position.turn, 1 - position.turn]
    .map((player) => ({ cell: kernel.exports.findFive(player), prior: 0 }))
    .find(isLegal);
  if (forced) return [forced];
  const ownPlans = isAttentive ? [] : kernel.ownPlans().filter(isLegal);
  const candidates = ownPlans.length ? ownPlans : kernel.candidates().filter(isLegal);
  if (candidates.length) return candidates;
  // No stone lines up with another, as on an empty board, or no defense is allowed. The most central cell will do.
  const central = emptyCellsFromCenter(position).find(isLegal);
  if (!central)
    throw new GameError("illegal-move", "the board is full, or all that is left of it is forbidden");
  return [central];
}

function emptyCellsFromCenter({ width, height, stones }: Position): Candidate[] {
  const taken = new Set(stones.map(({ cell }) => cell));
  const distance = (cell: number): number =>
    Math.hypot((cell % width) - Math.floor(width / 2), Math.floor(cell / width) - Math.floor(height / 2));
  return Array.from({ length: width * height }, (_, cell) => cell)
    .filter((cell) => !taken.has(cell))
    .sort((a, b) => distance(a) - distance(b))
    .map((cell) => ({ cell, prior: 0 }));
}
