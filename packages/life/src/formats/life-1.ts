import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal";
import { Collector } from "./collector";
import { addTaggedNote, emptyNotes, linesOf, MAX_EXTENT, type Document } from "./document";
import { readPictureRow } from "./plaintext";

export const COORDINATES = /^([+-]?\d+)[\s,;]+([+-]?\d+)$/;

/** Life 1.05 (blocks of rows, each after a `#P x y`) and Life 1.06 (a cell a line). */
export function readLife1(text: string, version: "1.05" | "1.06"): Document {
  const notes = emptyNotes();
  const collector = new Collector(text.length);
  let rule: Pick<Document, "rule" | "ruleLine"> = {};
  let [left, y] = [0, 0];
  for (const line of linesOf(text)) {
    if (!line.text || /^#(Life|N$)/i.test(line.text)) continue;
    if (/^#P(\s|$)/.test(line.text)) [left, y] = readPoint(line.text.slice(2).trim() || "0 0", line.number);
    else if (/^#R\s/.test(line.text)) rule = { rule: line.text.slice(2).trim(), ruleLine: line.number };
    else if (line.text.startsWith("#")) addTaggedNote(notes, line.text);
    else if (version === "1.06") collector.addRun(...readPoint(line.text, line.number), 1, 1);
    else readPictureRow(collector, line, left, y++);
  }
  return { ...notes, ...rule, cells: collector.finish() };
}

function readPoint(text: string, line: number): [x: number, y: number] {
  const [x, y] = COORDINATES.exec(text)?.slice(1).map(Number) ?? [];
  if (x === undefined)
    throw new GameError("malformed", `expected two whole numbers, found ${describe(text)}`, { line });
  if (Math.max(Math.abs(x), Math.abs(y)) > MAX_EXTENT / 2)
    throw new GameError("limit", `a coordinate is at most ${MAX_EXTENT / 2} from 0`, { line });
  return [x, y];
}
