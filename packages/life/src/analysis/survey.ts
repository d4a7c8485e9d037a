// Compares the clusters of a gun or a puffer in two generations. Its products are objects, which recur on their own, and
// its engine is what is left. Each such restless cluster votes for every shift that takes it to a like one later.
import type { Pattern } from "../pattern/pattern";
import { isLifeLike, phaseCount } from "../rules/model/rule";
import type { Position } from "../space/bounds";
import { linkedGroups, placeOf, spotAt, WITHIN_TWO } from "../space/places";
import { hasApgcodes } from "./identify";
import { cycleOf, type Cycle } from "./phases";
import type { Displacement } from "./torus";

/** It covers the common objects. A slower one counts as restless, and is outvoted or votes with the engine. */
const MAX_CALM_PERIOD = 256;
/** A cluster of more cells is not stepped, and counts as restless. */
const MAX_CALM_CELLS = 100;

interface Shape {
  /** Counted from the first of them. */
  readonly cells: readonly number[];
  /** The first cell of each cluster of this shape. */
  readonly places: number[];
}

export interface Survey {
  /** How far the engine has moved. */
  readonly shift: Displacement;
  /** The same, by the vote of only those clusters that have not stayed where they were. */
  readonly shiftOfMovers: Displacement;
  /** Of the clusters that stay in place on their own, and have become more. */
  readonly debrisPeriods: ReadonlySet<number>;
}

/** `later` is the same pattern a whole number of periods on. */
export function survey(now: Pattern, later: Pattern): Survey {
  const origin = now.bounds() as Position;
  const laterShapes = shapesIn(later, origin);
  const shapes = Array.from(shapesIn(now, origin), ([key, shape]) => ({
    ...shape,
    laterPlaces: laterShapes.get(key)?.places ?? [],
    cycle: cycleAlone(now, shape),
  }));
  const restless = shapes.filter(({ cycle }) => !cycle);
  const debrisPeriods = new Set<number>();
  for (const { cycle, places, laterPlaces } of shapes)
    if (cycle?.shift === 0 && laterPlaces.length > places.length) debrisPeriods.add(cycle.phases.length);
  const voters = restless.length ? restless : shapes;
  const movers = voters.map((shape) => ({
    ...shape,
    places: shape.places.filter((place) => !shape.laterPlaces.includes(place)),
  }));
  return { shift: electShift(voters), shiftOfMovers: electShift(movers), debrisPeriods };
}

function electShift(voters: readonly (Shape & { readonly laterPlaces: readonly number[] })[]): Displacement {
  const votes = new Map([[0, 0]]);
  for (const { cells, places, laterPlaces } of voters) {
    for (const place of places) {
      for (const laterPlace of laterPlaces) {
        const shift = laterPlace - place;
        votes.set(shift, (votes.get(shift) ?? 0) + cells.length);
      }
    }
  }
  const [shift] = [...votes].reduce((best, other) => (other[1] > best[1] ? other : best));
  const [dx, dy] = spotAt(shift);
  return { dx, dy };
}

function shapesIn(pattern: Pattern, origin: Position): Map<string, Shape> {
  const shapes = new Map<string, Shape>();
  const places = pattern.spots(origin).map(([x, y]) => placeOf(x, y));
  // The places are in reading order, so like clusters list their cells in the same order.
  for (const cluster of linkedGroups(places, WITHIN_TWO)) {
    const cells = cluster.map((place) => place - cluster[0]);
    const key = cells.join();
    const shape = shapes.get(key) ?? { cells, places: [] };
    shape.places.push(cluster[0]);
    shapes.set(key, shape);
  }
  return shapes;
}

function cycleAlone({ rule }: Pattern, { cells }: Shape): Cycle | null {
  if (!hasApgcodes(rule) || !isLifeLike(rule) || phaseCount(rule) > 1 || cells.length > MAX_CALM_CELLS)
    return null;
  return cycleOf(rule.transition.tables[0], cells, MAX_CALM_PERIOD);
}
