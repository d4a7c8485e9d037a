// From a document to a pattern: its rule is read, its cells are checked against that, and on a bounded grid they are placed.
import { GameError } from "@games/grid";
import type { Engine } from "../engines/choices";
import type { Document } from "../formats/document";
import { placeOnGrid } from "../formats/placing";
import { BOUNDARY } from "../rules/marks";
import { onGrid, type Rule } from "../rules/model/rule";
import { LIFE, parseRule, type RuleOptions } from "../rules/parse";
import type { RuleSources } from "../rules/search";
import { marksOf } from "../rules/spelling";
import { areAllBelow, hasState, highestState, loadCells, oddCellsOf, type Cells } from "../tree/cells";
import { movedBy } from "../tree/edit";
import { bounds } from "../tree/measure";
import { Pattern } from "./pattern";

export interface Opening {
  /** In place of the document's. */
  readonly rule?: string;
  readonly keepMarks: boolean;
  /** Where a rule is looked for, after the document itself. */
  readonly sources: RuleSources;
  readonly generation: bigint;
  readonly maxBytes: number;
  readonly engine: Engine;
  readonly threads: number;
}

/** The pattern, and its cells as they were opened. */
export function openDocument(document: Document, opening: Opening): { pattern: Pattern; cells: Cells } {
  const { rule: override, sources, generation, maxBytes, engine, threads } = opening;
  const { ruleSources } = document;
  const options = {
    // Boundary cells change what happens, so their marks cannot be dropped.
    keepMarks: opening.keepMarks || (isMarked(document, override) && hasState(document.cells, BOUNDARY)),
    carried: typeof document.rule === "object" ? document.rule : undefined,
    sources: ruleSources ? { ...sources, first: [...ruleSources, ...sources.first] } : sources,
  };
  const rule = override === undefined ? ruleOf(document, options) : parseRule(override, options);
  const cells = cellsFor(rule, document, override);
  const pattern = new Pattern({ rule, cells, generation }, maxBytes, engine, threads);
  const box = rule.topology && pattern.bounds();
  if (!rule.topology || !box) return { pattern, cells };

  const corner = placeOnGrid(rule.topology, box, document.floating, override !== undefined);
  const dx = corner.x - box.x;
  const dy = corner.y - box.y;
  pattern.edit((_, tree) => movedBy(tree, dx, dy));
  return { pattern, cells: movedBy(cells, dx, dy) };
}

/** A document's cells, as they would be if it were opened under the rule of this pattern. */
export function placedCells({ rule, universe }: Pattern, document: Document): Cells {
  const cells = cellsFor(rule, document);
  const box = rule.topology && universe.read((store) => bounds(store, loadCells(store, cells)));
  if (!rule.topology || !box) return cells;
  const corner = placeOnGrid(rule.topology, box, document.floating, false);
  return movedBy(cells, corner.x - box.x, corner.y - box.y);
}

function ruleOf({ rule = LIFE, ruleLine }: Document, options: RuleOptions): Rule {
  if (typeof rule !== "string")
    return rule.unmarked && !options.keepMarks ? onGrid(rule.unmarked, rule.topology) : rule;
  try {
    return parseRule(rule, options);
  } catch (error) {
    // A fault in a rule's file has a line of its own.
    if (!(error instanceof GameError) || error.line !== undefined) throw error;
    throw new GameError(error.code, error.message, { line: ruleLine, subject: error.subject });
  }
}

/** The document's cells, if the rule has states for them all. `override` is the text of that rule, if the caller gave it. */
export function cellsFor(rule: Rule, document: Document, override?: string): Cells {
  const { cells } = document;
  if (isMarked(document, override) && rule.transition.kind !== "states") return withoutMarkedStates(cells);
  if (areAllBelow(cells, rule.states)) return cells;
  throw new GameError(
    "malformed",
    `the pattern has a cell in state ${highestState(cells)}, but rule ${rule.name} has states 0 to ${rule.states - 1}`,
  );
}

/** Whether the document's states are to be read as those of a History or Super rule. */
function isMarked({ rule }: Document, override?: string): boolean {
  const names = [typeof rule === "object" ? rule.name : rule, override];
  return names.some((name) => typeof name === "string" && marksOf(name));
}

function withoutMarkedStates(cells: Cells): Cells {
  if (hasState(cells, BOUNDARY))
    throw new GameError(
      "unsupported",
      "this History or Super pattern has boundary cells (state 6), so it does not behave as under its plain rule",
    );
  return oddCellsOf(cells);
}
