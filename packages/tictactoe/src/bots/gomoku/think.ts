// The root of the gomoku search: iterative deepening with aspiration windows. All below the root is kernel/gomoku/search.ts.
import type { Budget } from "@games/ai";
import type { Random } from "@games/grid";
import { Meter } from "@games/grid/internal/budget";
import { DECISIVE, ENTRY_BYTES, MAX_LINE, NO_CELL, PLY, WIN } from "../../../kernel/gomoku/layout";
import { Kernel, type Position } from "./kernel";
import { NO_HANDICAP, rootMoves, type Handicap, type RootMove } from "./root-moves";

/** What the engine thinks of a position, for the side to move. */
export interface GomokuAnalysis {
  readonly move: number;
  /** The play that it expects, beginning with `move`. */
  readonly line: readonly number[];
  /** An estimate: 0 is even, and 200 points multiply the odds of winning by e. Beyond ±20,000, the end is forced. */
  readonly score: number;
  /** 1 or -1 if it has found a forced win or loss, and otherwise null. */
  readonly value: 1 | -1 | null;
  /** The moves of both sides that such a win or loss takes at most, and otherwise null. */
  readonly plies: number | null;
  /** In plies. Forcing lines are followed further, and unlikely ones less far. */
  readonly depth: number;
  readonly nodes: number;
}

export interface Effort extends Budget {
  readonly depth?: number;
  readonly handicap?: Handicap;
  readonly maxTableBytes?: number;
  /** A player need not know the score of a move that it has to make. */
  readonly hurriesForcedMove?: boolean;
}

const MAX_DEPTH = 100;
/** From this depth on, the first window is this narrow around the last score. */
const ASPIRATION_DEPTH = 4;
const ASPIRATION = 40;
const MIN_TABLE_ENTRIES = 2 ** 12;
const MAX_TABLE_ENTRIES = 2 ** 22;
/** Roughly how fast the table fills. */
const ENTRIES_A_MS = 1000;

/** The table is cleared for each search, so a short one takes a small table. */
function tableEntriesFor({
  nodes = Infinity,
  timeMs = Infinity,
  depth = Infinity,
  maxTableBytes = Infinity,
}: Effort): number {
  const wanted = Math.max(
    MIN_TABLE_ENTRIES,
    Math.min(nodes, timeMs * ENTRIES_A_MS, MIN_TABLE_ENTRIES * 2 ** depth),
  );
  return Math.min(
    2 ** Math.ceil(Math.log2(wanted)),
    2 ** Math.floor(Math.log2(maxTableBytes / ENTRY_BYTES)),
    MAX_TABLE_ENTRIES,
  );
}

/** Searches a position that has a move. It yields its best answer so far between slices of a few milliseconds. */
export function* think(
  position: Position,
  effort: Effort,
  random: Random,
  onProgress?: (analysis: GomokuAnalysis) => void,
): Generator<GomokuAnalysis, GomokuAnalysis, void> {
  const meter = new Meter(effort);
  const { handicap = NO_HANDICAP } = effort;
  const kernel = Kernel.open(position, tableEntriesFor(effort), handicap.threatPlies);
  try {
    meter.startSlice();
    const moves = rootMoves(kernel, position, handicap, random);
    const depth = effort.hurriesForcedMove && moves.length === 1 ? 1 : (effort.depth ?? MAX_DEPTH);
    const search = new RootSearch(kernel, meter, position, moves);
    const slices = search.run(Math.min(depth, MAX_DEPTH), onProgress);
    try {
      while (!slices.next().done) yield search.best;
    } finally {
      slices.return();
    }
    return search.best;
  } finally {
    kernel.close();
  }
}

class RootSearch {
  readonly #kernel: Kernel;
  readonly #meter: Meter;
  readonly #stones: number;
  readonly #bestPrior: number;
  /** The scores of the moves that are known to lose. A later search, which may be reduced, need not find that again. */
  readonly #lost = new Map<number, number>();
  /** Best first. */
  #moves: RootMove[];
  #opinion: GomokuAnalysis;

  constructor(kernel: Kernel, meter: Meter, { stones }: Position, moves: RootMove[]) {
    this.#kernel = kernel;
    this.#meter = meter;
    this.#stones = stones.length;
    this.#moves = moves;
    this.#bestPrior = moves[0].prior;
    this.#opinion = this.#opinionOf(kernel.exports.evaluate(), 0);
  }

