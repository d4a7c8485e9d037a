// Counts a soup that the kernel has given up: one that grows, spreads far, or leaves something slow or large.
import type { Grid } from "@games/grid";
import { leastCommonMultiple } from "../analysis/divisors";
import { runToLinearGrowth, type LinearGrowth } from "../analysis/linear-growth";
import { LONGEST_MAX_PERIOD, separate } from "../analysis/objects";
import { cellsAt, type Orbit } from "../analysis/orbit";
import { runToOrbits } from "../analysis/stabilize";
import { cellsOfGrid } from "../formats/collector";
import { DEFAULT_MEMORY_BYTES, Pattern } from "../pattern/pattern";
import { isLifeLike, phaseCount, type LifeLikeRule, type Rule } from "../rules/model/rule";
import { linkedGroups, placeOf, spotAt } from "../space/places";
import { cellsOfSpots } from "../tree/cells";
import { clusterLinks, codesOfCluster } from "./cluster";
import { splitOffGrowers } from "./growers";
import { PopulationWatch } from "./population-watch";
import type { CensusSearch } from "./result";

type Budget = Pick<CensusSearch, "maxGenerations" | "maxPeriod">;

/** Growth is first looked for at this age, and then at twice the age each time. Most soups have settled long before. */
const FIRST_LOOK = 8192;
/** For the code of one thing that grows. It allows for the longest period that apgsearch looks for. */
const GROWTH_BUDGET = { maxGenerations: 4 * 4100, maxCellSteps: 2 ** 27, maxNewCells: 2 ** 16 };
const MAX_COMMON_PERIOD = 2 ** 24;

/**
 * The apgcode of each object that the soup leaves, or one `zz_` code if it grows, but not steadily. Null if it is seen to do
 * neither within the budget.
 */
export function codesOfHardSoup(rule: Rule, soup: Grid, budget: Budget): string[] | null {
  const start = new Pattern({ rule, cells: cellsOfGrid(soup), generation: 0n }, DEFAULT_MEMORY_BYTES);
  const end = start.copy();
  const watch = new PopulationWatch(budget.maxGenerations);
  const orbits = runToOrbits(end, budget, watch);
  if (orbits) return codesOfOrbits(rule, orbits);
  const hasLasted = end.generation >= budget.maxGenerations;
  if (hasLasted && !looksForGrowth(budget)) return null;
  if (hasLasted && isLifeLike(rule) && phaseCount(rule) === 1 && watch.growsEvenly()) {
    for (let age = FIRST_LOOK; 2 * age < budget.maxGenerations; age *= 2) {
      start.step(age - Number(start.generation));
      const codes = codesOfGrowingSoup(rule, start, end, budget);
      if (codes) return codes;
    }
  }
  const code = watch.growthCode();
  return code ? [code] : null;
}

/** In a short run, a soup that would have settled looks like one that grows. */
export function looksForGrowth({ maxGenerations }: Budget): boolean {
  return maxGenerations > 2 * FIRST_LOOK;
}

/** The orbits' lineage has told the objects apart. Those that stay are told apart again, in apgsearch's way. */
function codesOfOrbits(rule: Rule, orbits: readonly Orbit[]): string[] | null {
  if (!isLifeLike(rule)) return orbits.map(({ identity }) => identity.apgcode as string);
  const isTakenAsItIs = ({ identity }: Orbit): boolean =>
    identity.kind === "spaceship" || phaseCount(rule) > 1;
  const codes = orbits.filter(isTakenAsItIs).map(({ identity }) => identity.apgcode as string);
  const alive = new Set<number>();
  const envelope = new Set<number>();
  for (const orbit of orbits.filter((orbit) => !isTakenAsItIs(orbit))) {
    for (const [x, y] of cellsAt(orbit, orbit.generation)) alive.add(placeOf(Number(x), Number(y)));
    for (const [x, y] of orbit.phases.flat()) envelope.add(placeOf(Number(orbit.x) + x, Number(orbit.y) + y));
  }
  for (const cluster of linkedGroups(envelope, clusterLinks(rule))) {
    const places = cluster.filter((place) => alive.has(place));
    const found = codesOfCluster(rule, places, LONGEST_MAX_PERIOD);
    if (!found) return null;
    codes.push(...found);
  }
  return codes;
}

/** The soup as it stands, if that is only objects and things that grow steadily. Their debris so far is among the objects. */
function codesOfGrowingSoup(
  rule: LifeLikeRule,
  soup: Pattern,
  end: Pattern,
  budget: Budget,
): string[] | null {
  const { growers, others } = splitOffGrowers(rule, soup, budget.maxPeriod);
  if (!growers.length) return null;
  const orbits = separate(patternAt(rule, others), budget);
  if (!Array.isArray(orbits)) return null;
  const growths: LinearGrowth[] = [];
  for (const places of growers) {
    const growth = runToLinearGrowth(patternAt(rule, places), GROWTH_BUDGET);
    if (!growth) return null;
    growths.push(growth);
  }
  if (!growsAs(end, growths, orbits)) return null;
  return codesOfOrbits(rule, orbits)?.concat(growths.map(({ apgcode }) => apgcode)) ?? null;
}

/** Whether the soup gains just what these growths do. It does not if any of them has been wrecked meanwhile. */
function growsAs(soup: Pattern, growths: readonly LinearGrowth[], orbits: readonly Orbit[]): boolean {
  const periods = [...growths, ...orbits.map(({ identity }) => identity)].map(({ period }) => period);
  const span = periods.reduce(leastCommonMultiple);
  if (span > MAX_COMMON_PERIOD) return false;
  const future = soup.after(span);
  const expected = growths.reduce((sum, { gain, period }) => sum + (gain * span) / period, 0);
  return Number(future.population() - soup.population()) === expected;
}

function patternAt(rule: LifeLikeRule, places: readonly number[]): Pattern {
  return new Pattern({ rule, cells: cellsOfSpots(places.map(spotAt)), generation: 0n }, DEFAULT_MEMORY_BYTES);
}
