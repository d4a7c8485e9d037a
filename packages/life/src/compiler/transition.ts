// Turns a rule's table into a circuit over three rows. What concerns one row alone is worked out once, as that row's
// features, and serves the three rows that see it.
import { countBits } from "@games/grid/internal";
import { CENTER, MOORE, type Table } from "../rules/neighborhood";
import { Circuit, ONE, ZERO, type Wire } from "./circuit";
import { Synthesizer } from "./synthesis";

/** Of each row: its live cells shifted each way and in place, and the two-bit sums of the outer two and of all three. */
export const FEATURES = ["west", "alive", "east", "pairLow", "pairHigh", "sumLow", "sumHigh"] as const;
export type Feature = (typeof FEATURES)[number];

/** Inputs are the features of the row above, the row itself and the row below, then the row's own planes. */
export const FIRST_PLANE_INPUT = 3 * FEATURES.length;

/** Gates and inputs. A search for a smaller circuit would take longer than it saves. */
const SMALL_ENOUGH = 20;

export interface Transition {
  readonly circuit: Circuit;
  /** The next state, a wire for each plane. */
  readonly outputs: readonly Wire[];
}

export function compileTransition(table: Table, states: number): Transition {
  const circuit = new Circuit();
  const size = (wire: Wire): number => circuit.cone([wire]).length;
  let alive = byCounts(circuit, table);
  // Counting is no help to a rule that is far from totalistic.
  if (size(alive) > 60) {
    const direct = new Synthesizer(circuit, cellInputs(circuit)).make(...sets(512, (cells) => table[cells]));
    if (size(direct) < size(alive)) alive = direct;
  }
  return { circuit, outputs: states === 2 ? [alive] : withAging(circuit, alive, states) };
}

function input(circuit: Circuit, row: number, feature: Feature): Wire {
  return circuit.input(row * FEATURES.length + FEATURES.indexOf(feature));
}

/** The nine cells, lowest bit of a neighborhood first. */
function cellInputs(circuit: Circuit): Wire[] {
  return [2, 1, 0].flatMap((row) =>
    (["east", "alive", "west"] as const).map((feature) => input(circuit, row, feature)),
  );
}

/** The assignments where a function is 1 and where it is 0; at the others it is undefined. */
function sets(count: number, value: (assignment: number) => number | undefined): [on: bigint, off: bigint] {
  let [on, off] = ["", ""];
  for (let assignment = count - 1; assignment >= 0; assignment--) {
    const bit = value(assignment);
    on += bit === 1 ? "1" : "0";
    off += bit === 0 ? "1" : "0";
  }
  return [BigInt(`0b${on}`), BigInt(`0b${off}`)];
}

/** The nearest totalistic rule, from bit-sliced adders, with the arrangements that differ from it as exceptions. */
function byCounts(circuit: Circuit, table: Table): Wire {
  const add = (a: Wire, b: Wire, c: Wire): [low: Wire, high: Wire] => {
    const partial = circuit.xor(a, b);
    return [circuit.xor(partial, c), circuit.or(circuit.and(a, b), circuit.and(partial, c))];
  };
  const [ones, carry] = add(
    input(circuit, 0, "sumLow"),
    input(circuit, 2, "sumLow"),
    input(circuit, 1, "pairLow"),
  );
  const [pairs, fours] = add(
    input(circuit, 0, "sumHigh"),
    input(circuit, 2, "sumHigh"),
    input(circuit, 1, "pairHigh"),
  );
  const counter = new Synthesizer(circuit, [
    circuit.xor(carry, pairs),
    fours,
    carry,
    ones,
    input(circuit, 1, "alive"),
  ]);

  // A class is a number of neighbors, plus 9 for a live center.
  const classOf = (cells: number): number => countBits(cells & MOORE) + (cells & CENTER ? 9 : 0);
  const ofClass = (value: (group: number) => boolean): Wire =>
    counter.make(
      ...sets(32, (bits) => {
        const [twos, four, carried, one, center] = [0, 1, 2, 3, 4].map((bit) => (bits >> bit) & 1);
        const count = one + 2 * (carried + (twos ^ carried)) + 4 * four;
        return count > 8 ? undefined : Number(value(count + 9 * center));
      }),
    );
  const votes = Array.from({ length: 18 }, () => [0, 0]);
  table.forEach((next, cells) => votes[classOf(cells)][next]++);
  const usual = votes.map(([dead, live]) => live > dead);

  let result = ofClass((group) => usual[group]);
  let arrangements: Synthesizer | undefined;
  votes.forEach(([dead, live], group) => {
    if (!dead || !live) return;
    const differs = (cells: number): number | undefined =>
      classOf(cells) === group ? table[cells] ^ Number(usual[group]) : undefined;
    const exceptions = [...table.keys()].filter(differs).map((cells) => cells & MOORE);
    let isException = anyOf(circuit, exceptions);
    if (circuit.cone([isException]).length > SMALL_ENOUGH) {
      const other = (arrangements ??= new Synthesizer(circuit, cellInputs(circuit))).make(
        ...sets(512, differs),
      );
      if (circuit.cone([other]).length < circuit.cone([isException]).length) isException = other;
    }
    result = circuit.xor(
      result,
      circuit.and(
        isException,
        ofClass((other) => other === group),
      ),
    );
  });
  return result;
}

/** Whether all the live cells of any of these arrangements are alive. With the count known, that tells the arrangement. */
function anyOf(circuit: Circuit, arrangements: readonly number[]): Wire {
  if (!arrangements.length || arrangements.includes(0)) return arrangements.length ? ONE : ZERO;
  const inputs = cellInputs(circuit);
  const having = inputs.map((_, bit) => arrangements.filter((cells) => (cells >> bit) & 1));
  // The commonest cell is factored out; among equals, the one whose arrangements have most in common.
  const merit = having.map(
    (some) => some.length * 10 + countBits(some.reduce((all, cells) => all & cells, 511)),
  );
  const bit = merit.indexOf(Math.max(...merit));
  return circuit.or(
    circuit.and(
      inputs[bit],
      anyOf(
        circuit,
        having[bit].map((cells) => cells ^ (1 << bit)),
      ),
    ),
    anyOf(
      circuit,
      arrangements.filter((cells) => !((cells >> bit) & 1)),
    ),
  );
}

/** Generations: a cell that is not born and does not survive counts up, and from the last state goes to 0. */
function withAging(circuit: Circuit, aliveNext: Wire, states: number): Wire[] {
  const planes = Array.from({ length: 32 - Math.clz32(states - 1) }, (_, plane) =>
    circuit.input(FIRST_PLANE_INPUT + plane),
  );
  const dying = planes.slice(1).reduce((any, plane) => circuit.or(any, plane));
  const lives = circuit.andNot(aliveNext, dying);
  // No state is higher, so the last is known by its ones alone. With a power of two, counting wraps by itself.
  const isLast =
    states === 2 ** planes.length
      ? ZERO
      : planes.reduce((all, plane, bit) => (((states - 1) >> bit) & 1 ? circuit.and(all, plane) : all), ONE);
  let carry = circuit.andNot(planes[0], lives);
  return planes.map((plane, bit) => {
    if (bit === 0) return circuit.or(lives, circuit.andNot(circuit.andNot(dying, plane), isLast));
    const next = circuit.andNot(circuit.xor(plane, carry), isLast);
    carry = circuit.and(plane, carry);
    return next;
  });
}
