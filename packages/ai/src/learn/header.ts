// The JSON at the head of a model's file. A checksum finds only damage, so the header is validated too. That stops a file
// from addressing memory outside the kernel's.
import * as v from "valibot";
import { CELL_VALUES, MAX_CELLS, MAX_PLAYERS } from "../../kernel/layout";
import { fitsKernel, rowsOf, type Design } from "./design";
import { DENSE_PARAMETERS } from "./network";
import type { TrainingState } from "./trainer";
import { noEndings, type Endings } from "./worths";

export interface Header {
  readonly design: Design;
  readonly state: TrainingState;
  /** The unit of the rows' weights. */
  readonly step: number;
  /** The biases and heads. */
  readonly dense: readonly number[];
}

export function readHeader(json: unknown): Header {
  const whole = (least: number, most: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  const some = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
    v.pipe(v.array(item), v.nonEmpty());
  const numbers = v.array(v.number());
  const schema = v.object({
    design: v.object({
      width: whole(1, MAX_CELLS),
      height: whole(1, MAX_CELLS),
      players: whole(1, MAX_PLAYERS),
      goal: v.picklist(["win", "score"]),
      alphabets: some(v.pipe(some(whole(0, CELL_VALUES - 1)), v.maxLength(CELL_VALUES))),
      tables: some(some(some(whole(0, MAX_CELLS)))),
    }),
    state: v.object({
      games: whole(0, Number.MAX_SAFE_INTEGER),
      lengths: v.object({ usual: v.number(), usualPlies: v.number(), longest: v.number() }),
      rmsError: v.number(),
      endings: v.object({ products: v.array(numbers), moments: v.array(numbers), bestScore: v.number() }),
      points: numbers,
    }),
    step: v.number(),
    dense: v.pipe(numbers, v.length(DENSE_PARAMETERS)),
  });
  const header = v.parse(schema, json);
  if (!isSound(header.design)) throw new RangeError("its tuples do not fit its board");
  const sizesOf = ({ products, moments }: Endings): string =>
    String([products, moments].map((rows) => rows.map(({ length }) => length)));
  if (sizesOf(header.state.endings) !== sizesOf(noEndings(header.design)))
    throw new RangeError("its sums of scores do not fit its goal");
  return header;
}

function isSound(design: Design): boolean {
  const { alphabets, tables } = design;
  const cells = design.width * design.height;
  if (cells > MAX_CELLS || alphabets.length !== cells || tables.flat(2).some((cell) => cell >= cells))
    return false;
  const fitsItsTable = (tuples: Design["tables"][number]): boolean =>
    tuples.every((tuple) => rowsOf(tuple, alphabets) === rowsOf(tuples[0], alphabets));
  return tables.every(fitsItsTable) && fitsKernel(design);
}
