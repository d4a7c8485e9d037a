// The rule is asked once for each neighborhood that comes up, so it need never be worked out in full: von Neumann's 29
// states have 20 million neighborhoods, of which a machine meets some thousands. The answers lie in a hash table with
// linear probing, which is emptied when it is half full.
import { ANSWERS, CACHE, CELLS, END, ENTRY, ENTRY_BITS, LOOK_UPS } from "./layout";
import { cellsRead, nextState } from "./rule";

// An entry. A row is three cells, west lowest.
const OUTER_ROWS: u32 = 0;
const OWN_ROW: u32 = 8;
const NEXT_STATE: u32 = 12;
const THREE_CELLS: u32 = 0xffffff;
/** It is set in the own row, so that no key matches a free entry. */
const IN_USE: u32 = 1 << 24;
const FACTOR: u64 = 0x9e3779b97f4a7c15;
const OWN_FACTOR: u64 = 0x2545f491;

export function forgetAnswers(): void {
  memory.fill(CACHE, 0, END - CACHE);
  store<u32>(ANSWERS, 0);
}

/* @inline */ export function countLookUps(count: u64): void {
  store<u32>(LOOK_UPS, load<u32>(LOOK_UPS) + u32(count));
}

/** From three bits of `cellsRead`, west highest, a mask for a row. */
function maskOfRow(bits: u32): u64 {
  return (bits & 4 ? 0xff : 0) | (bits & 2 ? 0xff00 : 0) | (bits & 1 ? 0xff0000 : 0);
}

/** Of the rows above and below a cell, the bytes that the rule reads. */
export function maskOfOuterRows(): u64 {
  return maskOfRow(cellsRead >> 6) | (maskOfRow(cellsRead) << 32);
}

/** The next state of the cell with this number, on a board whose rows have `width` cells. */
/* @inline */ export function nextStateAt(cell: u32, width: u32, outerMask: u64): u32 {
  const above = u64(load<u32>(cell - width, CELLS - 1));
  const below = u64(load<u32>(cell + width, CELLS - 1));
  const outer = (above | (below << 32)) & outerMask;
  const own = (load<u32>(cell, CELLS - 1) & THREE_CELLS) | IN_USE;
  const offset = u32(((outer + u64(own) * OWN_FACTOR) * FACTOR) >> (64 - ENTRY_BITS)) * ENTRY;
  if ((load<u64>(offset, CACHE + OUTER_ROWS) ^ outer) | u64(load<u32>(offset, CACHE + OWN_ROW) ^ own))
    return findOrAsk(CACHE + offset, outer, own);
  return load<u32>(offset, CACHE + NEXT_STATE);
}

function findOrAsk(first: u32, outer: u64, own: u32): u32 {
  if (load<u32>(ANSWERS) > 1 << (ENTRY_BITS - 1)) forgetAnswers();
  let entry = first;
  while (load<u32>(entry, OWN_ROW)) {
    if (load<u64>(entry, OUTER_ROWS) === outer && load<u32>(entry, OWN_ROW) === own)
      return load<u32>(entry, NEXT_STATE);
    entry = entry + ENTRY === END ? CACHE : entry + ENTRY;
  }
  const state = nextState(u32(outer), own, u32(outer >> 32));
  store<u64>(entry, outer, OUTER_ROWS);
  store<u32>(entry, own, OWN_ROW);
  store<u32>(entry, state, NEXT_STATE);
  store<u32>(ANSWERS, load<u32>(ANSWERS) + 1);
  return state;
}
