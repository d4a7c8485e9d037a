import { toWechsler } from "../formats/apgcode";
import { SYMMETRIES, transformNeighborhood, transformPoint } from "../rules/neighborhood";
import type { Rule } from "../rules/rule";
import { atOrigin, type Spot } from "./spots";

const known = new WeakMap<Rule, number[]>();

/** The turns and flips under which the rule is the same. */
function symmetriesOf(rule: Rule): number[] {
  const [table] = rule.tables;
  const symmetries =
    known.get(rule) ??
    SYMMETRIES.filter((symmetry) =>
      table.every((next, cells) => table[transformNeighborhood(symmetry, cells)] === next),
    );
  known.set(rule, symmetries);
  return symmetries;
}

/** Of the codes for all phases and orientations, the shortest, and of those the first in ASCII order. */
export function canonicalCode(rule: Rule, phases: readonly (readonly Spot[])[]): string {
  return phases
    .flatMap((spots) =>
      symmetriesOf(rule).map((symmetry) =>
        toWechsler(atOrigin(spots.map(([x, y]): Spot => [...transformPoint(symmetry, x, y, 1, 1), 1])).spots),
      ),
    )
    .reduce((best, code) => ((code.length - best.length || (code < best ? -1 : 1)) < 0 ? code : best));
}
