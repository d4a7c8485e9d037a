import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The lines of a file of reference answers. CONTRIBUTING.md describes them. */
export function referenceLines(path: string) {
  const folder = process.env.GAMES_REFERENCE;
  if (!folder) throw new Error("set GAMES_REFERENCE to the folder of reference answers");
  return readFileSync(join(folder, path), "utf8").trim().split("\n");
}

export function referenceRecords<Record>(path: string) {
  return referenceLines(path).map((line) => JSON.parse(line) as Record);
}
