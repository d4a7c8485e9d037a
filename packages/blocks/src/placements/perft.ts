import type { Grid } from "@games/grid";
import { requireInteger } from "@games/grid/internal";
import { requireQueue } from "../falling/options";
import type { Piece } from "../falling/pieces";
import type { Ruleset } from "../falling/ruleset";
import type { RulesetName } from "../falling/rulesets";
import { generatorFor } from "./generator";
import { columnOf, rowOf } from "./geometry";
import { boardOf, wellAround } from "./placements";

/** A deeper count could pass 2^53, and would take years. */
const MAX_DEPTH = 10;

/** The number of ways to place the pieces of a queue in order, without hold, clearing lines on the way. */
export function perft(stack: Grid, queue: string | readonly Piece[], rules?: RulesetName | Ruleset): number {
  const well = wellAround(stack, rules);
  const generators = requireQueue(queue).map((piece) => generatorFor(well.rules, piece));
  const last = requireInteger("a queue's length", generators.length, 0, MAX_DEPTH) - 1;
  const boards = generators.map(() => boardOf(well));
  const countFrom = (depth: number): number => {
    const generator = generators[depth];
    const board = boards[depth];
    if (depth === last) return generator.count(board);
    let count = 0;
    for (const spot of generator.list(board)) {
      boards[depth + 1].setPlaced(board, generator.shapeAt(spot), columnOf(spot), rowOf(spot));
      count += countFrom(depth + 1);
    }
    return count;
  };
  return last < 0 ? 1 : countFrom(0);
}
