// A rule as the range kernel reads it: the settings and the lists at the start of its memory. kernel/range/layout.ts has the map.
import * as at from "../../kernel/range/layout";
import { VECTOR_BYTES } from "../../kernel/scratch";
import { includes, type Counts, type Interval } from "../rules/model/counts";
import { turnsOf, type ByRange, type Rule } from "../rules/model/rule";
import { planFor, type Plan, type Tap } from "./range-plan";

export interface Program {
  /** A whole number of vectors. */
  readonly words: Int32Array;
  /** As engine.ts defines it, for each cell of a window. */
  readonly cost: number;
  readonly hasBirthFromNothing: boolean;
}

/** A job's square is so many times the range, since it also sums the cells in range around it, but no smaller than this. */
const RANGES_A_JOB = 12;
const MIN_JOB_SIDE = 64;
const BYTE_VALUES = 256;
const WORD_BITS = 32;
/** The cost of a cell, and of each of its taps, when a count is one byte. */
const CELL_COST = 1 / 8;
const TAP_COST = 1 / 64;

/** Planning a range of 500 takes longer than a generation. There is one program for the open plane and one for bounded grids. */
const programs = new WeakMap<ByRange, Map<boolean, Program>>();

export function programFor(rule: Rule, transition: ByRange): Program {
  const known = programs.get(transition) ?? new Map<boolean, Program>();
  const isBounded = rule.topology !== null;
  const program = known.get(isBounded) ?? assemble(rule, transition);
  programs.set(transition, known.set(isBounded, program));
  return program;
}

function assemble({ states, topology }: Rule, transition: ByRange): Program {
  const { neighbors, stateWeights, span } = transition;
  const turns = turnsOf(transition, topology);
  const plan = planFor(neighbors);
  const countBytes = [1, 2].find((bytes) => span.most - span.least < BYTE_VALUES ** bytes) ?? 4;
  const hasBirthFromNothing = topology !== null && includes(turns[0].birth, 0);
  const words = new Array<number>(at.LISTS / at.WORD).fill(0);
  const set = (address: number, value: number | boolean): void => {
    words[address / at.WORD] = Number(value);
  };
  const addList = (list: number, values: readonly number[]): void => {
    set(list, words.length * at.WORD);
    for (const value of values) words.push(value);
    set(list + at.WORD, words.length * at.WORD);
  };

  set(at.STATES, states);
  set(at.RANGE, neighbors.range);
  set(at.REACH, Math.max(...turns.map((counts) => reachOf(transition, counts))));
  set(
    at.JOB_SIDE,
    Math.min(Math.max(MIN_JOB_SIDE, inWholeVectors(RANGES_A_JOB * neighbors.range)), at.MAX_JOB_SIDE),
  );
  set(at.COUNT_BYTES, countBytes);
  set(at.TABLE_COUNT, 1 + Math.max(0, ...plan.sums.map(({ target }) => target)));
  set(
    at.IS_SQUARE,
    stateWeights.join() === "0,1" &&
      plan.sums.map(({ target, direction }) => [target, direction]).join(" ") === "0,0,1 0,1,0",
  );
  set(at.IS_TRIANGULAR, plan.taps.length > 1);
  set(at.HAS_BIRTH_FROM_NOTHING, hasBirthFromNothing);

  const weights = new Int8Array(inWholeVectors(stateWeights.length));
  weights.set(stateWeights);
  addList(at.STATE_WEIGHTS, [...new Int32Array(weights.buffer)]);
  addList(
    at.SUMS,
    plan.sums.flatMap(({ target, direction }) => [target, ...direction]),
  );
  const tapLists = tapListsOf(plan);
  tapLists.forEach((taps, index) =>
    addList(
      at.TAPS + index * at.LIST,
      taps.flatMap(({ weight, table, x, y }) => [weight, table, x, y]),
    ),
  );
  const counts = [turns[0], turns[turns.length - 1]].flatMap(({ birth, survival }) => [birth, survival]);
  const isSimple =
    tapLists.map(({ length }) => length).join() === "4,0" && counts.every(({ length }) => length === 1);
  set(at.IS_SIMPLE, isSimple);
  counts.forEach((intervals, index) =>
    addList(
      at.COUNTS + index * at.LIST,
      countBytes === 1 && !isSimple
        ? bitmapOf(intervals)
        : intervals.flatMap(({ least, most }) => [least, most - least]),
    ),
  );
  const padded = new Int32Array(inWholeVectors(words.length * at.WORD) / at.WORD);
  padded.set(words);
  return { words: padded, cost: countBytes * (CELL_COST + TAP_COST * plan.cost), hasBirthFromNothing };
}

export function inWholeVectors(bytes: number): number {
  return Math.ceil(bytes / VECTOR_BYTES) * VECTOR_BYTES;
}

/** A tap of weight 1 and one of weight -1 make a pair, which needs no product. */
function tapListsOf(plan: Plan): Tap[][] {
  return plan.taps.flatMap((taps) => {
    const added = taps.filter(({ weight }) => weight === 1);
    const taken = taps.filter(({ weight }) => weight === -1);
    const pairs = added.slice(0, taken.length).flatMap((tap, index) => [tap, taken[index]]);
    const paired = new Set(pairs);
    return [pairs, taps.filter((tap) => !paired.has(tap))];
  });
}

/** A bit for each count, by its lowest byte. */
function bitmapOf(intervals: readonly Interval[]): number[] {
  const words = new Array<number>(BYTE_VALUES / WORD_BITS).fill(0);
  for (const { least, most } of intervals) {
    for (let count = least; count <= most; count++) {
      const byte = count & (BYTE_VALUES - 1);
      words[Math.floor(byte / WORD_BITS)] |= 1 << (byte % WORD_BITS);
    }
  }
  return words;
}

/** How far beyond some cells another can be born: farther out, too little of its neighborhood lies over them. */
function reachOf({ neighbors: { range, weightAt }, stateWeights, span }: ByRange, { birth }: Counts): number {
  if (span.least < 0) return range;
  const heaviest = Math.max(...stateWeights);
  // What the neighborhood has at this distance or more, in each of the four directions.
  const beyond = [0, 0, 0, 0];
  for (let distance = range; distance > 0; distance--) {
    for (let along = -range; along <= range; along++) {
      beyond[0] += weightAt(along, distance);
      beyond[1] += weightAt(along, -distance);
      beyond[2] += weightAt(distance, along);
      beyond[3] += weightAt(-distance, along);
    }
    if (Math.max(...beyond) * heaviest >= (birth.at(0)?.least ?? Infinity)) return distance;
  }
  return 0;
}
