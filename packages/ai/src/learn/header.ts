// The JSON at the head of a model's file. Its checksum finds damage; this keeps any other file within the kernel's memory.
import * as v from "valibot";
import { MAX_CELLS, MAX_PLAYERS } from "../../kernel/layout";
import { fitsKernel, type Design } from "./design";
import { DENSE_PARAMETERS } from "./network";
import type { Schooling } from "./trainer";
import { noEndings, type Endings } from "./worths";

export interface Header {
  readonly design: Design;
  readonly schooling: Schooling;
  /** The unit of the rows' weights. */
  readonly step: number;
  /** The biases and heads. */
  readonly dense: readonly number[];
}

const MAX_CELL_VALUE = 255;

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
      alphabet: v.pipe(some(whole(0, MAX_CELL_VALUE)), v.maxLength(MAX_CELL_VALUE + 1)),
      tables: some(some(some(whole(0, MAX_CELLS)))),
    }),
    schooling: v.object({
      games: whole(0, Number.MAX_SAFE_INTEGER),
      lengths: v.object({ usual: v.number(), longest: v.number() }),
      doubt: v.number(),
      endings: v.object({ products: v.array(numbers), moments: v.array(numbers), bestScore: v.number() }),
      marks: v.object({ points: numbers, yardstick: numbers, sittings: v.number() }),
    }),
    step: v.number(),
    dense: v.pipe(numbers, v.length(DENSE_PARAMETERS)),
  });
  const header = v.parse(schema, json);
  if (!isSound(header.design)) throw new RangeError("its tuples do not fit its board");
  const sizesOf = ({ products, moments }: Endings): string =>
    String([products, moments].map((rows) => rows.map(({ length }) => length)));
  if (sizesOf(header.schooling.endings) !== sizesOf(noEndings(header.design)))
    throw new RangeError("its sums of scores do not fit its goal");
  return header;
}

function isSound(design: Design): boolean {
  const cells = design.width * design.height;
  const isTable = (tuples: Design["tables"][number]): boolean =>
    tuples.every((tuple) => tuple.length === tuples[0].length && tuple.every((cell) => cell < cells));
  return cells <= MAX_CELLS && design.tables.every(isTable) && fitsKernel(design);
}
