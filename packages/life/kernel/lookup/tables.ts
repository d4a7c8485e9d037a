// Makes the tables of 4x4 cells from the rule's own of 3x3. A column of cells is four bits, top cell lowest.
import { VECTOR_BYTES } from "../scratch";
import { ARRANGEMENTS, COLUMNS, COLUMNS_BYTES, OWNER, RULE, TABLE, TABLES } from "./layout";
import { phases, ruleNumber, writeRule } from "./rule";

const COLUMN_BITS: u32 = 4;

export function takeOver(): void {
  writeRule();
  for (let phase: u32 = 0; phase < phases; phase++) {
    fillColumns(RULE + phase * ARRANGEMENTS);
    fillTable(TABLES + phase * TABLE);
  }
  store<u32>(OWNER, ruleNumber);
}

/** The top three cells of a column, as the east column of an arrangement. */
/* @inline */ function spread(column: u32): u32 {
  return ((column & 1) << 6) | ((column & 2) << 2) | ((column & 4) >> 2);
}

/** For the top three rows of three columns, west lowest. */
/* @inline */ function nextCell(rule: u32, columns: u32): u32 {
  const west = spread(columns);
  const middle = spread(columns >> COLUMN_BITS);
  const east = spread(columns >> (2 * COLUMN_BITS));
  return load<u8>(rule + ((west << 2) | (middle << 1) | east));
}

function fillColumns(rule: u32): void {
  for (let columns: u32 = 0; columns < COLUMNS_BYTES; columns++)
    store<u8>(columns, nextCell(rule, columns) | (nextCell(rule, columns >> 1) << 1), COLUMNS);
}

/** A vector is the 16 entries that differ only in their west column, which the east half of a block does not see. */
function fillTable(table: u32): void {
  for (let columns: u32 = 0; columns < TABLE; columns += VECTOR_BYTES) {
    const west = v128.load(columns % COLUMNS_BYTES, COLUMNS);
    const east = v128.load8_splat(columns >> COLUMN_BITS, COLUMNS);
    v128.store(table + columns, v128.or(west, i16x8.shl(east, COLUMN_BITS)));
  }
}
