// Writes MCell's format, which mcell.ts reads.
import { GameError } from "@games/grid";
import type { Rule } from "../rules/model/rule";
import { noteLines } from "./document";
import { writeRuleFile } from "./own-rule";
import { stateSymbol } from "./state-letters";
import { Output, requireUnanchored, writableBounds, writeRuns, type Subject } from "./writing";

export function writeMcell(subject: Subject): string {
  const { rule, notes } = subject;
  const box = writableBounds(subject, "MCell");
  const board = boardLines(rule);
  requireUnanchored(subject, box, "MCell", "on a board");
  const output = new Output("MCell");
  // The format has no field for an author.
  const described = noteLines(notes, ["#N ", "#D Author: ", "#D "]);
  for (const line of ["#MCell 4.20", ...ruleLines(rule), ...board, ...described]) output.line(line);
  const symbols = Array.from({ length: rule.states }, (_, state) => stateSymbol(state, "a"));
  if (box) writeRuns(subject, box, symbols, "", (line) => output.line(`#L ${line}`));
  writeRuleFile(rule, rule.ownFile, "#|", output);
  return output.text;
}

/** In MCell's own terms where it has them, and else as Golly names the rule. */
function ruleLines({ transition: { name, kind }, ownFile }: Rule): string[] {
  // A rule's file is found by that very spelling.
  if (ownFile !== undefined) return [`#GOLLY ${name}`];
  const [, birth, survival] = /^B(\d*)\/S(\d*)$/.exec(name) ?? [];
  if (birth !== undefined) return ["#GAME Life", `#RULE ${survival}/${birth}`];
  if (/^\d*\/\d*\/\d+$/.test(name)) return ["#GAME Generations", `#RULE ${name}`];
  return kind === "range" && /,M.*,N[MNC]$/.test(name)
    ? ["#GAME Larger than Life", `#RULE ${name}`]
    : [`#GOLLY ${name}`];
}

function boardLines({ name, topology }: Rule): string[] {
  if (!topology) return [];
  const [, kind, width, height] = /:([PT])([1-9]\d*),([1-9]\d*)$/.exec(name) ?? [];
  if (!kind)
    throw new GameError("unsupported", `MCell has no board for the grid of ${name}; write it as RLE (.rle)`);
  return [`#BOARD ${width}x${height}`, `#WRAP ${kind === "T" ? 1 : 0}`];
}
