// The host's side of the solver's kernel.
import type { Meter } from "@games/grid/internal/budget";
import { compileWasm, PAGE_BYTES } from "@games/grid/internal/wasm";
import { NO_MOVE, NOT_IN_BOOK, STOPPED, TABLE } from "../../../kernel/solver/layout";
import type { TicTacToe } from "../../game/tictactoe";
import type { Book } from "./book";
import { KERNEL } from "./kernel.generated";

interface Exports {
  setRules(width: number, height: number, k: number, gravity: boolean, misere: boolean, exact: boolean): void;
  setBook(deepest: number): void;
  clearBoard(): void;
  play(move: number): void;
  begin(bucketBits: number): void;
  test(move: number, beta: number): number;
}

const compiled = /* @__PURE__ */ compileWasm(KERNEL);
const BOARD_BITS = 64;
/** The kernel asks the meter after so many nodes. */
const BATCH_NODES = 2048;
/** 3^40 is the last power of 3 below 2^64. */
const MAX_EMPTY_CELLS = 40;
const MAX_KEPT_BYTES = 40 * 2 ** 20;

/** The last kernel, kept for the next call unless its table grew large. */
let idle: Kernel | null = null;

/** The solver in WebAssembly, set up for one position. Scores are explained in kernel/solver/board.ts. */
export class Kernel {
  readonly #memory = new WebAssembly.Memory({ initial: TABLE / PAGE_BYTES + 1 });
  readonly #exports: Exports;
  #meter: Meter | null = null;
  #book: Book | null = null;
  #rules = "";
  #endNodes = Infinity;

  private constructor() {
    const grant = (done: number): number => {
      if (!this.#meter) return 0;
      this.#meter.nodes += done;
      return this.#meter.allowance(Math.min(BATCH_NODES, this.#endNodes - this.#meter.nodes));
    };
    const lookUp = (key: number): number => this.#book?.find(key)?.score ?? NOT_IN_BOOK;
    const imports = { env: { memory: this.#memory }, budget: { grant }, four: { lookUp } };
    this.#exports = new WebAssembly.Instance(compiled(), imports).exports as unknown as Exports;
  }

  static fits({ rules: { width, height, gravity, renju }, played }: TicTacToe): boolean {
    return (
      !renju &&
      width * (height + 1) <= BOARD_BITS &&
      (gravity || width * height - played.length <= MAX_EMPTY_CELLS)
    );
  }

  static open(game: TicTacToe, meter: Meter, tableSize: number, book: Book | null): Kernel {
    const kernel = idle ?? new Kernel();
    idle = null;
    kernel.#meter = meter;
    kernel.#book = book;
    const { width, height, k, gravity, misere, exact } = game.rules;
    const rules = [width, height, k, gravity, misere, exact] as const;
    if (kernel.#rules !== String(rules)) kernel.#exports.setRules(...rules);
    kernel.#rules = String(rules);
    kernel.#exports.setBook(book?.deepest ?? -1);
    kernel.#exports.clearBoard();
    for (const move of game.played) kernel.#exports.play(move);
    // A bucket holds two entries.
    kernel.#exports.begin(Math.floor(Math.log2(tableSize)) - 1);
    return kernel;
  }

  /** A bound on the score of the position or of a move: from below if it is at least `beta`, else from above. Null if the meter stopped it, or reached `endNodes`. */
  test(move: number | null, beta: number, endNodes: number): number | null {
    this.#endNodes = endNodes;
    const score = this.#exports.test(move ?? NO_MOVE, beta);
    return score === STOPPED ? null : score;
  }

  close(): void {
    this.#meter = null;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it goes back to the pool
    if (this.#memory.buffer.byteLength <= MAX_KEPT_BYTES) idle = this;
  }
}
