// MAP rules, which spell out a bit for every arrangement of the cells, in base64.
// Source: "MAP rules" in Help/Algorithms/QuickLife.html of Golly.
import { hasBit } from "@games/grid/internal/bits";
import { fromBase64 } from "@games/grid/internal/wasm";
import { ARRANGEMENTS, CENTER, HEXAGONAL, MOORE, VON_NEUMANN } from "../model/neighborhood";
import { defineRule, type Family } from "../model/rule";

/** By the number of base64 characters. */
const NEIGHBORHOODS = new Map([
  [86, MOORE],
  [22, HEXAGONAL],
  [6, VON_NEUMANN],
]);
/** The order in which the cells make the number of an arrangement, from its highest bit. */
const READING_ORDER = [8, 7, 6, 5, 4, 3, 2, 1, 0];
/** With two states and no marks, bgolly reads a hexagon from its bottom row up. */
const BOTTOM_UP = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/** The digits themselves may hold a "/", so only their known lengths tell where the number of states begins. */
const DIGITS_AND_STATES = /^([A-Za-z\d+/]{86}|[A-Za-z\d+/]{22}|[A-Za-z\d+/]{6})(?:==)?(?:\/(\d+))?$/;

export const mapRules: Family = {
  titles: ["MAP"],
  read(notation, refuse) {
    // The length is fixed, so a space can only be where the text was wrapped.
    const text = notation.replace(/\s/g, "");
    if (!/^MAP/i.test(text)) return null;
    const [, digits = "", count = "2"] = DIGITS_AND_STATES.exec(text.slice("MAP".length)) ?? [];
    const neighborhood = NEIGHBORHOODS.get(digits.length);
    if (!neighborhood) throw refuse("MAP is followed by 86, 22 or 6 base64 characters");
    const states = Number(count);
    const allCells = neighborhood === HEXAGONAL && states === 2 ? BOTTOM_UP : READING_ORDER;
    const order = cellsIn(neighborhood, allCells);
    const bytes = fromBase64(digits);
    const isAliveNext = (cells: number): boolean => bitAt(bytes, indexOf(cells, order));
    const name = states === 2 ? `MAP${digits}` : `MAP${digits}/${states}`;
    return defineRule({ name, states, neighborhood, isAliveNext }, refuse);
  },
};

/**
 * Before History or Super, the digits of a hexagonal rule are in reading order, and so mean another rule than they do alone.
 * This gives the digits that mean the same rule without that suffix. Any other notation stays as it is.
 */
export function asUnmarked(notation: string): string {
  return reordered(notation, READING_ORDER, BOTTOM_UP);
}

/** The reverse of `asUnmarked`. */
export function asMarked(notation: string): string {
  return reordered(notation, BOTTOM_UP, READING_ORDER);
}

function reordered(notation: string, from: readonly number[], to: readonly number[]): string {
  const digits = /^MAP([A-Za-z\d+/]{22})(?:==)?$/i.exec(notation.replace(/\s/g, ""))?.[1];
  if (!digits) return notation;
  const before = fromBase64(digits);
  const after = new Uint8Array(before.length);
  for (let cells = 0; cells < ARRANGEMENTS; cells++) {
    const index = indexOf(cells, cellsIn(HEXAGONAL, to));
    if (bitAt(before, indexOf(cells, cellsIn(HEXAGONAL, from))))
      after[Math.floor(index / 8)] |= 1 << (7 - (index % 8));
  }
  return `MAP${btoa(String.fromCharCode(...after)).replaceAll("=", "")}`;
}

function cellsIn(neighborhood: number, order: readonly number[]): number[] {
  return order.filter((cell) => hasBit(neighborhood | CENTER, cell));
}

/** The number of an arrangement. */
function indexOf(cells: number, order: readonly number[]): number {
  let index = 0;
  for (const cell of order) index = 2 * index + Number(hasBit(cells, cell));
  return index;
}

/** The highest bit of a byte comes first. */
function bitAt(bytes: Uint8Array, index: number): boolean {
  return hasBit(bytes[Math.floor(index / 8)], 7 - (index % 8));
}
