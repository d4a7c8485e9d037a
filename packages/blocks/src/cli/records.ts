import { access } from "node:fs/promises";
import { fileError } from "@games/grid/internal/files";
import { printable, toTable } from "@games/grid/terminal";
import { defaultRecordsPath, loadRecords } from "../node/records";
import type { GameRecord } from "../records/record";
import { chooseOrder, RECORD_COLUMNS, sortRecords, type RecordColumn } from "../records/sort";

export interface RecordsFlags {
  readonly game?: string;
  readonly sort: RecordColumn;
  readonly reverse?: boolean;
  readonly encoding?: string;
  readonly json?: boolean;
}

export async function records(
  path: string | undefined,
  { game, sort, reverse, encoding, json }: RecordsFlags,
): Promise<void> {
  if (path) await access(path).catch((cause) => Promise.reject(fileError("read", path, cause)));
  const { records: all, problems } = await loadRecords(path, { encoding });
  const order = chooseOrder(sort, reverse ? chooseOrder(sort) : undefined);
  const sorted = sortRecords(
    all.filter((record) => !game || record.game === game),
    order,
  );
  for (const { message } of problems) console.error(`warning: ${printable(message)}`);
  if (problems.length && !all.length) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(sorted));
  const byGame = new Map<string, GameRecord[]>(sorted.map((record) => [record.game, []]));
  for (const record of sorted) byGame.get(record.game)?.push(record);
  const tables = [...byGame.keys()].sort().map((id) => {
    const rows = (byGame.get(id) ?? []).map((record) => RECORD_COLUMNS.map((column) => record[column]));
    return `${id}\n${toTable([RECORD_COLUMNS, ...rows])}`;
  });
  console.log(
    tables.join("\n\n") ||
      printable(`No records${game ? ` of ${game}` : ""} in ${path ?? defaultRecordsPath()}`),
  );
}
