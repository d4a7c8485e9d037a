// Once every player's moves are fixed, positions that lead to each other are a Markov chain, and their values solve a
// linear system. Most moves lead to a position earlier in the component's order. The targets of the others are its heads.
// Each position's value is first written in terms of the heads, which leaves a small system for Gaussian elimination.
//
//   a row:   | the chance to reach each head next | the chance to leave first | what leaving is worth to each player |
//
// The chance to leave is kept as a sum, and never as 1 less the rest (the method of Grassmann, Taksar and Heyman). So a
// loop that is left once in a billion times is as exact as any other.
import type { Vertex } from "./vertex";

export interface Chain {
  readonly component: readonly Vertex[];
  /** For each move of each position, its target's place in the component, or -1 outside it. */
  readonly places: readonly (readonly number[])[];
}

/** With more heads, or more numbers in all rows, elimination costs more than repeating the sums until they stand still. */
const MAX_HEADS = 300;
const MAX_NUMBERS = 2 ** 24;
const STANDSTILL = 2 ** -50;

/** Sets the component's values. Each step inside it keeps only `discount` of a value. */
export function* valueChain(
  chain: Chain,
  values: number[],
  players: number,
  discount: number,
): Generator<void, void, void> {
  const { component } = chain;
  const heads = headsOf(chain);
  const width = heads.length + 1 + players;
  if (heads.length > MAX_HEADS || width * component.length > MAX_NUMBERS)
    return yield* iterate(component, values, players, discount);

  const rows = rowsOf(chain, heads, values, players, discount);
  const headRows = heads.map((place) => rows.slice(place * width, (place + 1) * width));
  eliminate(headRows);
  component.forEach(({ id }, place) => {
    for (let player = 0; player < players; player++) {
      const column = heads.length + 1 + player;
      let value = rows[place * width + column];
      for (let head = 0; head < heads.length; head++)
        value += rows[place * width + head] * headRows[head][column];
      values[id * players + player] = value;
    }
  });
  yield;
}

/** The chance that a move is made. */
function weightOf({ odds, choice }: Vertex, index: number): number {
  return odds ? odds[index] : Number(index === choice);
}

function headsOf({ component, places }: Chain): number[] {
  const heads = new Set<number>();
  component.forEach((vertex, place) => {
    const targets = places[place];
    for (let index = 0; index < targets.length; index++)
      if (targets[index] >= place && weightOf(vertex, index) > 0) heads.add(targets[index]);
  });
  return [...heads];
}

function rowsOf(
  { component, places }: Chain,
  heads: number[],
  values: number[],
  players: number,
  discount: number,
): Float64Array {
  const leaving = heads.length;
  const width = leaving + 1 + players;
  const rows = new Float64Array(width * component.length);
  component.forEach((vertex, place) => {
    const row = place * width;
    rows[row + leaving] = 1 - discount;
    for (let index = 0; index < vertex.children.length; index++) {
      const weight = discount * weightOf(vertex, index);
      const target = places[place][index];
      if (weight === 0) continue;
      if (target >= place) {
        rows[row + heads.indexOf(target)] += weight;
      } else if (target >= 0) {
        for (let column = 0; column < width; column++)
          rows[row + column] += weight * rows[target * width + column];
      } else {
        rows[row + leaving] += weight;
        for (let player = 0; player < players; player++)
          rows[row + leaving + 1 + player] += weight * values[vertex.children[index] * players + player];
      }
    }
  });
  return rows;
}

/** Gauss-Jordan elimination. Afterward no row refers to a head, so its last numbers are that head's values. */
function eliminate(rows: readonly Float64Array[]): void {
  const leaving = rows.length;
  rows.forEach((pivot, head) => {
    // To come back to the head only repeats what follows from it.
    pivot[head] = 0;
    const rest = pivot.subarray(0, leaving + 1).reduce((sum, chance) => sum + chance);
    // With no way out, play goes on forever, which is as good as leaving with nothing.
    if (rest === 0) pivot[leaving] = 1;
    else for (let column = 0; column < pivot.length; column++) pivot[column] /= rest;
    for (const row of rows) {
      const chance = row[head];
      row[head] = 0;
      for (let column = 0; chance > 0 && column < row.length; column++) row[column] += chance * pivot[column];
    }
  });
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
