// Finds a small circuit for a boolean function that matters only on some inputs. A function of n variables is two sets
// of the 2^n assignments, as bits of a bigint: where it must be 1, and where it must be 0.
import { ONE, ZERO, type Circuit, type Wire } from "./circuit";

interface Variable {
  readonly wire: Wire;
  /** The assignments in which it is 1. */
  readonly ones: bigint;
  /** How far apart two assignments are that differ only in it. */
  readonly distance: bigint;
}

/** Makes circuits over fixed variables, the first of which is the lowest bit of an assignment. Parts are shared between them. */
export class Synthesizer {
  readonly #circuit: Circuit;
  readonly #variables: Variable[];
  readonly #all: bigint;
  /** Every wire made so far, with the assignments in which it is 1. */
  readonly #known = new Map<Wire, bigint>();

  constructor(circuit: Circuit, wires: readonly Wire[]) {
    this.#circuit = circuit;
    this.#all = (1n << (1n << BigInt(wires.length))) - 1n;
    this.#known.set(ZERO, 0n).set(ONE, this.#all);
    this.#variables = wires.map((wire, index) => {
      const distance = 1n << BigInt(index);
      const ones = (this.#all / ((1n << distance) + 1n)) << distance;
      this.#known.set(wire, ones);
      return { wire, ones, distance };
    });
  }

  make(on: bigint, off: bigint): Wire {
    return this.#make(on, off, this.#variables);
  }

  /** A circuit over `variables` alone. */
  #make(on: bigint, off: bigint, variables: readonly Variable[]): Wire {
    const usable = (ones: bigint): boolean =>
      this.#variables.every(
        (variable) => variables.includes(variable) || cofactors(ones, variable)[0] === ones,
      );
    for (const [wire, ones] of this.#known)
      if ((ones & on) === on && !(ones & off) && usable(ones)) return wire;

    const splits = variables.map((variable) => {
      const [on0, on1] = cofactors(on, variable);
      const [off0, off1] = cofactors(off, variable);
      return {
        x: variable.wire,
        rest: variables.filter((other) => other !== variable),
        on0,
        on1,
        off0,
        off1,
      };
    });
    // Best of all is a variable that is not needed; then one that a single gate takes care of.
    for (const { rest, on0, on1, off0, off1 } of splits) {
      if (!(on0 & off1) && !(on1 & off0)) return this.#make(on0 | on1, off0 | off1, rest);
    }
    for (const { x, rest, on0, on1, off0, off1 } of splits) {
      if (!on0) return this.#gate("and", x, this.#make(on1, off1, rest));
      if (!off1) return this.#gate("or", x, this.#make(on0, off0, rest));
    }
    for (const { x, rest, on0, on1, off0, off1 } of splits) {
      if (!on1) return this.#gate("andNot", this.#make(on0, off0, rest), x);
      if (!(on0 & on1) && !(off0 & off1))
        return this.#gate("xor", x, this.#make(on0 | off1, off0 | on1, rest));
    }
    // Otherwise two gates: the function where x is 0, corrected where x is 1.
    const [{ x, rest, on0, on1, off0, off1 }] = splits;
    const monotone = !(on0 & off1);
    const base = this.#make(on0, monotone ? off0 | off1 : off0, rest);
    const baseOnes = this.#onesOf(base);
    if (monotone)
      return this.#gate("or", base, this.#gate("and", x, this.#make(on1 & ~baseOnes, off1, rest)));
    const correction = this.#make(
      (on1 & ~baseOnes) | (off1 & baseOnes),
      (on1 & baseOnes) | (off1 & ~baseOnes),
      rest,
    );
    return this.#gate("xor", base, this.#gate("and", x, correction));
  }

  #onesOf(wire: Wire): bigint {
    return this.#known.get(wire) ?? 0n;
  }

  #gate(kind: "and" | "or" | "xor" | "andNot", a: Wire, b: Wire): Wire {
    const [first, second] = [this.#onesOf(a), this.#onesOf(b)];
    const wire = this.#circuit[kind](a, b);
    this.#known.set(
      wire,
      { and: first & second, or: first | second, xor: first ^ second, andNot: first & ~second }[kind],
    );
    return wire;
  }
}

/** The set with the variable fixed at 0, and at 1, each spread over both its values. */
function cofactors(set: bigint, { ones, distance }: Variable): [bigint, bigint] {
  const [low, high] = [set & ~ones, set & ones];
  return [low | (low << distance), high | (high >> distance)];
}
