import { GameError } from "../errors/error";
import { requireFinite, requireFunction, requireNumber } from "./arguments";

interface Budget {
  readonly timeMs?: number;
  readonly nodes?: number;
  readonly clock?: () => number;
}

export const BUDGET_OPTIONS = ["timeMs", "nodes", "clock"] as const;

// eslint-disable-next-line no-restricted-globals -- the one clock in any core, and callers can replace it
const defaultClock = (): number => performance.now();

const SLICE_MS = 8;
/** The most nodes between two looks at the clock. The stride doubles whenever they take less than `QUICK_MS`. */
const MAX_STRIDE = 16;
const QUICK_MS = 0.2;

/** Counts work against a budget, and cuts it into slices short enough for a page to stay responsive. */
export class Meter {
  nodes = 0;
  /** The whole budget is spent, and not just a slice. */
  spent = false;
  readonly #clock: () => number;
  readonly #maxNodes: number;
  readonly #deadline: number;
  #sliceEnd = 0;
  #lastLook: number;
  #stride = 1;
  #nextLook = 0;

  constructor(budget: Budget) {
    const { timeMs = Infinity, nodes = Infinity, clock = defaultClock } = budget;
    this.#clock = requireFunction("clock", clock);
    this.#maxNodes = requireNumber("nodes", nodes, 0);
    this.#lastLook = requireFinite("what clock() returns", clock());
    this.#deadline = this.#lastLook + requireNumber("timeMs", timeMs, 0);
  }

  startSlice(ms: number = SLICE_MS): void {
    this.#sliceEnd = this.#clock() + ms;
  }

  /** For work that has no answer unless it finishes. */
  throwIfSpent(): void {
    if (this.spent)
      throw new GameError(
        "budget",
        `the budget ended after ${this.nodes} nodes, before the position was solved`,
      );
  }

  /** What is left of the budget. */
  remainder(): { timeMs: number; nodes: number } {
    return {
      timeMs: Math.max(0, this.#deadline - this.#clock()),
      nodes: Math.max(0, this.#maxNodes - this.nodes),
    };
  }

  /** Counts one unit of work, or returns false if the slice or the budget has ended. */
  allows(): boolean {
    if (this.nodes >= this.#nextLook && !this.#look()) return false;
    this.nodes++;
    return true;
  }

  /** For work that counts for itself: how many units it may do before it asks again, at most `most`. */
  allowance(most: number): number {
    return this.#look() ? Math.min(most, Math.ceil(this.#maxNodes - this.nodes)) : 0;
  }

  /** For use inside one long unit of work. It reads the clock only while units are slow. */
  isOverdue(): boolean {
    if (this.#stride > 2 || this.#deadline === Infinity) return false;
    this.spent = this.#clock() >= this.#deadline;
    return this.spent;
  }

  /** Reads the clock at every node of a slow game, and seldom in a fast one. */
  #look(): boolean {
    const now = this.#clock();
    this.#stride = now - this.#lastLook < QUICK_MS ? Math.min(this.#stride * 2, MAX_STRIDE) : 1;
    this.#lastLook = now;
    this.spent = this.nodes >= this.#maxNodes || now >= this.#deadline;
    if (this.spent) return false;
    this.#nextLook = Math.min(this.nodes + this.#stride, this.#maxNodes);
    return now < this.#sliceEnd;
  }
}
