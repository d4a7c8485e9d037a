import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Of a file of reference answers. CONTRIBUTING.md describes them. */
export function referencePath(path: string) {
  const folder = process.env.GAMES_REFERENCE;
  if (!folder) throw new Error("set GAMES_REFERENCE to the folder of reference answers");
  return join(folder, path);
}

export function referenceLines(path: string) {
  return readFileSync(referencePath(path), "utf8").trim().split("\n");
}

export function referenceRecords<Record>(path: string) {
  return referenceLines(path).map((line) => JSON.parse(line) as Record);
}
