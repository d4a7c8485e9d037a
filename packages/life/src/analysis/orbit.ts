// An object that recurs is known for all time from one period of it.
import type { Rectangle } from "@games/grid";
import { Pattern } from "../pattern/pattern";
import { rangeOf, tilingOf, type Transition } from "../rules/model/rule";
import type { Cell, Position } from "../space/bounds";
import { boundsOfSpots, compareSpots, type Spot } from "../space/spots";
import { cellsOfSpots } from "../tree/cells";
import { describeMotion, type Identity } from "./identify";
import { findMotion } from "./motion";
import { oriented } from "./orientations";

/** What an object is, wherever it stands. */
interface Species {
  readonly identity: Identity;
  readonly phases: readonly (readonly Spot[])[];
  /** The bounds of all phases together. */
  readonly reach: Rectangle;
  /** Of its rule. Two objects with twice as many empty cells between them do not affect each other. */
  readonly range: number;
}

/** An object's whole past and future: it has its first phase at x, y in `generation`. */
export interface Orbit extends Species, Position {
  readonly generation: bigint;
}

const MAX_AREA = 2 ** 24;
/** The same few small objects make up nearly all that a soup leaves, so they are remembered. */
const known = new WeakMap<Transition, Map<string, Species | null>>();
const MAX_REMEMBERED = 4096;
const MAX_REMEMBERED_CELLS = 256;

/** What some cells of a pattern are on their own, or null if they do not recur. */
export function speciesOf(
  spots: readonly Spot[],
  { rule, maxBytes }: Pattern,
  phase: number,
  maxPeriod: number,
): Species | null {
  const { width, height } = boundsOfSpots(spots);
  if (width * height > MAX_AREA) return null;
  const shape = oriented(spots, (x, y) => [x, y], tilingOf(rule)).sort(compareSpots);
  const key = `${phase} ${maxPeriod} ${shape.join(" ")}`;
  // Two rule files may have one name, so it is the rule itself that they are remembered by.
  const ofRule = known.get(rule.transition) ?? new Map<string, Species | null>();
  known.set(rule.transition, ofRule);
  const remembered = ofRule.get(key);
  if (remembered !== undefined) return remembered;

  const alone = new Pattern({ rule, cells: cellsOfSpots(shape), generation: BigInt(phase) }, maxBytes);
  const motion = findMotion(alone, maxPeriod);
  const found = motion && describeMotion(alone, motion);
  const species = found?.phases.length
    ? { ...found, reach: boundsOfSpots(found.phases.flat()), range: rangeOf(rule) }
    : null;
  if (ofRule.size >= MAX_REMEMBERED) ofRule.clear();
  if (spots.length <= MAX_REMEMBERED_CELLS) ofRule.set(key, species);
  return species;
}

export function cellsAt(orbit: Orbit, generation: bigint): Cell[] {
  const { dx, dy } = orbit.identity;
  const period = BigInt(orbit.identity.period);
  // This may be negative.
  const elapsed = generation - orbit.generation;
  const phase = ((elapsed % period) + period) % period;
  const laps = (elapsed - phase) / period;
  const left = orbit.x + laps * BigInt(dx);
  const top = orbit.y + laps * BigInt(dy);
  return orbit.phases[Number(phase)].map(([x, y, state]) => [left + BigInt(x), top + BigInt(y), state]);
}

/** Whether the pattern is now just what the orbits give. */
export function follows(pattern: Pattern, orbits: readonly Orbit[]): boolean {
  const expected = orbits.flatMap((orbit) => cellsAt(orbit, pattern.generation));
  if (BigInt(expected.length) !== pattern.population()) return false;
  expected.sort(inReadingOrder);
  let index = 0;
  for (const [x, y, state] of pattern.cells()) {
    const [expectedX, expectedY, expectedState] = expected[index++];
    if (x !== expectedX || y !== expectedY || state !== expectedState) return false;
  }
  return true;
}

function inReadingOrder([ax, ay]: Cell, [bx, by]: Cell): number {
  if (ay !== by) return ay < by ? -1 : 1;
  return ax < bx ? -1 : 1;
}

const AXES = [
  { start: "x", size: "width", shift: "dx" },
  { start: "y", size: "height", shift: "dy" },
] as const;

/**
 * How long after their common generation two orbits of different speeds may last be within reach of each other.
 * Along each axis they overlap for one stretch of time, and they can meet only while they do along both.
 */
export function lastEncounter(a: Orbit, b: Orbit): number {
  let first = 0;
  let last = Infinity;
  for (const { start, size, shift } of AXES) {
    const speed = a.identity[shift] / a.identity.period - b.identity[shift] / b.identity.period;
    // An object moves by jerks, so it may be up to a period's way ahead of its mean speed, or behind.
    const margin = a.range + b.range + Math.abs(a.identity[shift]) + Math.abs(b.identity[shift]);
    const gap = Number(b[start] - a[start]) + b.reach[start] - a.reach[start];
    // How far a must move, seen from b, to come within reach and to be past.
    const near = gap - a.reach[size] - margin;
    const far = gap + b.reach[size] + margin;
    if (speed) {
      first = Math.max(first, Math.min(near / speed, far / speed));
      last = Math.min(last, Math.max(near / speed, far / speed));
    } else if (near > 0 || far < 0) {
      return 0;
    }
  }
  return first <= last && last < Infinity ? Math.ceil(last) : 0;
}
