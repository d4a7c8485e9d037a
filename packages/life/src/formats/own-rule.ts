// A pattern's file may end with the file of its rule, from a line "@RULE name" on. Golly passes over that only after the
// "!" of RLE. So in the other formats each of its lines is made a comment, by the format's mark and a "|".
import { decodeText, splitLines } from "@games/grid/internal/text";
import { headingOfBare } from "../rules/files/rule-file";
import type { Rule } from "../rules/model/rule";
import { printableWithTabs } from "./document";
import type { Output } from "./writing";

export const RULE_START = "\n@RULE ";

export type Quoting = "" | "#|" | "!|";
const QUOTED = /^[#!]\|/;

/** Writes nothing without a file. A reader finds it by the name on its first line, so that is the rule's own. */
export function writeRuleFile(
  { transition }: Rule,
  file: Rule["file"],
  quoting: Quoting,
  output: Output,
): void {
  if (file === undefined) return;
  const text = typeof file === "string" ? file : decodeText(file);
  const heading = headingOfBare(text);
  const sections = heading
    ? `${heading}\n${text}`
    : text.slice(Math.max(0, text.search(/^@/m))).replace(/^@RULE.*\r?\n?/, "");
  for (const line of [`@RULE ${transition.name}`, ...splitLines(sections.trimEnd())])
    output.line(quoting + printableWithTabs(line));
}

/** The same text, with a rule file at its end no longer in comments. */
export function withRuleUnquoted(text: string): string {
  let start = text.trimEnd().length;
  while (start > 0) {
    const before = text.lastIndexOf("\n", start - 1);
    if (before < 0 || !QUOTED.test(text.slice(before + 1, before + 3))) break;
    start = before;
  }
  const rest = text.slice(start).replace(/\n[#!]\|/g, "\n");
  return rest.startsWith(RULE_START) ? text.slice(0, start) + rest : text;
}
