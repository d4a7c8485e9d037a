// Run-length encoding: notes, a header, and runs such as `bo$2bo$3o!`. Source: Help/formats.html of Golly.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import type { Position } from "../space/bounds";
import type { Collector } from "./collector";
import {
  addTaggedNote,
  emptyNotes,
  formatBigInt,
  linesOf,
  noteLines,
  parseBigInt,
  placeOf,
  type Document,
  type Notes,
} from "./document";
import { writeRuleFile } from "./own-rule";
import { taggedRule, withoutTail } from "./rule-line";
import { RunReader, type RunFormat } from "./runs";
import { rleSymbol } from "./state-letters";
import { Output, writableBounds, writeRuns, type Subject } from "./writing";

export const RLE_HEADER = /^x\s*=/i;

export function readRle(text: string): Document {
  const notes = emptyNotes();
  let header: Pick<Document, "rule" | "ruleLine" | "generation" | "floating"> = { floating: "by bounds" };
  let position: Position | undefined;
  let start = text.length;
  for (const { text: line, number, offset } of linesOf(text)) {
    // In RLE, a capital R begins a position or a remark.
    const rule = line.startsWith("#r") ? taggedRule(line, "#r") : undefined;
    if (line.startsWith("#CXRLE")) {
      const [, x, y] = /\bPos\s*=\s*([^\s,]*)\s*,?\s*(\S*)/.exec(line) ?? [];
      const [, generation] = /\bGen\s*=\s*(\S*)/.exec(line) ?? [];
      if (x !== undefined) position = { x: parseBigInt(x, "Pos", number), y: parseBigInt(y, "Pos", number) };
      if (generation !== undefined)
        header = { ...header, generation: parseBigInt(generation, "Gen", number) };
    } else if (rule) {
      // As in Golly, the last rule before the cells counts, be it on this line or in the header.
      header = { ...header, rule, ruleLine: number };
    } else if (line.startsWith("#")) {
      addTaggedNote(notes, line);
    } else if (RLE_HEADER.test(line)) {
      header = { ...header, ...readHeader(line, number) };
    } else if (line) {
      start = offset;
      break;
    }
  }
  const size = typeof header.floating === "object" ? header.floating : undefined;
  const collector = readBody(text, start, size, notes);
  const cells = collector.finish(position);
  return {
    ...notes,
    ...header,
    ...(position && { floating: undefined }),
    cells,
  };
}

function readHeader(line: string, number: number): Pick<Document, "rule" | "ruleLine" | "floating"> {
  const [, width, height, rest] = /^x\s*=\s*(-?\d+)[\s,;]*y\s*=\s*(-?\d+)[\s,;]*(.*)$/i.exec(line) ?? [];
  const [, rule] = /\brule(?:\s*[=:]|\s)\s*(.*)$/i.exec(rest ?? "") ?? [];
  // Other programs add fields such as "h = 0". Anything else here would be cells or a rule that we would lose.
  if (rest === undefined || (rule === undefined && !/^(\w+\s*=\s*-?\d+[\s,]*)*$/.test(rest.slice(0, 200)))) {
    throw new GameError(
      "malformed",
      `expected a header like "x = 3, y = 3, rule = B3/S23", found ${describe(line)}`,
      { line: number },
    );
  }
  return {
    floating: { width: Number(width), height: Number(height) },
    ...(rule && { rule: withoutTail(rule), ruleLine: number }),
  };
}

function readBody(text: string, start: number, size: RunFormat["size"], notes: Notes): Collector {
  const reader = new RunReader(text, { firstPrefix: "p", size });
  let at = reader.read(start, text.length);
  while (text[at] === "#") {
    const end = text.indexOf("\n", at) + 1 || text.length;
    addTaggedNote(notes, text.slice(at, end).trimEnd());
    at = reader.read(end, text.length);
  }
  // The "!" is optional, so without it only the header can tell whether the file is whole.
  if (text[at] !== "!") {
    reader.requireNoCountLeft();
    if (size && reader.rows < size.height)
      throw new GameError(
        "malformed",
        `the file is cut short: it ends with no "!" after ${reader.rows} of the ${size.height} rows that its header gives`,
        { line: placeOf(text, text.trimEnd().length).line },
      );
  }
  for (const { text: line } of linesOf(text.slice(at + 1))) {
    if (line.startsWith("#")) addTaggedNote(notes, line);
    else if (line) notes.comments.push(line);
  }
  return reader.collector;
}

export function writeRle(subject: Subject): string {
  const { rule, generation, notes } = subject;
  const box = writableBounds(subject, "RLE") ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  const output = new Output("RLE");
  // Golly looks for this line only at the very top.
  if (box.x || box.y || generation || rule.topology) {
    const position = [box.x, box.y].map((coordinate) => formatBigInt(coordinate, "a position")).join();
    const age = generation ? ` Gen=${formatBigInt(generation, "the generation")}` : "";
    output.line(`#CXRLE Pos=${position}${age}`);
  }
  for (const line of noteLines(notes, ["#N ", "#O ", "#C "])) output.line(line);
  output.line(`x = ${box.width}, y = ${box.height}, rule = ${rule.name}`);

  const symbols = Array.from({ length: rule.states }, (_, state) => rleSymbol(state, rule.states));
  writeRuns(subject, box, symbols, "!", (line) => output.line(line));
  writeRuleFile(rule, rule.ownFile, "", output);
  return output.text;
}
