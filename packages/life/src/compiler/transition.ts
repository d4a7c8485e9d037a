// Turns a rule's table into a circuit over three rows. What concerns one row alone is worked out once, as that row's
// features, and serves the three rows that see it. The neighbors are counted in binary, by adders made of gates.
import { countBits, hasBit } from "@games/grid/internal/bits";
import { ALL_CELLS, CELLS_AROUND, CENTER, MOORE, type Table } from "../rules/model/neighborhood";
import { planesFor, type Triggered } from "../rules/model/rule";
import { Circuit, ONE, ZERO, type Wire } from "./circuit";
import { assignmentsWith, everyAssignment, Synthesizer } from "./synthesis";

/** Of each row: its live cells shifted each way and in place, and the two-bit sums of the outer two and of all three. */
export const FEATURES = ["west", "alive", "east", "pairLow", "pairHigh", "sumLow", "sumHigh"] as const;
export type Feature = (typeof FEATURES)[number];

/** Inputs are the features of the row above, the row itself and the row below, then the row's own planes. */
export const FIRST_PLANE_INPUT = 3 * FEATURES.length;

// The three rows.
export const ABOVE = 0;
export const OWN = 1;
const BELOW = 2;

// Sizes in gates and inputs, below which a search for a smaller circuit would take longer than it saves.
const SMALL_RULE = 60;
const SMALL_EXCEPTION = 20;
/** With exceptions in more groups than this, they are not worked into the counts. */
const FEW_EXCEPTIONS = 4;

/** Arrangements are grouped by their number of neighbors, from 0 to 8, and by whether the center is alive. */
const COUNTS = 9;

export interface RuleCircuit {
  readonly circuit: Circuit;
  /** The next state, a wire for each plane. */
  readonly outputs: readonly Wire[];
}

export function circuitFor(table: Table, states: number): RuleCircuit {
  const circuit = new Circuit();
  let alive = byCounts(circuit, table);
  // Counting is no help to a rule that is far from totalistic.
  if (circuit.sizeOf(alive) > SMALL_RULE) {
    const direct = new Synthesizer(circuit, cellInputs(circuit)).make((cells) => table[cells]);
    alive = smallerOf(circuit, alive, direct);
  }
  return { circuit, outputs: states === 2 ? [alive] : withAging(circuit, alive, states) };
}

export function circuitForTriggered({ trigger, next }: Triggered, states: number): RuleCircuit {
  const circuit = new Circuit();
  const planes = planeInputs(circuit, states);
  const synthesizer = new Synthesizer(circuit, [byCounts(circuit, trigger), ...planes]);
  const outputs = planes.map((_, plane) =>
    synthesizer.make((assignment) => Number(hasBit(next(assignment >> 1, hasBit(assignment, 0)), plane))),
  );
  return { circuit, outputs };
}

function planeInputs(circuit: Circuit, states: number): Wire[] {
  return Array.from({ length: planesFor(states) }, (_, plane) => circuit.input(FIRST_PLANE_INPUT + plane));
}

function smallerOf(circuit: Circuit, first: Wire, second: Wire): Wire {
  return circuit.sizeOf(second) < circuit.sizeOf(first) ? second : first;
}

function input(circuit: Circuit, row: number, feature: Feature): Wire {
  return circuit.input(row * FEATURES.length + FEATURES.indexOf(feature));
}

/** The nine cells, by their bits in an arrangement. */
function cellInputs(circuit: Circuit): Wire[] {
  return [BELOW, OWN, ABOVE].flatMap((row) =>
    (["east", "alive", "west"] as const).map((feature) => input(circuit, row, feature)),
  );
}

function groupOf(count: number, isAlive: boolean): number {
  return isAlive ? COUNTS + count : count;
}

function groupOfCells(cells: number): number {
  return groupOf(countBits(cells & MOORE), (cells & CENTER) !== 0);
}

/** For each group, how many of its arrangements leave the center dead, and how many alive. */
function votesOf(table: Table): { dead: number; alive: number }[] {
  const votes = Array.from({ length: 2 * COUNTS }, () => ({ dead: 0, alive: 0 }));
  table.forEach((isAlive, cells) => votes[groupOfCells(cells)][isAlive ? "alive" : "dead"]++);
  return votes;
}

/** How many arrangements differ from the nearest totalistic rule. */
export function countExceptions(table: Table): number {
  return votesOf(table).reduce((count, { dead, alive }) => count + Math.min(dead, alive), 0);
}

/** The nearest totalistic rule, with the arrangements that differ from it as exceptions. */
function byCounts(circuit: Circuit, table: Table): Wire {
  const counters = countersOf(circuit);
  const isInGroups = groupTest(circuit, counters);
  const votes = votesOf(table);
  const usual = votes.map(({ dead, alive }) => Number(alive > dead));

  let result = isInGroups((group) => usual[group] === 1);
  let overCells: Synthesizer | undefined;
  const exceptionTests: Wire[] = [];
  votes.forEach(({ dead, alive }, group) => {
    if (!dead || !alive) return;
    const differs = (cells: number): number | undefined =>
      groupOfCells(cells) === group ? table[cells] ^ usual[group] : undefined;
    const exceptions = [...table.keys()].filter(differs).map((cells) => cells & MOORE);
    let isException = anyOf(circuit, exceptions);
    if (circuit.sizeOf(isException) > SMALL_EXCEPTION) {
      overCells ??= new Synthesizer(circuit, cellInputs(circuit));
      isException = smallerOf(circuit, isException, overCells.make(differs));
    }
    exceptionTests.push(isException);
    const isInGroup = isInGroups((other) => other === group);
    result = circuit.xor(result, circuit.and(isException, isInGroup));
  });
  if (!exceptionTests.length || exceptionTests.length > FEW_EXCEPTIONS) return result;
  return smallerOf(circuit, result, overWires(circuit, [...counters, ...exceptionTests], table));
}

