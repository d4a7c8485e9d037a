import type { GridData } from "@games/grid";
import { requireInteger } from "@games/grid/internal/arguments";
import { requireQueue, type Piece } from "../rules/pieces";
import type { Ruleset } from "../rules/ruleset";
import type { RulesetName } from "../rules/rulesets";
import { generatorFor, PlacementGenerator } from "./generator";
import { boardOf, wellAround } from "./placements";

/** A deeper count could pass 2^53, and would take years. */
const MAX_DEPTH = 10;

/**
 * The number of ways to place the pieces of a queue in order, without hold, clearing lines on the way. The rules are
 * `guideline` by default, and the queue has up to 10 pieces.
 */
export function perft(
  stack: GridData,
  queue: string | readonly Piece[],
  rules?: RulesetName | Ruleset,
): number {
  const well = wellAround(stack, rules);
  const generators = requireQueue(queue).map((piece) => generatorFor(well.rules, piece));
  requireInteger("a queue's length", generators.length, 0, MAX_DEPTH);
  return generators.length ? PlacementGenerator.perft(boardOf(well), generators) : 1;
}
