// Names the objects in a cluster: cells that lie close together, and apart from all others.
import { apgcodeOf } from "../analysis/apgcode";
import { Lineage } from "../analysis/lineage";
import { cycleOf, isShifted, type Cycle, type Phase } from "../analysis/phases";
import { bitOfPlace, Place } from "../rules/model/neighborhood";
import type { LifeLikeRule } from "../rules/model/rule";
import { placeOf, spotAt, WITHIN_TWO } from "../space/places";
import { strictParts } from "./pseudo";

const OPPOSITE_CORNERS = [
  [Place.northwest, Place.southeast],
  [Place.northeast, Place.southwest],
];
const CORNER_OFFSETS = [placeOf(-2, -2), placeOf(2, -2), placeOf(-2, 2), placeOf(2, 2)];

/** Whether two cells that lie two apart on a diagonal can have a say in a birth between them. In Life they cannot. */
export function linksCorners({ transition }: LifeLikeRule): boolean {
  const [table] = transition.tables;
  return OPPOSITE_CORNERS.some((corners) => {
    const [first, second] = corners.map(bitOfPlace);
    return table[first] || table[second] || table[first | second];
  });
}

/** From a cell to each that is in its cluster. */
export function clusterLinks(rule: LifeLikeRule): readonly number[] {
  return linksCorners(rule) ? WITHIN_TWO : WITHIN_TWO.filter((offset) => !CORNER_OFFSETS.includes(offset));
}

/** The apgcode of each object, or null if the cluster does not recur within `maxPeriod`. The rule has no B0. */
export function codesOfCluster(
  rule: LifeLikeRule,
  places: readonly number[],
  maxPeriod: number,
): string[] | null {
  const [table] = rule.transition.tables;
  const cycle = cycleOf(table, places, maxPeriod);
  if (!cycle) return null;
  if (cycle.shift) return codesOfShips(rule, cycle);
  return strictParts(rule, cycle.phases).map((phases) => codeOfOscillator(rule, phases));
}

/** Spaceships that fly side by side are told apart by their lineage. */
function codesOfShips(rule: LifeLikeRule, { phases }: Cycle): string[] | null {
  const [table] = rule.transition.tables;
  // A spark belongs to the ship that makes it, which shows only once it has been made again.
  const watch = 2 * phases.length;
  const lineage = new Lineage(rule, 0, phases[0].map(spotAt));
  while (lineage.generations < watch) lineage.step();
  const codes: string[] = [];
  for (const family of lineage.families().values()) {
    const places = family.map(([x, y]) => placeOf(x, y));
    const ship = cycleOf(table, places, phases.length);
    if (!ship) return null;
    codes.push(codeOf(rule, `q${ship.phases.length}`, ship.phases));
  }
  return codes;
}

/** The phases may be those of several of its periods. */
function codeOfOscillator(rule: LifeLikeRule, phases: readonly Phase[]): string {
  const [first] = phases;
  const again = phases.findIndex((phase, index) => index > 0 && isShifted(first, phase, 0));
  const period = again < 0 ? phases.length : again;
  const kind = period === 1 ? `s${first.length}` : `p${period}`;
  return codeOf(rule, kind, phases.slice(0, period));
}

function codeOf(rule: LifeLikeRule, kind: string, phases: readonly Phase[]): string {
  const spots = phases.map((phase) => phase.map(spotAt));
  return apgcodeOf(rule, kind, spots);
}
