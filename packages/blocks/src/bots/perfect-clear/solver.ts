// Perfect clears, found in two stages: first the tilings of the empty cells, and then for each an order in which it can be
// played. A search that plays piece after piece would spend most of its time on stacks that can never be finished.
import { GameError, type GridData } from "@games/grid";
import { requireChoice, requireInteger } from "@games/grid/internal/arguments";
import { countBits } from "@games/grid/internal/bits";
import { Meter } from "@games/grid/internal/budget";
import { lowBits } from "../../placements/bitboard";
import { boardOf, wellAround } from "../../placements/placements";
import { bottomOf } from "../../rules/falling-piece";
import { cellsOf, PIECES, spawnPose, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import type { RulesetName } from "../../rules/rulesets";
import { Builder, type BuildStep, type Supply } from "./build-order";
import { CELLS_A_PIECE, fieldOf, MAX_LINES, type Field } from "./field";
import { tilingsOf } from "./tilings";

export interface PerfectClearOptions {
  /** The piece on hold; none by default. */
  readonly hold?: Piece | null;
  /** The most lines to clear, up to 8. No piece reaches above them. By default 4, or one more than the stack's height if that is more. */
  readonly lines?: number;
  /** `guideline` by default. */
  readonly rules?: RulesetName | Ruleset;
  /** A search that takes longer throws a `budget` error. There is no limit by default. */
  readonly timeMs?: number;
  /** In milliseconds; `performance.now` by default. */
  readonly clock?: () => number;
}

export interface Solution {
  readonly lines: number;
  readonly steps: readonly BuildStep[];
}

const USUAL_LINES = 4;
/** Six lines of an empty well. */
const MAX_PIECES = 15;

export class PerfectClearSolver {
  readonly rules: Ruleset;
  readonly hold: Piece | null;
  /** One for each number of lines whose empty cells make whole pieces, the lowest first. */
  readonly #fields: Field[] = [];
  readonly #meter: Meter;

  constructor(stack: GridData, { hold = null, lines, rules, timeMs, clock }: PerfectClearOptions) {
    const well = wellAround(stack, rules);
    const board = boardOf(well);
    this.rules = well.rules;
    this.hold = hold === null ? null : requireChoice("hold", hold, PIECES);
    this.#meter = new Meter({ timeMs, clock });
    this.#meter.startSlice(Infinity);
    const fullRow = board.rows.indexOf(lowBits(board.width));
    if (fullRow >= 0)
      throw new GameError(
        "invalid-argument",
        `the stack has a full row, number ${fullRow + 1} from the floor`,
      );
    const most = Math.min(MAX_LINES, rowsBelowSpawn(this.rules));
    if (board.height > most)
      throw new GameError(
        "limit",
        `a perfect clear has at most ${most} lines, and the stack has ${board.height}`,
      );
    const usual = Math.min(most, Math.max(USUAL_LINES, board.height + 1));
    const lowest = Math.max(1, board.height);
    const highest = requireInteger("lines", lines ?? usual, lowest, most);
    for (let height = lowest; height <= highest; height++) {
      const rows = [...board.rows.subarray(0, height)];
      const empty = rows.reduce((sum, row) => sum + board.width - countBits(row), 0);
      if (empty % CELLS_A_PIECE === 0) this.#fields.push(fieldOf(this.rules, rows));
    }
  }

  /** How many pieces of a queue can matter. */
  get reach(): number {
    const needed = Math.max(0, ...this.#fields.map(piecesFor));
    return needed && this.rules.hold && !this.hold ? needed + 1 : needed;
  }

  /** One for each tiling that the queue can build, those of the fewest lines first. */
  *solutions(queue: readonly Piece[]): Generator<Solution, void> {
    const supply = { queue, hold: this.hold };
    for (const field of this.#fields) {
      for (const builder of this.#builders(field, this.#usable(field, supply))) {
        const steps = builder.stepsFor(supply);
        if (steps) yield { lines: field.rows.length, steps };
      }
    }
  }

  /** Those of the queues that have no solution. Queues of the same pieces share the work on their tilings. */
  unsolvable(queues: readonly (readonly Piece[])[]): (readonly Piece[])[] {
    const open = new Set(queues.map((queue): Supply => ({ queue, hold: this.hold })));
    for (const field of this.#fields) {
      const groups = new Map<string, Set<Supply>>();
      for (const supply of open) {
        const pieces = this.#usable(field, supply).sort().join("");
        groups.set(pieces, (groups.get(pieces) ?? new Set<Supply>()).add(supply));
      }
      for (const [pieces, group] of groups) {
        for (const builder of this.#builders(field, [...pieces] as Piece[])) {
          for (const supply of group) {
            if (!builder.stepsFor(supply)) continue;
            group.delete(supply);
            open.delete(supply);
          }
          if (!group.size) break;
        }
      }
    }
    return Array.from(open, ({ queue }) => queue);
  }

  /** With hold, one piece more than the field takes comes into play. */
  #usable(field: Field, { queue, hold }: Supply): Piece[] {
    const needed = piecesFor(field);
    if (!this.rules.hold) return queue.slice(0, needed);
    return (hold ? [hold, ...queue] : queue).slice(0, needed + 1);
  }

  *#builders(field: Field, pieces: readonly Piece[]): Generator<Builder, void> {
    const needed = piecesFor(field);
    if (pieces.length < needed) return;
    if (needed > MAX_PIECES)
      throw new GameError(
        "limit",
        `a perfect clear has at most ${MAX_PIECES} pieces, and ${field.rows.length} lines of this stack take ${needed}`,
      );
    const count = (): void => {
      if (!this.#meter.allows()) this.#meter.throwIfSpent();
    };
    for (const tiles of tilingsOf(field, pieces, count)) yield new Builder(field, tiles);
  }
}

function piecesFor({ tilesAt }: Field): number {
  return tilesAt.length / CELLS_A_PIECE;
}

/** While the stack stays within these rows, no new piece is blocked. */
function rowsBelowSpawn({ rotation, width, height }: Ruleset): number {
  const spawned = PIECES.flatMap((piece) => cellsOf(rotation, spawnPose(rotation, piece, width)));
  return Math.min(height, height - 1 - bottomOf(spawned));
}
