// Finds which cells belong to one object, by stepping them a cell at a time and watching who affects whom.
//
// Cells that touch begin as one family, and a new cell belongs to the family that made it. Where a cell's next state is
// not what one family alone would make, the families around it are joined. They are kept in a union-find forest.
import { HEXAGONAL, MOORE, touchingCells } from "../rules/model/neighborhood";
import { phaseCount, tilingOf } from "../rules/model/rule";
import { PlaceIndex } from "../space/place-index";
import { offsetsOf, placeOf } from "../space/places";
import type { Spot } from "../space/spots";
import { sightOf, type Sight, type SummingRule } from "./sight";

interface Member {
  readonly x: number;
  readonly y: number;
  readonly state: number;
  /** The index of one of the family's first cells. */
  readonly family: number;
}

/** What one family adds to the sum of some place. */
interface Influence {
  readonly family: number;
  sum: number;
  /** That of another family on the same place. */
  next: Influence | null;
}

export class Lineage {
  generations = 0;
  readonly #rule: SummingRule;
  readonly #sight: Sight;
  #phase: number;
  /** For each family, one that it has been joined to, or itself. */
  readonly #parents: number[];
  #members: Member[];

  constructor(rule: SummingRule, phase: number, spots: readonly Spot[]) {
    this.#rule = rule;
    this.#sight = sightOf(rule);
    this.#phase = phase;
    this.#parents = spots.map((_, family) => family);
    this.#members = spots.map(([x, y, state], family) => ({ x, y, state, family }));
    const offsets = offsetsOf(touchingCells(tilingOf(rule) === "hexagons" ? HEXAGONAL : MOORE));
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
    const { seers, stateWeights } = this.#sight;
    const places = new PlaceIndex(seers[0].length * this.#members.length);
    const influences: Influence[] = [];
    const occupants: (Member | null)[] = [];
    for (const member of this.#members) {
      const family = this.#root(member.family);
      const stateWeight = stateWeights.at(member.state) ?? 0;
      for (const { dx, dy, weight } of seers[(member.x + member.y) & 1]) {
        const isOwnPlace = !dx && !dy;
        // A dying cell is no neighbor, and matters only in its own place.
        if (!stateWeight && !isOwnPlace) continue;
        const place = places.numberOf(member.x + dx, member.y + dy);
        if (place === influences.length) {
          influences.push({ family, sum: 0, next: null });
          occupants.push(null);
        }
        if (isOwnPlace) occupants[place] = member;
        influenceOf(family, influences[place]).sum += weight * stateWeight;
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
    let total = 0;
    // Of the families that would have a cell here on their own: how many there are, and the last one with its state.
    let makers = 0;
    let maker = first.family;
    let madeState = 0;
    for (let influence: Influence | null = first; influence; influence = influence.next) {
      const { family, sum } = influence;
      total += sum;
      const isOwn = occupant !== null && this.#root(occupant.family) === this.#root(family);
      const alone = this.#nextState(isOwn ? occupant.state : 0, sum);
      if (!alone) continue;
      makers++;
      maker = family;
      madeState = alone;
    }
    const state = this.#nextState(occupant?.state ?? 0, total);
    if (makers > 1 || madeState !== state) {
      for (let influence: Influence | null = first; influence; influence = influence.next)
        this.#join(influence.family, maker);
    }
    if (state) this.#members.push({ x, y, state, family: maker });
  }

  #nextState(state: number, sum: number): number {
    if (state <= 1 && this.#sight.isAliveNext(this.#phase, state, sum)) return 1;
    return state === 0 ? 0 : (state + 1) % this.#rule.states;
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
    influence.next ??= { family, sum: 0, next: null };
    influence = influence.next;
  }
  return influence;
}