/** The table as a function of some wires that decide it. Many of their values never come together, which saves gates. */
function overWires(circuit: Circuit, wires: readonly Wire[], table: Table): Wire {
  // A set of arrangements is a bigint of 512 bits.
  const alive = BigInt(`0b${table.toReversed().join("")}`);
  const sets = circuit.evaluate(wires, arrangementsWith);
  return new Synthesizer(circuit, wires).make((assignment) => {
    const fitting = sets.reduce(
      (left, set, bit) => left && left & (hasBit(assignment, bit) ? set : ~set),
      everyAssignment(CELLS_AROUND),
    );
    return fitting ? Number((fitting & alive) !== 0n) : undefined;
  });
}

/** The set of those in which an input is 1. */
function arrangementsWith(inputIndex: number): bigint {
  const row = Math.floor(inputIndex / FEATURES.length);
  const [east, alive, west] = [0, 1, 2].map((column) =>
    assignmentsWith(3 * (BELOW - row) + column, CELLS_AROUND),
  );
  const pairLow = west ^ east;
  const pairHigh = west & east;
  const sets = {
    west,
    alive,
    east,
    pairLow,
    pairHigh,
    sumLow: pairLow ^ alive,
    sumHigh: pairHigh | (pairLow & alive),
  };
  return sets[FEATURES[inputIndex % FEATURES.length]];
}

/** Counts the neighbors with two full adders. The five wires tell a cell's group. */
function countersOf(circuit: Circuit): Wire[] {
  const addRows = (ofThree: Feature, ofTwo: Feature): [low: Wire, high: Wire] => {
    const above = input(circuit, ABOVE, ofThree);
    const below = input(circuit, BELOW, ofThree);
    const beside = input(circuit, OWN, ofTwo);
    const partial = circuit.xor(above, below);
    return [
      circuit.xor(partial, beside),
      circuit.or(circuit.and(above, below), circuit.and(partial, beside)),
    ];
  };
  // The count is ones + 2 * (carry + twos) + 4 * fours. Adding carry and twos as well would cost more than it saves.
  const [ones, carry] = addRows("sumLow", "pairLow");
  const [twos, fours] = addRows("sumHigh", "pairHigh");
  return [circuit.xor(carry, twos), fours, carry, ones, input(circuit, OWN, "alive")];
}

/** The result makes a wire that tells whether a cell is in one of some groups. */
function groupTest(
  circuit: Circuit,
  variables: readonly Wire[],
): (isWanted: (group: number) => boolean) => Wire {
  const synthesizer = new Synthesizer(circuit, variables);
  return (isWanted) =>
    synthesizer.make((assignment) => {
      const [oneOfBoth, four, carried, one, center] = variables.map((_, bit) =>
        Number(hasBit(assignment, bit)),
      );
      const two = oneOfBoth ^ carried;
      const count = one + 2 * (carried + two) + 4 * four;
      return count < COUNTS ? Number(isWanted(groupOf(count, center === 1))) : undefined;
    });
}

/** Whether all the live cells of any of these arrangements are alive. With the count known, that tells the arrangement. */
function anyOf(circuit: Circuit, arrangements: readonly number[]): Wire {
  if (!arrangements.length) return ZERO;
  if (arrangements.includes(0)) return ONE;
  const inputs = cellInputs(circuit);
  const byCell = inputs.map((_, cell) => arrangements.filter((cells) => hasBit(cells, cell)));
  // The commonest cell is factored out; among equals, the one whose arrangements have most in common.
  const merits = byCell.map((some) => {
    const shared = some.reduce((common, cells) => common & cells, ALL_CELLS);
    return some.length * (CELLS_AROUND + 1) + countBits(shared);
  });
  const cell = merits.indexOf(Math.max(...merits));
  const restOfThoseWith = byCell[cell].map((cells) => cells ^ (1 << cell));
  const thoseWithout = arrangements.filter((cells) => !hasBit(cells, cell));
  return circuit.or(circuit.and(inputs[cell], anyOf(circuit, restOfThoseWith)), anyOf(circuit, thoseWithout));
}

/** Generations: a cell that is not born and does not survive counts up, and from the last state goes to 0. */
function withAging(circuit: Circuit, aliveNext: Wire, states: number): Wire[] {
  const planes = planeInputs(circuit, states);
  const [lowest, ...higher] = planes;
  const isDying = higher.reduce((any, plane) => circuit.or(any, plane));
  const lives = circuit.andNot(aliveNext, isDying);
  // No state is higher, so the last is known by its ones alone. With a power of two, counting wraps by itself.
  const onesOfLast = planes.filter((_, plane) => hasBit(states - 1, plane));
  const isLast =
    states === 2 ** planes.length ? ZERO : onesOfLast.reduce((all, plane) => circuit.and(all, plane));
  let carry = circuit.andNot(lowest, lives);
  const next = [circuit.or(lives, circuit.andNot(circuit.andNot(isDying, lowest), isLast))];
  for (const plane of higher) {
    next.push(circuit.andNot(circuit.xor(plane, carry), isLast));
    carry = circuit.and(plane, carry);
  }
  return next;
}
