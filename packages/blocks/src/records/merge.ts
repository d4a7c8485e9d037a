import { requireArray } from "@games/grid/internal";
import type { GameRecord } from "./record";
import { RECORD_COLUMNS } from "./sort";

/** Those of `incoming` that `known` lacks, so that importing a file twice adds nothing. Equal records are counted, not merged. */
export function missingRecords(known: readonly GameRecord[], incoming: readonly GameRecord[]): GameRecord[] {
  const counts = new Map<string, number>();
  const count = (record: GameRecord, change: number): number => {
    const key = JSON.stringify([record.game, ...RECORD_COLUMNS.map((column) => record[column])]);
    const total = (counts.get(key) ?? 0) + change;
    counts.set(key, total);
    return total;
  };
  for (const record of requireArray("known", known)) count(record, 1);
  return requireArray("incoming", incoming).filter((record) => count(record, -1) < 0);
}
