// Once every player's moves are fixed, positions that lead to each other are a Markov chain, and their values solve a
// linear system. That is done by sparse Gaussian elimination. Going through the component in order, each position is
// rewritten in terms of later ones alone. The last then has its value, and the others follow from the end backward.
//
// A position's chance to move on is kept as a sum, and never as 1 less its chance to come back. So a loop that is left once
// in a billion times loses no digits.
import type { Vertex } from "./vertex";

export interface Chain {
  readonly component: readonly Vertex[];
  /** For each move of each position, its target's place in the component, or -1 outside it. */
  readonly places: readonly (readonly number[])[];
}

/** In a tangled component, each position comes to lead to most others. Past so many steps, iteration is the cheaper way. */
const FREE_STEPS = 20_000_000;
const STEPS_A_POSITION = 200;
const STEPS_A_YIELD = 100_000;
/** Iteration ends when no value changes by more than this share of the largest. */
const STANDSTILL = 2 ** -50;

/** Sets the component's values. Each move inside it keeps only `discount` of a value. */
export function* valueChain(
  chain: Chain,
  values: number[],
  players: number,
  discount: number,
): Generator<void, void, void> {
  const { component } = chain;
  const elimination = new Elimination(chain, values, players, discount);
  let nextYield = STEPS_A_YIELD;
  for (let place = 0; place < component.length; place++) {
    elimination.rewrite(place);
    if (elimination.steps < nextYield) continue;
    if (elimination.steps > FREE_STEPS + STEPS_A_POSITION * component.length)
      return yield* iterate(component, values, players, discount);
    nextYield = elimination.steps + STEPS_A_YIELD;
    yield;
  }
  elimination.substituteBack();
  yield;
}

/** The chance that a move is made. */
function weightOf({ odds, choice }: Vertex, index: number): number {
  return odds ? odds[index] : Number(index === choice);
}

class Elimination {
  steps = 0;
  readonly #chain: Chain;
  readonly #values: number[];
  readonly #players: number;
  readonly #discount: number;
  /** The rewritten positions: from its start to the next one's, the later places that each leads to, with what chance. */
  readonly #starts = [0];
  readonly #targets: number[] = [];
  readonly #chances: number[] = [];
  /** For each of them, the chance to leave the component first, and then what that is worth to each player. */
  readonly #exits: Float64Array;
  /** For the position that is being rewritten: the places that it leads to, and by place the chance. */
  readonly #reached: number[] = [];
  readonly #chanceOf: Float64Array;

  constructor(chain: Chain, values: number[], players: number, discount: number) {
    this.#chain = chain;
    this.#values = values;
    this.#players = players;
    this.#discount = discount;
    this.#exits = new Float64Array((1 + players) * chain.component.length);
    this.#chanceOf = new Float64Array(chain.component.length);
  }

  rewrite(place: number): void {
    const exits = this.#exits;
    const width = 1 + this.#players;
    this.#addMoves(place);
    for (let earlier = this.#takeEarliest(place); earlier < place; earlier = this.#takeEarliest(place)) {
      const chance = this.#chanceOf[earlier];
      this.#chanceOf[earlier] = 0;
      for (let at = this.#starts[earlier]; at < this.#starts[earlier + 1]; at++)
        this.#reach(this.#targets[at], chance * this.#chances[at]);
      for (let column = 0; column < width; column++)
        exits[place * width + column] += chance * exits[earlier * width + column];
    }

    // To come back to this position only repeats what follows from it, so the other chances are scaled to add up to 1.
    let onward = exits[place * width];
    for (const target of this.#reached) onward += target === place ? 0 : this.#chanceOf[target];
    for (let target = this.#reached.pop(); target !== undefined; target = this.#reached.pop()) {
      if (target !== place) {
        this.#targets.push(target);
        this.#chances.push(this.#chanceOf[target] / onward);
      }
      this.#chanceOf[target] = 0;
    }
    this.#starts.push(this.#targets.length);
    // With no way on, play goes on forever, which is as good as leaving with nothing.
    if (onward === 0) exits[place * width] = 1;
    else for (let column = 0; column < width; column++) exits[place * width + column] /= onward;
  }

  substituteBack(): void {
    const { component } = this.#chain;
    const players = this.#players;
    for (let place = component.length - 1; place >= 0; place--) {
      for (let player = 0; player < players; player++) {
        let value = this.#exits[place * (1 + players) + 1 + player];
        for (let at = this.#starts[place]; at < this.#starts[place + 1]; at++)
          value += this.#chances[at] * this.#values[component[this.#targets[at]].id * players + player];
        this.#values[component[place].id * players + player] = value;
      }
    }
  }

  #addMoves(place: number): void {
    const vertex = this.#chain.component[place];
    const targets = this.#chain.places[place];
    const players = this.#players;
    const exit = place * (1 + players);
    this.#exits[exit] = 1 - this.#discount;
    for (let index = 0; index < targets.length; index++) {
      const chance = this.#discount * weightOf(vertex, index);
      if (targets[index] >= 0) {
        this.#reach(targets[index], chance);
        continue;
      }
      this.#exits[exit] += chance;
      for (let player = 0; player < players; player++)
        this.#exits[exit + 1 + player] += chance * this.#values[vertex.children[index] * players + player];
    }
  }

  #reach(target: number, chance: number): void {
    if (chance > 0 && this.#chanceOf[target] === 0) this.#reached.push(target);
    this.#chanceOf[target] += chance;
    this.steps++;
  }

  /** Takes the earliest place off the list, if that lies before `place`. Otherwise it returns `place`. */
  #takeEarliest(place: number): number {
    const reached = this.#reached;
    let earliest = place;
    for (const target of reached) earliest = Math.min(earliest, target);
    this.steps += reached.length;
    if (earliest < place) {
      reached[reached.indexOf(earliest)] = reached[reached.length - 1];
      reached.pop();
    }
    return earliest;
  }
}

/** Gauss-Seidel iteration. It begins at 0, which is where positions with no way out then stay. */
function* iterate(
  component: readonly Vertex[],
  values: number[],
  players: number,
  discount: number,
): Generator<void, void, void> {
  for (const { id } of component) values.fill(0, id * players, (id + 1) * players);
  for (let isMoving = true; isMoving; yield) {
    let change = 0;
    let size = 0;
    for (const vertex of component) {
      for (let player = 0; player < players; player++) {
        let value = 0;
        for (let index = 0; index < vertex.children.length; index++)
          value += discount * weightOf(vertex, index) * values[vertex.children[index] * players + player];
        change = Math.max(change, Math.abs(value - values[vertex.id * players + player]));
        size = Math.max(size, Math.abs(value));
        values[vertex.id * players + player] = value;
      }
    }
    isMoving = change > STANDSTILL * size;
  }
}