  *run(maxDepth: number, onProgress?: (analysis: GomokuAnalysis) => void): Generator<void, void, void> {
    for (let depth = 1; depth <= maxDepth && (yield* this.#deepen(depth)); depth++) {
      onProgress?.({ ...this.#opinion, nodes: this.#meter.nodes });
      if (this.#opinion.value !== null) break;
    }
  }

  get best(): GomokuAnalysis {
    const opinion = { ...this.#opinion, nodes: this.#meter.nodes };
    // If the budget ended just after the favorite was refuted, an untried move is the better hope.
    const hope = this.#lost.has(opinion.move) && this.#moves.find(({ cell }) => !this.#lost.has(cell));
    return hope ? { ...opinion, move: hope.cell, line: [hope.cell] } : opinion;
  }

  /** False if the budget has ended. */
  *#deepen(depth: number): Generator<void, boolean, void> {
    let margin = depth < ASPIRATION_DEPTH ? WIN : ASPIRATION;
    let alpha = Math.max(-WIN, this.#opinion.score - margin);
    let beta = Math.min(WIN, this.#opinion.score + margin);
    for (;;) {
      const score = yield* this.#searchMoves(depth, alpha, beta);
      if (score === null) return false;
      margin *= 2;
      if (score <= alpha && alpha > -WIN) alpha = Math.max(-WIN, score - margin);
      else if (score >= beta && beta < WIN) beta = Math.min(WIN, score + margin);
      else return true;
    }
  }

  /** The best score, or a bound on it if it is outside the window. Null if the budget has ended. */
  *#searchMoves(depth: number, alpha: number, beta: number): Generator<void, number | null, void> {
    let best = -WIN;
    let bestMove = this.#moves[0];
    for (const [tried, move] of this.#moves.entries()) {
      const floor = Math.max(alpha, best);
      const score = this.#lost.get(move.cell) ?? (yield* this.#scoreOf(move, depth, tried, floor, beta));
      if (score === null) return null;
      if (score > best) bestMove = move;
      best = Math.max(best, score);
      // That one move loses says nothing yet of the position.
      if (score < -DECISIVE) this.#lost.set(move.cell, score);
      else if (score > floor || this.#lost.has(this.#opinion.move)) this.#prefer(move, score, depth);
      if (best >= beta) break;
    }
    if (best < -DECISIVE) this.#prefer(bestMove, best, depth);
    else this.#moves = this.#moves.filter(({ cell }) => !this.#lost.has(cell));
    return best;
  }

  *#scoreOf(
    move: RootMove,
    depth: number,
    tried: number,
    alpha: number,
    beta: number,
  ): Generator<void, number | null, void> {
    const { cell, prior, bias } = move;
    // The kernel would play on after the game has ended.
    if (this.#kernel.exports.makesFive(cell)) return WIN - this.#stones - 1;
    const doubt = this.#bestPrior - prior;
    const score = yield* this.#kernel.tryMove(
      this.#meter,
      cell,
      depth * PLY,
      tried,
      doubt,
      alpha - bias,
      beta - bias,
    );
    return score === null || Math.abs(score) > DECISIVE ? score : score + bias;
  }

  #prefer(move: RootMove, score: number, depth: number): void {
    this.#moves = [move, ...this.#moves.filter((other) => other !== move)];
    this.#opinion = this.#opinionOf(score, depth);
  }

  #opinionOf(score: number, depth: number): GomokuAnalysis {
    const move = this.#moves[0].cell;
    const isForced = Math.abs(score) > DECISIVE;
    const value = isForced ? (Math.sign(score) as 1 | -1) : null;
    const plies = isForced ? WIN - Math.abs(score) - this.#stones : null;
    return {
      move,
      line: this.#lineFrom(move, isForced),
      score,
      value,
      plies,
      depth,
      nodes: this.#meter.nodes,
    };
  }

  /** Follows the best moves in the table. */
  #lineFrom(first: number, isDecided: boolean): number[] {
    const { exports } = this.#kernel;
    const line: number[] = [];
    let hasEnded = false;
    for (
      let cell = first;
      cell !== NO_CELL && !hasEnded && line.length < MAX_LINE;
      cell = exports.expectedMove(isDecided)
    ) {
      hasEnded = exports.makesFive(cell) === 1;
      exports.play(cell);
      line.push(cell);
    }
    line.forEach(() => exports.undo());
    return line;
  }
}
