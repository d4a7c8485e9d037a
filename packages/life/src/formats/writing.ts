// What the writers share.
import { GameError } from "@games/grid";
import { lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import { phaseAt, tilingOf, type Rule } from "../rules/model/rule";
import type { Bounds } from "../space/bounds";
import { isShiftOf } from "../space/tilings";
import { bands, leavesOf } from "../tree/bands";
import { FULL_ROW, LEAF_SIZE, type Leaf } from "../tree/leaf";
import { bounds, occupiedSquares } from "../tree/measure";
import type { Store } from "../tree/store";
import { LEAF_LEVEL, type Tree } from "../tree/tree";
import { MAX_EXTENT, MAX_FILE_BYTES, MAX_LEAVES, type Document, type Notes } from "./document";
import { placeOnGrid } from "./placing";

/** What a writer writes. */
export interface Subject {
  readonly store: Store;
  readonly tree: Tree;
  readonly rule: Rule;
  readonly generation: bigint;
  readonly notes: Notes;
}

export function tooLarge(format: string): GameError {
  return new GameError(
    "limit",
    `the pattern is too large for ${format}${format === "macrocell" ? "" : "; write it as macrocell (.mc)"}`,
  );
}

/** Lines, up to the size that the readers take. */
export class Output {
  readonly #lines: string[] = [];
  readonly #format: string;
  #length = 0;

  constructor(format: string) {
    this.#format = format;
  }

  get text(): string {
    return `${this.#lines.join("\n")}\n`;
  }

  line(text: string): void {
    this.#length += text.length + 1;
    if (this.#length > MAX_FILE_BYTES) throw tooLarge(this.#format);
    // Reading a character flattens a string that was built in pieces, which frees the pieces.
    text.charCodeAt(0);
    this.#lines.push(text);
  }
}

/**
 * For a format with neither position nor generation: refuses a pattern that would go on differently without them.
 * `floating` is how its reader places cells on a bounded grid.
 */
export function requireUnanchored(
  { rule, generation }: Subject,
  box: Bounds | null,
  format: string,
  floating: Document["floating"],
): void {
  const refuse = (fact: string): GameError =>
    new GameError(
      "unsupported",
      `under rule ${rule.name} ${fact}, which ${format} cannot say; write it as RLE (.rle)`,
    );
  if (phaseAt(rule, generation) !== 0) throw refuse("an odd generation is inverted");
  const { topology } = rule;
  if (!box) return;
  const atOrigin = { ...box, x: 0n, y: 0n };
  const { x, y } = topology ? placeOnGrid(topology, atOrigin, floating, false) : atOrigin;
  if (!isShiftOf(tilingOf(rule), x - box.x, y - box.y))
    throw refuse("it matters which way the first triangle points");
  // On a torus every place is like any other.
  if (!topology || topology.kind === "T") return;
  if ((topology.width && x !== box.x) || (topology.height && y !== box.y))
    throw refuse("it matters where the cells lie, and they are not in the middle");
}

/** The bounds, if a format that lists cells can hold the pattern. */
export function writableBounds({ store, tree }: Subject, format: string): Bounds | null {
  const box = bounds(store, tree);
  if (
    box &&
    (box.width > MAX_EXTENT ||
      box.height > MAX_EXTENT ||
      occupiedSquares(store, tree, LEAF_LEVEL) > MAX_LEAVES)
  )
    throw tooLarge(format);
  return box;
}

const RUNS_LINE_LENGTH = 70;

/** The cells as lines of runs, as RLE and MCell have them. `symbols` are by state. */
export function writeRuns(
  subject: Subject,
  box: Bounds,
  symbols: readonly string[],
  endMark: string,
  write: (line: string) => void,
): void {
  let line = "";
  const add = (count: number, symbol: string): void => {
    const run = count > 1 ? count + symbol : symbol;
    if (line.length + run.length > RUNS_LINE_LENGTH) {
      write(line);
      line = "";
    }
    line += run;
  };
  let lastX = 0;
  let lastY = 0;
  eachRun(subject, box, (x, y, length, state) => {
    if (y > lastY) {
      add(y - lastY, "$");
      lastX = 0;
      lastY = y;
    }
    if (x > lastX) add(x - lastX, symbols[0]);
    add(length, symbols[state]);
    lastX = x + length;
  });
  add(1, endMark);
  write(line);
}

type RunVisitor = (x: number, y: number, length: number, state: number) => void;

/** Visits the longest runs of like cells that are not empty, in reading order, counted from the corner of `box`. */
export function eachRun({ store, tree }: Subject, box: Bounds, visit: RunVisitor): void {
  for (const band of bands(store, tree)) {
    const leaves = Array.from(leavesOf(band), ({ x, square }) => ({
      left: Number(x - box.x),
      leaf: store.leafAt(square),
    }));
    const top = Number(band.y - box.y);
    for (let row = 0; row < LEAF_SIZE; row++) eachRunInRow(leaves, row, top + row, visit);
  }
}

function eachRunInRow(
  leaves: readonly { left: number; leaf: Leaf }[],
  row: number,
  y: number,
  visit: RunVisitor,
): void {
  // The run that has not been visited yet, since it may go on. Its state is 0 before the first.
  let start = 0;
  let end = 0;
  let runState = 0;
  for (const { left, leaf } of leaves) {
    const occupied = leaf.occupied(row);
    // A full row of two states only lengthens the run that reaches it.
    if (occupied === FULL_ROW && leaf.planes === 1 && runState && left === end) {
      end += LEAF_SIZE;
      continue;
    }
    for (let bits = occupied; bits; bits = withoutLowestBit(bits)) {
      const column = lowestBit(bits);
      const state = leaf.stateAt(column, row);
      if (left + column !== end || state !== runState) {
        if (runState) visit(start, y, end - start, runState);
        start = left + column;
        runState = state;
      }
      end = left + column + 1;
    }
  }
  if (runState) visit(start, y, end - start, runState);
}
