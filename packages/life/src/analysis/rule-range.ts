// The isotropic rules under which a pattern goes the same way. Each arrangement of cells that occurs in it must keep its result,
// and all others are free: the least rule has none of those, and the greatest has all.
import { GameError } from "@games/grid";
import { countBits } from "@games/grid/internal/bits";
import type { Pattern } from "../pattern/pattern";
import { spellRule } from "../rules/families/counting";
import type { Conditions } from "../rules/model/conditions";
import { letterOf, lettersFor } from "../rules/model/hensel";
import { CENTER, HEXAGONAL, MOORE } from "../rules/model/neighborhood";
import { isLifeLike, tilingOf, type LifeLikeRule, type Rule } from "../rules/model/rule";
import { placeOf } from "../space/places";
import { orientationsOf } from "../space/tilings";
import { symmetriesOf } from "./orientations";
import { generationsOf } from "./periods";
import { arrangementsAround } from "./phases";

export interface RuleRange {
  /** It has only the births and survivals that the pattern needs. */
  readonly min: string;
  /** It has all that do not disturb the pattern. */
  readonly max: string;
}

export function hasRuleRange(rule: Rule): rule is LifeLikeRule {
  const isOnPlane = isLifeLike(rule) && !rule.topology && !rule.transition.isInverted;
  return isOnPlane && symmetriesOf(rule).length === orientationsOf(tilingOf(rule)).length;
}

export function requireRuleRange(rule: Rule): LifeLikeRule {
  if (hasRuleRange(rule)) return rule;
  if (rule.unmarked)
    throw new GameError("unsupported", "a pattern with boundary cells has no range of rules");
  throw new GameError(
    "unsupported",
    `a range of rules is for isotropic rules of range 1 without B0, on the open plane; found ${rule.name}`,
  );
}

export function ruleRangeOf(pattern: Pattern, generations: number): RuleRange {
  const rule = requireRuleRange(pattern.rule);
  const neighborhood = tilingOf(rule) === "hexagons" ? HEXAGONAL : MOORE;
  // The empty plane occurs around every pattern.
  const occurring = new Set([0]);
  for (const spots of generations ? generationsOf(pattern, generations - 1) : []) {
    const placesOf = (isAlive: boolean): number[] =>
      spots.filter(([, , state]) => (state === 1) === isAlive).map(([x, y]) => placeOf(x, y));
    const dying = new Set(placesOf(false));
    for (const [place, cells] of arrangementsAround(placesOf(true)))
      if (!dying.has(place)) occurring.add(cells & (neighborhood | CENTER));
  }

  // By whether the cell is alive, the number of its neighbors, and their letter.
  const results = new Map<string, boolean>();
  for (const cells of occurring) {
    const neighbors = cells & ~CENTER;
    results.set(
      `${cells & CENTER} ${countBits(neighbors)}${letterOf(neighbors, neighborhood)}`,
      rule.transition.tables[0][cells] === 1,
    );
  }
  const conditionsFor = (center: number, ifFree: boolean): Conditions =>
    Array.from({ length: countBits(neighborhood) + 1 }, (_, count) => {
      const isMet = (letter: string): boolean => results.get(`${center} ${count}${letter}`) ?? ifFree;
      const letters = [...lettersFor(count, neighborhood)];
      const met = letters.filter(isMet);
      if (!letters.length) return isMet("");
      return met.length === letters.length || (met.length > 0 && new Set(met));
    });
  const [min, max] = [false, true].map((ifFree) =>
    spellRule(conditionsFor(0, ifFree), conditionsFor(CENTER, ifFree), rule.states, neighborhood),
  );
  return { min, max };
}
