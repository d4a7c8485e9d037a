// Choosing a placement, as a one-player game for beam search.
import { beamSearch, beamSearchAsync, type Game, type Outcome } from "@games/ai";
import type { Watching } from "@games/grid/internal/budget";
import { columnOf, NO_SPOT, rowOf, type Spot } from "../../kernel/spot";
import { Bitboard } from "../placements/bitboard";
import { generatorFor } from "../placements/generator";
import { pieceAfterHold, takenByHold } from "../rules/hold";
import type { Piece } from "../rules/pieces";
import { boardValue, moveValue, type Features } from "./features";
import { plannerFor, type Plan, type Situation } from "./shared/situation";

export interface Effort {
  readonly weights: Features;
  readonly width: number;
  readonly depth: number;
}

interface Node {
  readonly board: Bitboard;
  /** The index of the piece in play. */
  next: number;
  hold: Piece | null;
  value: number;
  lost: boolean;
}

/** A move is one number: the spot where a piece locks, and whether hold is used first. */
const moveOf = (spot: Spot, holds: boolean): number => 2 * spot + Number(holds);
const spotOf = (move: number): Spot => move >> 1;
const usesHold = (move: number): boolean => (move & 1) === 1;

const LOST: Outcome = { winner: null };

class Planning implements Game<number> {
  readonly turn = 0;
  readonly players = 1;
  /** For the beam search. */
  readonly limits: Pick<Effort, "width" | "depth">;
  readonly planOf: (firstMove: number) => Plan;
  readonly #situation: Situation;
  readonly #weights: Features;
  readonly #nodes: Node[];
  #depth = 0;

  constructor(situation: Situation, { weights, ...effort }: Effort) {
    const { rules, board, pieces, hold } = situation;
    // Filling an empty hold uses up one more piece.
    const depth = Math.max(1, Math.min(effort.depth, pieces.length - (rules.hold ? takenByHold(hold) : 0)));
    const planner = plannerFor(situation);
    this.limits = { width: effort.width, depth };
    this.planOf = (move) => planner({ spot: spotOf(move), holds: usesHold(move) });
    this.#situation = situation;
    this.#weights = weights;
    this.#nodes = Array.from({ length: depth + 1 }, (_, index) => ({
      board: index ? new Bitboard(board.width, board.ceiling) : board,
      next: 0,
      hold,
      value: 0,
      lost: false,
    }));
  }

  get outcome(): Outcome | null {
    return this.#nodes[this.#depth].lost ? LOST : null;
  }

  /** The piece that is placed next, with or without hold. Undefined if the queue does not show it. */
  pieceToPlace(holds: boolean): Piece | undefined {
    const { next, hold } = this.#nodes[this.#depth];
    const { pieces } = this.#situation;
    return holds ? pieceAfterHold(hold, pieces[next + 1]) : pieces[next];
  }

  moves(): number[] {
    const { rules, start, canHold } = this.#situation;
    const { board } = this.#nodes[this.#depth];
    const piece = this.pieceToPlace(false) as Piece;
    const other = this.pieceToPlace(true);
    const moves = generatorFor(rules, piece)
      .list(board, this.#depth ? undefined : start)
      .map((spot) => moveOf(spot, false));
    if (other && other !== piece && (this.#depth ? rules.hold : canHold))
      for (const spot of generatorFor(rules, other).list(board)) moves.push(moveOf(spot, true));
    return moves;
  }

  play(move: number): void {
    const { rules, pieces } = this.#situation;
    const spot = spotOf(move);
    const holds = usesHold(move);
    const shape = generatorFor(rules, this.pieceToPlace(holds) as Piece).shapeAt(spot);
    const from = this.#nodes[this.#depth];
    this.#depth++;
    const to = this.#nodes[this.#depth];
    const lines = to.board.setPlaced(from.board, shape, columnOf(spot), rowOf(spot));
    to.value = from.value + moveValue(to.board, shape, rowOf(spot), lines, this.#weights);
    to.hold = holds ? pieces[from.next] : from.hold;
    to.next = from.next + 1 + (holds ? takenByHold(from.hold) : 0);
    const isLockOut = rules.lockOut && rowOf(spot) >= rules.height;
    const isBlockOut =
      to.next < pieces.length && generatorFor(rules, pieces[to.next]).startOn(to.board) === NO_SPOT;
    to.lost = isLockOut || isBlockOut;
  }

  undo(): void {
    this.#depth--;
  }

  /** With no look ahead. A move that loses is worth less than any other. */
  valueAfter(move: number): number {
    this.play(move);
    const value = this.outcome ? -Number.MAX_VALUE : this.evaluate();
    this.undo();
    return value;
  }

  evaluate(): number {
    const { board, value } = this.#nodes[this.#depth];
    return value + boardValue(board, this.#situation.rules.height, this.#weights);
  }
}

/** The first of `plansByPreference`, in slices of a few milliseconds. */
export async function bestPlanAsync(
  situation: Situation,
  effort: Effort,
  watching: Watching<Plan>,
): Promise<Plan | undefined> {
  const planning = new Planning(situation, effort);
  if (!planning.moves().length) return undefined;
  const onProgress = ({ move }: { move: number | null }): void =>
    watching.onProgress?.(planning.planOf(move as number));
  const { move } = await beamSearchAsync(planning, { ...planning.limits, ...watching, onProgress });
  return planning.planOf(move as number);
}

/** Every placement: first the one that the search finds, and then the others by how good they look at once. */
export function* plansByPreference(situation: Situation, effort: Effort): Generator<Plan, void> {
  const planning = new Planning(situation, effort);
  const moves = situation.pieces.length ? planning.moves() : [];
  if (!moves.length) return;
  const best = beamSearch(planning, planning.limits).move as number;
  yield planning.planOf(best);

  const others = moves
    .filter((move) => move !== best)
    .map((move) => ({ move, value: planning.valueAfter(move) }));
  for (const { move } of others.sort((a, b) => b.value - a.value)) yield planning.planOf(move);
}
