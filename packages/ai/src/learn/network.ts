// The host of the kernel, which holds one n-tuple network. kernel/index.ts says how that works.
import type { Random } from "@games/grid";
import { compileWasm, PAGE_BYTES } from "@games/grid/internal/wasm";
import {
  BIASES,
  CELL_VALUES,
  ERRORS,
  FIRST_LINKS,
  GRID,
  HEADS,
  LANES,
  LINK_BYTES,
  LINKS,
  MAX_PLAYERS,
  ROW_BYTES,
  ROWS,
  DIGITS,
  UPDATES,
  VALUES,
  WEIGHTS,
  WORD,
} from "../../kernel/layout";
import { digitsOf } from "./alphabets";
import { rowCountOf, rowsOf, type Design } from "./design";
import { KERNEL } from "./kernel.generated";

interface Kernel {
  setUp(cells: number, tuples: number, outputs: number, fewChanges: number): void;
  forgetSum(): void;
  evaluate(turn: number): void;
  train(turn: number, rate: number): void;
}

/** The parameters begin with so many biases and heads. The rest are the tables' weights. */
export const DENSE_PARAMETERS = (WEIGHTS - BIASES) / WORD;
const compiled = /* @__PURE__ */ compileWasm(KERNEL);

/** Between two sides that play to win, one's value is the opposite of the other's, so one output tells both. */
function outputCountOf({ goal, players }: Design): number {
  return goal === "win" && players === 2 ? 1 : players;
}

export class Network {
  readonly parameters: Float32Array;
  /** By row, how often it has been trained. */
  readonly updates: Float32Array;
  /** By output: what `evaluate` has found, and how much `train` is to raise it. */
  readonly values: Float32Array;
  readonly errors: Float32Array;
  readonly #grid: Uint8Array;
  readonly #kernel: Kernel;

  /** All its parameters are 0. */
  constructor(design: Design) {
    const rows = rowCountOf(design);
    const outputs = outputCountOf(design);
    const cells = design.width * design.height;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((WEIGHTS + rows * ROW_BYTES) / PAGE_BYTES) });
    const { buffer } = memory;
    this.#kernel = new WebAssembly.Instance(compiled(), { env: { memory } }).exports as unknown as Kernel;
    this.#grid = new Uint8Array(buffer, GRID, cells);
    this.parameters = new Float32Array(buffer, BIASES, DENSE_PARAMETERS + rows * LANES);
    this.updates = new Float32Array(buffer, UPDATES, rows);
    this.values = new Float32Array(buffer, VALUES, outputs);
    this.errors = new Float32Array(buffer, ERRORS, outputs);
    design.alphabets.forEach((alphabet, cell) =>
      new Uint8Array(buffer, DIGITS + CELL_VALUES * cell).set(digitsOf(alphabet)),
    );
    writeTuples(design, new Uint32Array(buffer));
    const tuples = design.tables.flat();
    // A changed cell takes the old row of each of its tuples out of the sum, and puts the new one in. Adding up all rows anew
    // reads one for each tuple, so it is quicker beyond some number of changes.
    const rowsAChange = (2 * tuples.flat().length) / cells;
    this.#kernel.setUp(cells, tuples.length, outputs, Math.floor(tuples.length / rowsAChange));
  }

  /** Gives each output a head of length 1, the same for all turns. Half of its lanes raise the value, and half lower it. */
  randomizeHeads(random: Random): void {
    const lanes = Array.from({ length: LANES }, (_, lane) => (lane % 2 ? -1 : 1) / Math.sqrt(LANES));
    for (let output = 0; output < this.values.length; output++) {
      const head = random.shuffle(lanes);
      for (let turn = 0; turn < MAX_PLAYERS; turn++)
        this.parameters.set(head, (HEADS - BIASES) / WORD + (turn * MAX_PLAYERS + output) * LANES);
    }
  }

  /** The next values will not depend on what was evaluated before, not even by rounding. Call it after writing parameters too. */
  startAfresh(): void {
    this.#kernel.forgetSum();
  }

  evaluate(cells: Uint8Array, turn: number): Float32Array {
    this.#grid.set(cells);
    this.#kernel.evaluate(turn);
    return this.values;
  }

  /** Trains the position that was evaluated last, by `errors`. */
  train(turn: number, rate: number): void {
    this.#kernel.train(turn, rate);
  }
}

/** Each tuple starts at the row of an empty board, which is the first of its table. */
function writeTuples({ width, height, alphabets, tables }: Design, words: Uint32Array): void {
  const linksByCell = Array.from({ length: width * height }, (): number[] => []);
  let place = ROWS;
  let table = WEIGHTS;
  for (const tuples of tables) {
    for (const tuple of tuples) {
      words[place / WORD] = table;
      tuple.forEach((cell, digit) =>
        linksByCell[cell].push(place, ROW_BYTES * rowsOf(tuple.slice(0, digit), alphabets)),
      );
      place += WORD;
    }
    table += ROW_BYTES * rowsOf(tuples[0], alphabets);
  }
  let link = LINKS;
  linksByCell.forEach((links, cell) => {
    words[FIRST_LINKS / WORD + cell] = link;
    words.set(links, link / WORD);
    link += (links.length / 2) * LINK_BYTES;
  });
  words[FIRST_LINKS / WORD + linksByCell.length] = link;
}
