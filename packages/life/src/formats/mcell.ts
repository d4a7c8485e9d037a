// Mirek Wójtowicz's MCell format, as Golly reads it: each line is a field, and the #L lines together are runs of cells.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { knownRule, LIFE } from "../rules/parse";
import { marksOf } from "../rules/spelling";
import { emptyNotes, linesOf, type Document, type Line } from "./document";
import { withoutTail } from "./rule-line";
import { RunReader } from "./runs";

/** The fields that we use. A value may follow its tag with no space between, unless the two would make a longer word. */
const FIELD = /^#(GOLLY|(?:RULE|GAME|BOARD|WRAP|L|D|N)(?![A-Za-z]+(?:[\s:=]|$)))\s?(.*)$/;
/** It may be a word such as #LINK. It is cells in a file that never has a space after #L. */
const LETTERS_AFTER_L = /^#L[A-Xa-j]+$/;

/** The beginning of the rule table that MCell has for HistoricalLife, which is Golly's LifeHistory. */
const HISTORICAL_LIFE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
/** A longer form of that table numbers some marks otherwise. These are their states in LifeHistory. */
const EXTENDED_MARKS: Readonly<Record<number, number | undefined>> = { 3: 5, 5: 3, 8: 4 };
/** Life itself as such a table. */
const LIFE_AS_TABLE = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";

type Fields = Map<string, { value: string; line: number }>;

export function readMcell(text: string): Document {
  const notes = emptyNotes();
  const fields: Fields = new Map();
  const hasSpaceAfterL = /^[^\S\n]*#L[ \t]/m.test(text);
  const cellLines: Line[] = [];
  let omitted: string | undefined;
  for (const line of linesOf(text)) {
    if (line.text && !line.text.startsWith("#"))
      throw new GameError("malformed", `expected a line that begins with "#", found ${describe(line.text)}`, {
        line: line.number,
      });
    const [, tag, value] = FIELD.exec(line.text) ?? [];
    if (tag === "L" || (!hasSpaceAfterL && LETTERS_AFTER_L.test(line.text))) cellLines.push(line);
    else if (tag === "D") notes.comments.push(value);
    else if (tag === "N") notes.name = value.trim() || undefined;
    else if (tag && !fields.has(tag)) fields.set(tag, { value: value.trim(), line: line.number });
    else if (!tag && /^#(?!MCell)\w/i.test(line.text)) omitted ??= `the line ${describe(line.text)}`;
  }

  const { rule, ruleLine } = ruleOf(fields);
  const reader = new RunReader(text, { firstPrefix: "a", translate: translationFor(rule, fields) });
  for (const { text: line, number, offset } of cellLines) {
    const end = offset + line.length;
    if (reader.read(offset + "#L".length, end) < end && !line.endsWith("!"))
      throw new GameError("malformed", `expected cells, found ${describe(line)}`, { line: number });
  }
  reader.requireNoCountLeft();

  const board = boardOf(fields);
  return {
    ...notes,
    rule: rule.includes(":") ? rule : rule + board,
    ruleLine,
    omitted,
    cells: reader.collector.finish(),
    floating: board ? "on a board" : "by bounds",
  };
}

function translationFor(rule: string, fields: Fields): (state: number) => number {
  if (fields.get("RULE")?.value.startsWith(`${HISTORICAL_LIFE},`))
    return (state) => EXTENDED_MARKS[state] ?? state;
  // MCell also saves the colors that it gives to live cells as states. As in Golly, those are state 1.
  const states = (marksOf(rule) ? undefined : knownRule(rule)?.states) ?? Infinity;
  return (state) => (state < states ? state : 1);
}

/** `#GOLLY` names a rule as Golly does, whatever the game. Of it and `#RULE`, the first counts. */
function ruleOf(fields: Fields): { rule: string; ruleLine?: number } {
  const game = fields.get("GAME");
  const golly = fields.get("GOLLY");
  const own = fields.get("RULE");
  if (golly && !(own && own.line < golly.line))
    return { rule: withoutTail(golly.value), ruleLine: golly.line };
  if (own?.value.startsWith(HISTORICAL_LIFE)) return { rule: "LifeHistory", ruleLine: own.line };
  if (own?.value === LIFE_AS_TABLE) return { rule: LIFE, ruleLine: own.line };
  if (game && !/^(Life|Generations|Larger than Life)$/i.test(game.value)) {
    throw new GameError(
      "unsupported",
      `the MCell game ${describe(game.value)} is not supported; Life, Generations and Larger than Life are`,
      { line: game.line },
    );
  }
  return { rule: own ? withoutTail(own.value) : LIFE, ruleLine: own?.line };
}

/** A board is a bounded grid. Returns its suffix for the rule. */
function boardOf(fields: Fields): string {
  const board = fields.get("BOARD");
  if (!board?.value) return "";
  // As in Golly, a board without a height is infinite that way.
  const [, width, height = "0"] = /^(\d+)(?:\s*x\s*(\d+))?$/i.exec(board.value) ?? [];
  if (!width)
    throw new GameError("malformed", `expected a board such as 300x200, found ${describe(board.value)}`, {
      line: board.line,
    });
  return `:${Number(fields.get("WRAP")?.value) ? "T" : "P"}${width},${height}`;
}
