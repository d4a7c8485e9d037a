// Perfect clears, found in two stages: first the tilings of the empty cells, and then for each an order in which it can be
// played. A search that plays piece after piece would spend most of its time on stacks that can never be finished.
import { GameError, type GridData } from "@games/grid";
import { requireChoice, requireInteger } from "@games/grid/internal/arguments";
import { countBits } from "@games/grid/internal/bits";
import { Meter } from "@games/grid/internal/budget";
import { boardOf, wellAround } from "../../placements/placements";
import { bottomOf, type Well } from "../../rules/falling-piece";
import { cellsOf, PIECES, spawnPose, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import type { RulesetName } from "../../rules/rulesets";
import { withoutFullRows } from "../../rules/stack";
import { Builder, type BuildStep } from "./build-order";
import { CELLS_A_PIECE, fieldOf, MAX_LINES, type Tile } from "./field";
import { groupByPieces, keepOnly, type Orders, type OrderSet } from "./orders";
import { Stages } from "./stages";
import { tilingsOf } from "./tilings";

export interface QueueOptions {
  /** The piece on hold; none by default. */
  readonly hold?: Piece | null;
  /** `guideline` by default. */
  readonly rules?: RulesetName | Ruleset;
  /** A search that takes longer throws a `budget` error. There is no limit by default. */
  readonly timeMs?: number;
  /** In milliseconds; `performance.now` by default. */
  readonly clock?: () => number;
}

export interface PerfectClearOptions extends QueueOptions {
  /** The most lines to clear, up to 8. No piece reaches above them. By default 4, or one more than the stack's height if that is more. */
  readonly lines?: number;
}

export const QUEUE_OPTIONS = ["hold", "rules", "timeMs", "clock"] as const;
export const PERFECT_CLEAR_OPTIONS: readonly (keyof PerfectClearOptions)[] = [...QUEUE_OPTIONS, "lines"];

export interface Solution {
  readonly lines: number;
  readonly steps: readonly BuildStep[];
}

/** A tiling, and the orders that can build it. */
export interface SharedSolution {
  readonly lines: number;
  readonly tiles: readonly Tile[];
  readonly solved: OrderSet;
}

const USUAL_LINES = 4;
/** Six lines of an empty well. */
const MAX_PIECES = 15;

export class PerfectClearSolver {
  readonly rules: Ruleset;
  /** Full rows have vanished from it. */
  readonly well: Well;
  readonly hold: Piece | null;
  /** One for each number of lines whose empty cells make whole pieces, the lowest first. */
  readonly #fields: Stages[] = [];
  readonly #meter: Meter;
  readonly #count: () => void;

  constructor(stack: GridData, options: PerfectClearOptions) {
    const { rules, stack: rows } = wellAround(stack, options.rules);
    this.rules = rules;
    this.well = { rules, stack: withoutFullRows(rows) };
    const board = boardOf(this.well);
    this.hold = holdOf(options);
    this.#meter = meterFor(options);
    this.#count = counterOn(this.#meter);
    const most = Math.min(MAX_LINES, rowsBelowSpawn(this.rules));
    if (board.height > most)
      throw new GameError(
        "limit",
        `a perfect clear has at most ${most} lines, and the stack has ${board.height}`,
      );
    const usual = Math.min(most, Math.max(USUAL_LINES, board.height + 1));
    const lowest = Math.max(1, board.height);
    const highest = requireInteger("lines", options.lines ?? usual, lowest, most);
    for (let height = lowest; height <= highest; height++) {
      const rows = [...board.rows.subarray(0, height)];
      const empty = rows.reduce((sum, row) => sum + board.width - countBits(row), 0);
      if (empty % CELLS_A_PIECE === 0) this.#fields.push(new Stages(fieldOf(this.rules, rows)));
    }
  }

  /** How many pieces of a queue can matter. */
  get reach(): number {
    const needed = Math.max(0, ...this.#fields.map(piecesFor));
    return needed && this.#reachFor(needed);
  }

  /** For steps that are far slower than a position of the search. It throws when the time is up. */
  readonly checkTime = (): void => {
    if (!this.#meter.allowance(1)) this.#meter.throwIfSpent();
  };

  /** One for each tiling that the queue can build, those of the fewest lines first. */
  *solutions(queue: readonly Piece[]): Generator<Solution, void> {
    for (const field of this.#fields) {
      const pieces = this.#withHold(queue.slice(0, this.#reachFor(piecesFor(field))));
      for (const builder of this.#builders(field, pieces)) {
        const steps = builder.stepsFor(queue, this.hold);
        if (steps) yield { lines: builder.lines, steps };
      }
    }
  }

  /** One for each tiling that any of the orders can build, those of the fewest lines first. */
  *sharedSolutions(orders: Orders): Generator<SharedSolution, void> {
    for (const field of this.#fields) {
      for (const pieces of this.#choicesOfPieces(orders, piecesFor(field))) {
        for (const builder of this.#builders(field, [...pieces] as Piece[])) {
          const solved = builder.ordersFor(orders, this.hold);
          if (solved) yield { lines: builder.lines, tiles: builder.tiles, solved };
        }
      }
    }
  }

  /** The orders that have no solution, in some parts. */
  unsolvable(orders: Orders): Orders[] {
    let parts = [orders];
    for (const field of this.#fields) {
      const groups = parts.flatMap((part) => [...groupByPieces(part, this.#reachFor(piecesFor(field)))]);
      parts = groups.flatMap(([pieces, group]) => this.#unsolved(field, pieces, group) ?? []);
    }
    return parts;
  }

  /**
   * Returns those of the orders that no tiling solves. They all begin with these pieces, in some order. Solved orders are dropped
   * at once, so each tiling costs less than the last.
   */
  #unsolved(field: Stages, pieces: string, orders: Orders): Orders | null {
    let open: Orders | null = orders;
    for (const builder of this.#builders(field, this.#withHold([...pieces] as Piece[]))) {
      open = keepOnly(open, open.all ^ builder.ordersFor(open, this.hold));
      if (!open) break;
    }
    return open;
  }

  /** Each choice of so many pieces that one of the orders could place, as sorted letters. */
  #choicesOfPieces(orders: Orders, needed: number): Set<string> {
    const choices = new Set<string>();
    for (const letters of groupByPieces(orders, this.#reachFor(needed)).keys()) {
      const pieces = this.#withHold([...letters] as Piece[]).sort();
      const sorted = pieces.join("");
      // Of one piece too many, any may stay on hold.
      for (const piece of pieces) choices.add(pieces.length > needed ? sorted.replace(piece, "") : sorted);
    }
    return choices;
  }

  /** With hold, one piece more than a field takes comes into play. */
  #reachFor(needed: number): number {
    return this.rules.hold && !this.hold ? needed + 1 : needed;
  }

  #withHold(pieces: readonly Piece[]): Piece[] {
    return this.rules.hold && this.hold ? [this.hold, ...pieces] : [...pieces];
  }

  *#builders(stages: Stages, pieces: readonly Piece[]): Generator<Builder, void> {
    const needed = piecesFor(stages);
    if (pieces.length < needed) return;
    if (needed > MAX_PIECES)
      throw new GameError(
        "limit",
        `a perfect clear has at most ${MAX_PIECES} pieces, and ${stages.field.rows.length} lines of this stack take ${needed}`,
      );
    for (const tiles of tilingsOf(stages.field, pieces, this.#count))
      yield new Builder(stages, tiles, this.#count);
  }
}

export function holdOf({ hold = null }: QueueOptions): Piece | null {
  return hold === null ? null : requireChoice("hold", hold, PIECES);
}

export function meterFor({ timeMs, clock }: QueueOptions): Meter {
  const meter = new Meter({ timeMs, clock });
  meter.startSlice(Infinity);
  return meter;
}

/** What a search calls for each position. It throws when the time is up. */
export function counterOn(meter: Meter): () => void {
  return () => {
    if (!meter.allows()) meter.throwIfSpent();
  };
}

function piecesFor({ field }: Stages): number {
  return field.tilesAt.length / CELLS_A_PIECE;
}

/** While the stack stays within these rows, no new piece is blocked. */
function rowsBelowSpawn({ rotation, width, height }: Ruleset): number {
  const spawned = PIECES.flatMap((piece) => cellsOf(rotation, spawnPose(rotation, piece, width)));
  return Math.min(height, height - 1 - bottomOf(spawned));
}
