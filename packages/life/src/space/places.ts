// A cell's place as one number, y * SPAN + x, so that cells can be kept in sets and maps, and moved by adding.
import { hasBit } from "@games/grid/internal/bits";
import type { Spot } from "./spots";

export const SPAN = 2 ** 26;

export function placeOf(x: number, y: number): number {
  return y * SPAN + x;
}

/** A live cell at this place, whose x lies less than half the span from 0. */
export function spotAt(place: number): Spot {
  const y = Math.round(place / SPAN);
  return [place - y * SPAN, y, 1];
}

function offsetsWithin(reach: number): number[] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return steps.flatMap((down) => steps.map((right) => placeOf(right, down)));
}

/** From a cell to each place that sees it, by the bit that the cell has in that place's arrangement. */
export const AROUND: readonly number[] = offsetsWithin(1);
/** From a cell to each that has a neighbor in common with it. */
export const WITHIN_TWO: readonly number[] = offsetsWithin(2);

/** Those of `AROUND` whose bits are set. */
export function offsetsOf(cells: number): number[] {
  return AROUND.filter((_, bit) => hasBit(cells, bit));
}

/** The groups of places that are linked by these offsets, by a flood fill. They come in the order of the places given. */
export function linkedGroups(places: Iterable<number>, offsets: readonly number[]): number[][] {
  const left = new Set(places);
  const groups: number[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const place of group) {
      for (const offset of offsets) if (left.delete(place + offset)) group.push(place + offset);
    }
    groups.push(group);
  }
  return groups;
}

export function inReadingOrder(places: Iterable<number>): number[] {
  return [...places].sort((a, b) => a - b);
}
