// Names a pattern that recurs: its kind, its period, its speed and its apgcode.
import { Pattern } from "../pattern/pattern";
import { onGrid, phaseAt, tilingOf, type Rule, type Transition } from "../rules/model/rule";
import type { Bounds } from "../space/bounds";
import type { Spot } from "../space/spots";
import { isShiftOf } from "../space/tilings";
import type { Topology } from "../space/topology";
import { cellsOfSpots } from "../tree/cells";
import { apgcodeOf } from "./apgcode";
import { findMotion, inCycle, motionOf, originOn, type Motion, type PeriodOptions } from "./motion";
import { unwrappings } from "./unwrap";

export interface Identity {
  readonly kind: "still life" | "oscillator" | "spaceship";
  readonly period: number;
  /** How far it moves in one period. */
  readonly dx: number;
  readonly dy: number;
  /** Only for a period above 4,096: the pattern is not yet exactly periodic, but it is after so many generations. */
  readonly after?: number;
  /**
   * Catagolue's name for it, which begins with `ov_` if the pattern is too large to spell. It is null with more than two states,
   * and for what recurs only because of its bounded grid.
   */
  readonly apgcode: string | null;
}

/** In all phases together. */
const MAX_SPELLED_CELLS = 2 ** 18;
const MAX_SPELLED_SIDE = 10_000n;

const MAX_RECALLED = 2048;
const MAX_RECALLED_CELLS = 64;
/** For each rule, apgcodes by the cells of one phase. */
const recalled = new WeakMap<Transition, Map<string, string | null>>();

export function identityOf(given: Pattern, options: PeriodOptions): Identity | null {
  const motion = motionOf(given, options);
  if (!motion) return null;
  const pattern = inCycle(given, motion);
  const { topology } = pattern.rule;
  const apgcode = topology ? apgcodeOnPlane(pattern, topology, motion) : recallApgcode(pattern, motion);
  return { kind: kindOf(motion), ...motion, apgcode };
}

/** A search meets the same few objects again and again, and spelling one takes far longer than finding its period. */
function recallApgcode(pattern: Pattern, motion: Motion): string | null {
  const { rule, universe } = pattern;
  const list = universe.list();
  if (!list || list.spots.length > MAX_RECALLED_CELLS || tilingOf(rule) === "triangles")
    return describeMotion(pattern, motion).identity.apgcode;
  const known = recalled.get(rule.transition) ?? new Map<string, string | null>();
  if (known.size === MAX_RECALLED) known.clear();
  const shape = list.spots.reduce((text, spot) => `${text} ${spot[0]},${spot[1]}`, String(universe.phase));
  const apgcode = known.get(shape) ?? describeMotion(pattern, motion).identity.apgcode;
  recalled.set(rule.transition, known.set(shape, apgcode));
  return apgcode;
}

/** For a pattern on the open plane. `phases` are counted from the corner of the first, and are none if it is too large to spell. */
export function describeMotion(
  pattern: Pattern,
  motion: Motion,
): { identity: Identity; phases: (readonly Spot[])[] } {
  const { rule, generation } = pattern;
  const phases = isSpelled(pattern, motion) ? phasesOf(pattern, motion) : [];
  // Under B0, every other generation is kept inverted.
  const upright = phases.filter((_, elapsed) => phaseAt(rule, generation + BigInt(elapsed)) === 0);
  const prefix = prefixOf(pattern, motion);
  const identity = { kind: kindOf(motion), ...motion, apgcode: null };
  if (!hasApgcodes(rule)) return { identity, phases };
  const { x, y } = pattern.bounds() as Bounds;
  const isTurnedOver = !isShiftOf(tilingOf(rule), x, y);
  const placed = isTurnedOver
    ? upright.map((spots) => spots.map(([x, y, state]): Spot => [x + 1, y, state]))
    : upright;
  return { identity: { ...identity, apgcode: apgcodeOf(rule, prefix, placed) }, phases };
}

export function hasApgcodes(rule: Rule): boolean {
  return rule.states === 2;
}

function hasFewCells(pattern: Pattern, { period }: Motion): boolean {
  return Number(pattern.population()) * period <= MAX_SPELLED_CELLS;
}

function isSpelled(pattern: Pattern, motion: Motion): boolean {
  const { width, height } = pattern.bounds() as Bounds;
  return hasFewCells(pattern, motion) && width + height <= 2n * MAX_SPELLED_SIDE;
}

function phasesOf(pattern: Pattern, { period }: Motion): (readonly Spot[])[] {
  const corner = pattern.bounds() as Bounds;
  const copy = pattern.copy();
  const phases = [copy.spots(corner)];
  while (phases.length < period) {
    copy.step(1);
    phases.push(copy.spots(corner));
  }
  return phases;
}

/** Null unless the cells are the same object on the open plane. One that needs its grid has no apgcode. */
function apgcodeOnPlane(pattern: Pattern, topology: Topology, motion: Motion): string | null {
  const { generation, maxBytes } = pattern;
  if (!hasApgcodes(pattern.rule) || tilingOf(pattern.rule) === "triangles") return null;
  if (!hasFewCells(pattern, motion)) return `ov_${prefixOf(pattern, motion)}`;
  const rule = onGrid(pattern.rule, null);
  for (const spots of unwrappings(topology, pattern.spots(originOn(topology, pattern)))) {
    const onPlane = new Pattern({ rule, cells: cellsOfSpots(spots), generation }, maxBytes);
    const found = findMotion(onPlane, motion.period);
    if (found?.period === motion.period && kindOf(found) === kindOf(motion))
      return describeMotion(onPlane, found).identity.apgcode;
  }
  return null;
}

function kindOf({ period, dx, dy }: Motion): Identity["kind"] {
  if (dx || dy) return "spaceship";
  return period > 1 ? "oscillator" : "still life";
}

/** What an apgcode says before it spells the cells. */
function prefixOf(pattern: Pattern, motion: Motion): string {
  const kind = kindOf(motion);
  if (kind === "still life") return `s${pattern.population()}`;
  return kind === "spaceship" ? `q${motion.period}` : `p${motion.period}`;
}
