// A stored census may be of an earlier edition, in which some searches had other soups or other codes. Edition 2:
//
// - transposes the soups of the symmetry C2_2, as Catagolue does
// - gives an object of a hexagonal rule one code in all its twelve orientations
// - gives `ov_` to an object that is too large to spell
// - gives `zz_` to a soup that explodes, and `yl` to one that grows fast but steadily. Both were unsettled before
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { MAX_SPELLED_LENGTH } from "../analysis/apgcode";
import { HEXAGONAL } from "../rules/model/neighborhood";
import { isLifeLike } from "../rules/model/rule";
import { knownRule, LIFE } from "../rules/parse";
import { looksForGrowth } from "./hard-soup";
import { isTransposed } from "./hash-soup";
import type { Census, CensusSearch } from "./result";
import { EDITION } from "./soup";

export function editionOf({ edition = 1 }: CensusSearch): number {
  if (edition === 1 || edition === EDITION) return edition;
  throw new GameError(
    "unsupported",
    `expected a census of edition 1 or ${EDITION}, found ${describe(edition)}`,
  );
}

/** Throws unless today's edition would have counted these soups as the census has. */
export function requireCurrent(census: Census, search: CensusSearch): void {
  const change = editionOf(search) < EDITION && changeTo(census, search);
  if (change)
    throw new GameError(
      "invalid-argument",
      `a census of release 0.2.0 cannot be joined with newer soups, since ${change}; search its seeds again`,
    );
}

function changeTo({ objects, unsettled }: Census, search: CensusSearch): string | null {
  const rule = knownRule(search.rule);
  if (search.root !== undefined && isTransposed(search.root, search.symmetry))
    return "its C2_2 soups are not Catagolue's";
  if (rule && isLifeLike(rule) && rule.transition.neighborhood === HEXAGONAL)
    return "the codes of hexagonal objects have changed";
  if (objects.some(({ apgcode }) => apgcode.length - apgcode.indexOf("_") - 1 > MAX_SPELLED_LENGTH))
    return "its largest objects now get ov_ codes";
  // No soup of Life is known to explode, and a short run looks for no growth.
  const mayHaveGrown = search.rule !== LIFE || looksForGrowth(search);
  return unsettled.length && mayHaveGrown ? "its unsettled soups may now get zz_ or yl codes" : null;
}
