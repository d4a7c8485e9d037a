import { requireChoice, requireObject } from "@games/grid/internal/arguments";
import { DIFFICULTIES } from "../data/difficulty";
import { requireRecords, type GameRecord } from "./record";

export const RECORD_COLUMNS = Object.freeze(["name", "score", "level", "lines", "difficulty"] as const);

export type RecordColumn = (typeof RECORD_COLUMNS)[number];

export interface RecordOrder {
  readonly column: RecordColumn;
  readonly descending: boolean;
}

/** The order after a column is chosen: names from A, the rest from the highest, and the same column again reversed. */
export function chooseOrder(column: RecordColumn, current?: RecordOrder): RecordOrder {
  requireChoice("column", column, RECORD_COLUMNS);
  return { column, descending: column === current?.column ? !current.descending : column !== "name" };
}

/** A sorted copy; by default the highest score first. Equal records keep their order. */
export function sortRecords(
  records: readonly GameRecord[],
  order: RecordOrder = chooseOrder("score"),
): GameRecord[] {
  const { column, descending } = requireObject("order", order);
  requireChoice("column", column, RECORD_COLUMNS);
  // Making the first collator takes a page 10 ms.
  const collator = column === "name" ? new Intl.Collator("en", { numeric: true }) : null;
  const compare = (a: GameRecord, b: GameRecord): number => {
    if (column === "name") return collator?.compare(a.name, b.name) ?? 0;
    if (column === "difficulty")
      return DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty);
    return a[column] - b[column];
  };
  return requireRecords("records", records).toSorted(descending ? (a, b) => compare(b, a) : compare);
}
