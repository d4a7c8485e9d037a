// Under a History or Super rule the odd states are alive, and the others only mark cells. What a pattern is does not depend
// on its marks, so analysis looks at a copy without them.
import { BOUNDARY } from "../rules/marks";
import { onGrid } from "../rules/model/rule";
import { hasState, oddCellsOf } from "../tree/cells";
import { Pattern } from "./pattern";

/** The live cells under the plain rule, or the pattern itself if its rule has no marks. */
export function livePart(pattern: Pattern): Pattern {
  const { unmarked, topology } = pattern.rule;
  if (!unmarked) return pattern;
  const { cells, generation } = pattern.moment();
  const moment = { rule: onGrid(unmarked, topology), cells: oddCellsOf(cells), generation };
  return new Pattern(moment, pattern.maxBytes, "auto", pattern.universe.threads);
}

/** As `livePart`, for work that steps the copy. Boundary cells kill their neighbors, so a pattern with any keeps its marks. */
export function steppableLivePart(pattern: Pattern): Pattern {
  return pattern.rule.unmarked && hasState(pattern.moment().cells, BOUNDARY) ? pattern : livePart(pattern);
}
