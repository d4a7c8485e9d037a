// How runs spell the states of a rule that has more than two: "." is 0, A to X are 1 to 24, and a small letter before
// one of those adds a multiple of 24. The small letters begin at p in RLE, and at a in MCell.

export const LETTERS = 24;
export const PREFIXES = 10;
const UPPER_A = "A".charCodeAt(0);

/** From 1 to 24 for the code of A to X, and otherwise 0. */
export function stateOfLetter(code: number): number {
  return code >= UPPER_A && code < UPPER_A + LETTERS ? code - UPPER_A + 1 : 0;
}

export type FirstPrefix = "p" | "a";

export function stateSymbol(state: number, firstPrefix: FirstPrefix): string {
  if (state === 0) return ".";
  const letter = String.fromCharCode(UPPER_A + ((state - 1) % LETTERS));
  const rounds = Math.floor((state - 1) / LETTERS);
  return rounds ? String.fromCharCode(firstPrefix.charCodeAt(0) + rounds - 1) + letter : letter;
}

export function rleSymbol(state: number, states: number): string {
  return states === 2 ? "bo"[state] : stateSymbol(state, "p");
}
