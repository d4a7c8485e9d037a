/** `andNot` is `a & ~b`. An input is named by its index in `a`. */
export interface Gate {
  readonly kind: "zero" | "one" | "input" | "and" | "or" | "xor" | "andNot";
  readonly a: number;
  readonly b: number;
}

/** A wire is the index of the gate that drives it. */
export type Wire = number;

export const ZERO: Wire = 0;
export const ONE: Wire = 1;

/** A boolean circuit in which equal gates are shared and constants are folded away. */
export class Circuit {
  readonly gates: Gate[] = [
    { kind: "zero", a: 0, b: 0 },
    { kind: "one", a: 0, b: 0 },
  ];
  readonly #wires = new Map<string, Wire>();

  input(index: number): Wire {
    return this.#gate("input", index, 0);
  }

  and(a: Wire, b: Wire): Wire {
    if (a > b) return this.and(b, a);
    return a === ZERO ? ZERO : a === ONE || a === b ? b : this.#gate("and", a, b);
  }

  or(a: Wire, b: Wire): Wire {
    if (a > b) return this.or(b, a);
    return a === ONE ? ONE : a === ZERO || a === b ? b : this.#gate("or", a, b);
  }

  xor(a: Wire, b: Wire): Wire {
    if (a > b) return this.xor(b, a);
    return a === b ? ZERO : a === ZERO ? b : this.#gate("xor", a, b);
  }

  andNot(a: Wire, b: Wire): Wire {
    return a === ZERO || b === ONE || a === b ? ZERO : b === ZERO ? a : this.#gate("andNot", a, b);
  }

  /** The gates that the outputs depend on, each after its operands. */
  cone(outputs: readonly Wire[]): Wire[] {
    const order = new Set<Wire>();
    const visit = (wire: Wire): void => {
      if (order.has(wire)) return;
      const { kind, a, b } = this.gates[wire];
      if (wire > ONE && kind !== "input") [a, b].forEach(visit);
      order.add(wire);
    };
    outputs.forEach(visit);
    return [...order];
  }

  #gate(kind: Gate["kind"], a: number, b: number): Wire {
    const key = `${kind} ${a} ${b}`;
    const wire = this.#wires.get(key) ?? this.gates.push({ kind, a, b }) - 1;
    this.#wires.set(key, wire);
    return wire;
  }
}
