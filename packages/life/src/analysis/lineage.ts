import type { Rule } from "../rules/rule";
import type { Spot } from "./spots";

/** Coordinates are from 0 up to this. */
export const SPAN = 2 ** 26;

const AROUND = [-SPAN, 0, SPAN].flatMap((down) => [down - 1, down, down + 1]);

/**
 * Steps cells while it tracks which belong together. Cells that touch begin as one family, and families are joined
 * when one of them would have done something else alone. A family is named by the index of one of its first cells.
 */
export class Lineage {
  generations = 0;
  readonly #rule: Rule;
  readonly #phase: number;
  readonly #parents: number[];
  /** By place: family * 256 + state. */
  #cells = new Map<number, number>();

  constructor(rule: Rule, phase: number, spots: readonly Spot[]) {
    [this.#rule, this.#phase] = [rule, phase];
    this.#parents = spots.map((_, family) => family);
    spots.forEach(([x, y, state], family) => {
      const place = y * SPAN + x;
      for (const offset of AROUND) {
        const neighbor = this.#cells.get(place + offset);
        if (neighbor) this.#parents[this.#root(family)] = this.#root(neighbor >> 8);
      }
      this.#cells.set(place, family * 256 + state);
    });
  }

  get population(): number {
    return this.#cells.size;
  }

  families(): Map<number, Spot[]> {
    const families = new Map<number, Spot[]>();
    for (const [place, cell] of this.#cells) {
      const family = this.#root(cell >> 8);
      const spots = families.get(family) ?? [];
      families.set(family, spots);
      spots.push([place % SPAN, Math.floor(place / SPAN), cell & 255]);
    }
    return families;
  }

  step(): void {
    // For each place near a cell: pairs of a family and the part of the neighborhood that it fills.
    const claims = new Map<number, number[]>();
    for (const [place, cell] of this.#cells) {
      const family = this.#root(cell >> 8);
      AROUND.forEach((offset, bit) => {
        const isAlive = (cell & 255) === 1;
        if (!isAlive && offset) return;
        const pairs = claims.get(place + offset) ?? [];
        if (!pairs.length) claims.set(place + offset, pairs);
        let at = 0;
        while (at < pairs.length && pairs[at] !== family) at += 2;
        pairs[at] = family;
        pairs[at + 1] |= Number(isAlive) << bit;
      });
    }
    const next = new Map<number, number>();
    for (const [place, pairs] of claims) {
      const cell = this.#nextCell(this.#cells.get(place) ?? 0, pairs);
      if (cell) next.set(place, cell);
    }
    this.#cells = next;
    this.generations++;
  }

  #nextCell(cell: number, pairs: readonly number[]): number {
    const { tables, states } = this.#rule;
    const table = tables[(this.#phase + this.generations) % tables.length];
    const after = (state: number, neighborhood: number): number =>
      state <= 1 && table[neighborhood] ? 1 : state && (state + 1) % states;
    let [whole, makers, made, owner] = [0, 0, 0, pairs[0]];
    for (let at = 0; at < pairs.length; at += 2) {
      whole |= pairs[at + 1];
      const alone = after(
        cell && this.#root(cell >> 8) === this.#root(pairs[at]) ? cell & 255 : 0,
        pairs[at + 1],
      );
      if (alone) [makers, made, owner] = [makers + 1, alone, pairs[at]];
    }
    const state = after(cell & 255, whole);
    if (makers > 1 || made !== state) {
      for (let at = 0; at < pairs.length; at += 2) this.#parents[this.#root(pairs[at])] = this.#root(owner);
    }
    return state && owner * 256 + state;
  }

  #root(family: number): number {
    const parents = this.#parents;
    while (parents[family] !== family) family = parents[family] = parents[parents[family]];
    return family;
  }
}
