import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal";
import { Collector } from "./collector";
import {
  addTaggedNote,
  emptyNotes,
  linesOf,
  MAX_FILE_BYTES,
  noteLines,
  type Document,
  type Line,
} from "./document";
import { eachRun, Output, tooLarge, writableBounds, type Subject } from "./writing";

export const PICTURE_ROW = /^[.oOxX*\s]+$/;

/** Reads a row of "." and "O" or "*". Spaces between cells are passed over. */
export function readPictureRow(
  collector: Collector,
  { text, number, indent }: Line,
  left: number,
  y: number,
): void {
  for (let i = 0, x = left; i < text.length; i++) {
    if (text[i] === ".") x++;
    else if ("O*oXx".includes(text[i])) collector.addRun(x++, y, 1, 1);
    else if (text[i].trim())
      throw new GameError("malformed", `expected "." or "O", found ${describe(text[i])}`, {
        line: number,
        column: indent + i + 1,
      });
  }
}

export function readPlaintext(text: string): Document {
  const notes = emptyNotes();
  const collector = new Collector(text.length);
  let rule: Pick<Document, "rule" | "ruleLine"> = {};
  let y = 0;
  for (const line of linesOf(text)) {
    const [, field, value] = /^!\s*(Name|Author|Rule):\s*(.+)$/.exec(line.text) ?? [];
    if (field === "Name" && notes.name === undefined) notes.name = value;
    else if (field === "Author" && notes.author === undefined) notes.author = value;
    else if (field === "Rule" && !rule.rule && !/\s/.test(value))
      rule = { rule: value, ruleLine: line.number };
    else if (line.text.startsWith("!")) notes.comments.push(line.text.replace(/^! ?/, ""));
    else if (line.text.startsWith("#")) addTaggedNote(notes, line.text);
    else if (line.text || y) readPictureRow(collector, line, 0, y++);
  }
  return { ...notes, ...rule, cells: collector.finish(), floating: "by bounds" };
}

export function writePlaintext(subject: Subject): string {
  const { rule, notes } = subject;
  if (rule.states > 2)
    throw new GameError(
      "unsupported",
      `plaintext has two states, and rule ${rule.name} has ${rule.states}; write it as RLE`,
    );
  if (rule.tables.length > 1 && subject.generation % 2n) {
    throw new GameError(
      "unsupported",
      `under rule ${rule.name} an odd generation is inverted, which plaintext cannot say; write it as RLE`,
    );
  }
  const box = writableBounds(subject, "plaintext");
  if (box && box.width * box.height > MAX_FILE_BYTES) throw tooLarge("plaintext");
  const output = new Output("plaintext");
  const lines = noteLines(notes, ["!Name: ", "!Author: ", "!"]);
  // The rule goes before the comments, so that none of them can be taken for it.
  const hasRule = rule.name !== "B3/S23" || lines.some((line) => /^!\s*Rule:/.test(line));
  if (hasRule)
    lines.splice(Number(Boolean(notes.name)) + Number(Boolean(notes.author)), 0, `!Rule: ${rule.name}`);
  for (const line of lines) output.line(line);
  if (!box) return `${lines.length ? output.text : ""}.\n`;

  let [row, lastY] = ["", 0];
  const endRow = (): void => output.line(row.padEnd(Number(box.width), "."));
  eachRun(subject, box, (x, y, length) => {
    for (; lastY < y; lastY++, row = "") endRow();
    row = row.padEnd(x, ".") + "O".repeat(length);
  });
  endRow();
  return output.text;
}
