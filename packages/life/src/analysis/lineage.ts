// Finds which cells belong to one object, by stepping them a cell at a time and watching who affects whom.
//
// Cells that touch begin as one family, and a new cell belongs to the family that made it. Where a cell's next state is
// not what one family alone would make, the families around it are joined. They are kept in a union-find forest.
import { hasBit } from "@games/grid/internal/bits";
import { CELLS_AROUND, touchingCells } from "../rules/model/neighborhood";
import { nextState, phaseCount, type LifeLikeRule } from "../rules/model/rule";
import { PlaceIndex } from "../space/place-index";
import { offsetsOf, placeOf } from "../space/places";
import type { Spot } from "../space/spots";

interface Member {
  readonly x: number;
  readonly y: number;
  readonly state: number;
  /** The index of one of the family's first cells. */
  readonly family: number;
}

/** The live cells that one family has around some place, as an arrangement. */
interface Influence {
  readonly family: number;
  cells: number;
  /** That of another family on the same place. */
  next: Influence | null;
}

/** The bit of an arrangement that is the cell itself. */
const OWN_BIT = 4;

export class Lineage {
  generations = 0;
  readonly #rule: LifeLikeRule;
  readonly #touching: number;
  #phase: number;
  /** For each family, one that it has been joined to, or itself. */
  readonly #parents: number[];
  #members: Member[];

  constructor(rule: LifeLikeRule, phase: number, spots: readonly Spot[]) {
    this.#rule = rule;
    this.#touching = touchingCells(rule.transition.neighborhood);
    this.#phase = phase;
    this.#parents = spots.map((_, family) => family);
    this.#members = spots.map(([x, y, state], family) => ({ x, y, state, family }));
    const offsets = offsetsOf(this.#touching);
    const familyAt = new Map<number, number>();
    for (const { x, y, family } of this.#members) {
      for (const offset of offsets) {
        const neighbor = familyAt.get(placeOf(x, y) + offset);
        if (neighbor !== undefined) this.#join(family, neighbor);
      }
      familyAt.set(placeOf(x, y), family);
    }
  }

  get population(): number {
    return this.#members.length;
  }

  /** The cells of each family, by the index of one of its first cells. */
  families(): Map<number, Spot[]> {
    const families = new Map<number, Spot[]>();
    for (const { x, y, state, family } of this.#members) {
      const root = this.#root(family);
      const spots = families.get(root) ?? [];
      spots.push([x, y, state]);
      families.set(root, spots);
    }
    return families;
  }

  step(): void {
    // For each place that may have a cell next: the families that have a say in it, and its cell now.
    const places = new PlaceIndex(CELLS_AROUND * this.#members.length);
    const influences: Influence[] = [];
    const occupants: (Member | null)[] = [];
    for (const member of this.#members) {
      const family = this.#root(member.family);
      for (let bit = 0; bit < CELLS_AROUND; bit++) {
        if (!hasBit(this.#touching, bit)) continue;
        // A dying cell is no neighbor, and matters only in its own place.
        if (member.state !== 1 && bit !== OWN_BIT) continue;
        const place = places.numberOf(member.x + (bit % 3) - 1, member.y + Math.floor(bit / 3) - 1);
        if (place === influences.length) {
          influences.push({ family, cells: 0, next: null });
          occupants.push(null);
        }
        if (bit === OWN_BIT) occupants[place] = member;
        influenceOf(family, influences[place]).cells |= member.state === 1 ? 1 << bit : 0;
      }
    }
    this.#members = [];
    influences.forEach((first, place) =>
      this.#addNext(places.xs[place], places.ys[place], occupants[place], first),
    );
    this.#phase = (this.#phase + 1) % phaseCount(this.#rule);
    this.generations++;
  }

  /** Adds the cell that a place has next, if any. */
  #addNext(x: number, y: number, occupant: Member | null, first: Influence): void {
    let allCells = 0;
    // Of the families that would have a cell here on their own: how many there are, and the last one with its state.
    let makers = 0;
    let maker = first.family;
    let madeState = 0;
    for (let influence: Influence | null = first; influence; influence = influence.next) {
      const { family, cells } = influence;
      allCells |= cells;
      const isOwn = occupant !== null && this.#root(occupant.family) === this.#root(family);
      const alone = nextState(this.#rule, this.#phase, isOwn ? occupant.state : 0, cells);
      if (!alone) continue;
      makers++;
      maker = family;
      madeState = alone;
    }
    const state = nextState(this.#rule, this.#phase, occupant?.state ?? 0, allCells);
    if (makers > 1 || madeState !== state) {
      for (let influence: Influence | null = first; influence; influence = influence.next)
        this.#join(influence.family, maker);
    }
    if (state) this.#members.push({ x, y, state, family: maker });
  }

  #join(family: number, other: number): void {
    this.#parents[this.#root(family)] = this.#root(other);
  }

  /** On the way up, each family is hung from its grandparent, which keeps the paths short. */
  #root(start: number): number {
    const parents = this.#parents;
    let family = start;
    while (parents[family] !== family) {
      parents[family] = parents[parents[family]];
      family = parents[family];
    }
    return family;
  }
}

/** It is added to the end of the list if it is not there. */
function influenceOf(family: number, first: Influence): Influence {
  let influence = first;
  while (influence.family !== family) {
    influence.next ??= { family, cells: 0, next: null };
    influence = influence.next;
  }
  return influence;
}
