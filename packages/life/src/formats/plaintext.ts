// Plaintext (`.cells`): comments that begin with "!", and then a picture.
import { GameError } from "@games/grid";
import { LIFE } from "../rules/parse";
import type { Bounds } from "../space/bounds";
import { Collector } from "./collector";
import { addTaggedNote, emptyNotes, linesOf, MAX_FILE_BYTES, noteLines, type Document } from "./document";
import { writeRuleFile } from "./own-rule";
import { hasDots, isDrawnWithHashes, readPictureRow } from "./picture";
import { ruleMeantBy, taggedRule } from "./rule-line";
import { eachRun, Output, requireUnanchored, tooLarge, writableBounds, type Subject } from "./writing";

/** A comment that says something of the pattern. Only the first of each kind counts. */
const FIELD = /^!\s*(Name|Author|Rule):\s*(.*)$/;
const NOTE_TAGS = ["!Name: ", "!Author: ", "!"] as const;

export function readPlaintext(text: string): Document {
  const notes = emptyNotes();
  const collector = new Collector();
  const drawsWithHashes = isDrawnWithHashes(text);
  const style = {
    hasDots: drawsWithHashes || hasDots(text),
    allowsCounts: /^\s*!/.test(text),
    drawsWithHashes,
  };
  const fields = new Map<string, string>();
  let header: Pick<Document, "rule" | "ruleLine"> = {};
  let y = 0;
  for (const line of linesOf(text)) {
    const rule = header.rule ? undefined : ruleOf(line.text);
    const [, field, value] = FIELD.exec(line.text) ?? [];
    const isNewNote = (field === "Name" || field === "Author") && !fields.has(field);
    if (rule) header = { rule, ruleLine: line.number };
    else if (isNewNote) fields.set(field, value);
    else if (line.text.startsWith("!")) notes.comments.push(line.text.replace(/^! ?/, ""));
    else if (line.text.startsWith("#") && !drawsWithHashes) addTaggedNote(notes, line.text);
    else if (line.text || y) readPictureRow(collector, line, { left: 0, y: y++ }, style);
  }
  return {
    ...header,
    name: fields.get("Name") || notes.name,
    author: fields.get("Author") || notes.author,
    comments: notes.comments,
    cells: collector.finish(),
    floating: "by bounds",
  };
}

/** One word after `!Rule:` is the rule. Several may as well be a remark about it. */
function ruleOf(line: string): string | undefined {
  const [, field, value] = FIELD.exec(line) ?? [];
  if (field !== "Rule" || !value) return taggedRule(line);
  return /\s/.test(value) ? ruleMeantBy(value) : value;
}

/** The fields go before the comments. One that has no value is written all the same if a comment could be taken for it. */
function headerLines({ notes, rule }: Subject): string[] {
  const fields = noteLines({ name: notes.name, author: notes.author, comments: [] }, NOTE_TAGS);
  // A reader drops one space after the "!".
  const comments = noteLines({ ...emptyNotes(), comments: notes.comments }, NOTE_TAGS).map((line) =>
    line.replace(/^! /, "!  "),
  );
  for (const field of ["Name", "Author"]) {
    const hasField = (line: string): boolean => FIELD.exec(line)?.[1] === field;
    if (comments.some(hasField) && !fields.some(hasField)) fields.push(`!${field}:`);
  }
  if (rule.name !== LIFE || rule.ownFile || comments.some(ruleOf)) fields.push(`!Rule: ${rule.name}`);
  return [...fields, ...comments];
}

export function writePlaintext(subject: Subject): string {
  const { rule } = subject;
  if (rule.states > 2)
    throw new GameError(
      "unsupported",
      `plaintext has two states, and rule ${rule.name} has ${rule.states}; write it as RLE${rule.unmarked ? ", or open it with keepMarks false, or --no-keep-marks" : ""}`,
    );
  const box = writableBounds(subject, "plaintext");
  requireUnanchored(subject, box, "plaintext", "by bounds");
  if (box && box.width * box.height > MAX_FILE_BYTES) throw tooLarge("plaintext");
  const output = new Output("plaintext");
  for (const line of headerLines(subject)) output.line(line);
  if (box) writeRows(subject, box, output);
  else output.line(".");
  writeRuleFile(rule, rule.ownFile, "!|", output);
  return output.text;
}

function writeRows(subject: Subject, box: Bounds, output: Output): void {
  let row = "";
  let lastY = 0;
  const endRow = (): void => {
    output.line(row.padEnd(Number(box.width), "."));
    row = "";
    lastY++;
  };
  eachRun(subject, box, (x, y, length) => {
    while (lastY < y) endRow();
    row = row.padEnd(x, ".") + "O".repeat(length);
  });
  endRow();
}
