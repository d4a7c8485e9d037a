// Splits a settled pattern into its objects. Lineage proposes the split, each part is identified on its own, and the
// whole is then run far enough to show that the parts never meet.
import { GameError, type Grid } from "@games/grid";
import { requireInteger } from "@games/grid/internal/arguments";
import type { Pattern } from "../pattern/pattern";
import { phaseAt, rangeOf, type Rule } from "../rules/model/rule";
import type { Cell } from "../space/bounds";
import { SPAN } from "../space/places";
import { boundsOfSpots, gridOf, type Spot } from "../space/spots";
import { leastCommonMultiple } from "./divisors";
import type { Identity } from "./identify";
import { Lineage } from "./lineage";
import { cellsAt, follows, lastEncounter, speciesOf, type Orbit } from "./orbit";
import { sightOf, type SummingRule } from "./sight";

export interface LifeObject extends Identity {
  /** The top left corner of `grid`. */
  readonly x: bigint;
  readonly y: bigint;
  readonly grid: Grid;
}

export interface ObjectsOptions {
  /** Of any one object; 256 by default, and at most 4,096. */
  readonly maxPeriod?: number;
}

export type Separation = Orbit[] | "not settled" | "too large";

export const MAX_SEPARATED_CELLS = 2n ** 20n;
export const DEFAULT_MAX_PERIOD = 256;
export const LONGEST_MAX_PERIOD = 4096;
/** Cells times generations times the places that see a cell: some seconds of work. */
const MAX_WATCHED = 9 * 2 ** 22;
/** The cells are first watched for this many generations, and then for twice as many each time. */
const FIRST_WATCH = 4;
/** A pattern that grows by more than this factor, and this many cells, is not settled. */
const MAX_GROWTH = 4;
const MAX_EXTRA_CELLS = 1000;
/** The longest common period that is run through. */
const MAX_CYCLE = 2 ** 16;

export function objectsOf(pattern: Pattern, options: ObjectsOptions): LifeObject[] | null {
  const orbits = separate(pattern, options);
  if (orbits === "not settled") return null;
  if (orbits === "too large") {
    throw new GameError(
      "budget",
      `${pattern.population()} cells are too many to watch until all their objects repeat; try a part of the pattern`,
    );
  }
  return orbits.map((orbit) => objectAt(orbit, pattern.generation));
}

function objectAt(orbit: Orbit, generation: bigint): LifeObject {
  const spots = cellsAt(orbit, generation).map(([x, y, state]): Spot => [
    Number(x - orbit.x),
    Number(y - orbit.y),
    state,
  ]);
  const { x, y } = boundsOfSpots(spots);
  return { ...orbit.identity, x: orbit.x + BigInt(x), y: orbit.y + BigInt(y), grid: gridOf(spots) };
}

export function separate(pattern: Pattern, { maxPeriod = DEFAULT_MAX_PERIOD }: ObjectsOptions): Separation {
  requireInteger("maxPeriod", maxPeriod, 1, LONGEST_MAX_PERIOD);
  const rule = requireSeparable(pattern);
  const longestWatch = Math.max(2 * maxPeriod, FIRST_WATCH);
  const cells = [...pattern.cells()];
  const spots = withNarrowGaps(cells, maxPeriod * rangeOf(rule));
  const lineage = new Lineage(rule, phaseAt(rule, pattern.generation), spots);

  /** Null unless every family is an object that has been seen to recur. */
  function orbitsAfter(watched: number): Orbit[] | null {
    const generation = pattern.generation + BigInt(watched);
    const orbits: Orbit[] = [];
    for (const [ancestor, family] of lineage.families()) {
      const species = speciesOf(family, pattern, phaseAt(rule, generation), Math.min(watched, maxPeriod));
      if (!species) return null;
      // The family's true place is known from that of its ancestor, which lay near it.
      const corner = boundsOfSpots(family);
      const [trueX, trueY] = cells[ancestor];
      const [narrowX, narrowY] = spots[ancestor];
      const x = trueX + BigInt(corner.x - narrowX);
      const y = trueY + BigInt(corner.y - narrowY);
      orbits.push({ ...species, generation, x, y });
    }
    return orbits;
  }

  // A spark belongs to the object that makes it, which shows only once it has been made again.
  for (let watched = FIRST_WATCH; watched <= longestWatch; watched *= 2) {
    if (watched * cells.length * sightOf(rule).seers[0].length > MAX_WATCHED) return "too large";
    while (lineage.generations < watched) {
      lineage.step();
      if (lineage.population > MAX_GROWTH * cells.length + MAX_EXTRA_CELLS) return "not settled";
    }
    const orbits = orbitsAfter(watched);
    if (orbits && staysApart(pattern, orbits, watched))
      return follows(pattern, orbits) ? orbits : "not settled";
  }
  return "not settled";
}

export function isSeparable(rule: Rule): rule is SummingRule {
  return rule.transition.kind !== "states" && !rule.topology;
}

function requireSeparable(pattern: Pattern): SummingRule {
  const { rule } = pattern;
  if (!isSeparable(rule))
    throw new GameError(
      "unsupported",
      `objects are told apart on the open plane, under totalistic, isotropic, MAP, Generations and range rules; not under ${rule.name}`,
    );
  const population = pattern.population();
  if (population > MAX_SEPARATED_CELLS)
    throw new GameError("limit", `objects are told apart in at most 2^20 cells, found ${population}`);
  return rule;
}

/** Runs the pattern past every combination of phases, and every spaceship past all that lies near its way. */
function staysApart(pattern: Pattern, orbits: readonly Orbit[], watched: number): boolean {
  let cycle = 1;
  let encounter = 0;
  for (const orbit of orbits) {
    const { period, kind } = orbit.identity;
    cycle = Math.min(leastCommonMultiple(cycle, period), MAX_CYCLE);
    if (kind !== "spaceship") continue;
    for (const other of orbits) encounter = Math.max(encounter, lastEncounter(orbit, other));
  }
  if (!encounter && cycle <= watched) return true;
  return follows(pattern.after(watched + encounter + cycle), orbits);
}

/** The cells with small coordinates, however far apart they are. Gaps stay too wide to be crossed while they are watched. */
function withNarrowGaps(cells: readonly Cell[], wayInPeriod: number): Spot[] {
  // Each side may advance for two periods.
  const widest = 4 * wayInPeriod + 32;
  const columns = narrowed(
    cells.map(([x]) => x),
    widest,
  );
  const rows = narrowed(
    cells.map(([, y]) => y),
    widest,
  );
  return cells.map(([, , state], index) => [columns[index], rows[index], state]);
}

/** Gaps wider than `widest` are narrowed to it, and all others are kept. There is such a gap at both ends too. Odd values stay odd, for triangles. */
function narrowed(values: readonly bigint[], widest: number): number[] {
  const sorted = [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
  const places = new Map<bigint, number>();
  let place = 0;
  sorted.forEach((value, index) => {
    place += index === 0 ? widest : Math.min(Number(value - sorted[index - 1]), widest);
    if (place % 2 !== Number(value & 1n)) place++;
    places.set(value, place);
  });
  if (place + widest >= SPAN)
    throw new GameError("limit", "the pattern has too many far-flung objects to tell apart");
  return values.map((value) => places.get(value) as number);
}
