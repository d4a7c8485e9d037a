import { GameError, Grid } from "@games/grid";
import { describe, requireInteger } from "@games/grid/internal";
import { Life } from "../life";
import { parseRule } from "../rules/rule";
import type { Bounds } from "../tree/tree";
import { canonicalCode } from "./apgcode";
import { spotsOf, type Spot } from "./spots";

export interface Identity {
  readonly kind: "still life" | "oscillator" | "spaceship";
  readonly period: number;
  /** How far it moves in one period. */
  readonly dx: number;
  readonly dy: number;
  /** Catagolue's name for it. It begins with `ov_` if the pattern is too large to spell, and is null under Generations. */
  readonly apgcode: string | null;
}

export interface IdentifyOptions {
  /** By default 4,096, or fewer where that would step more than 2^28 live cells. */
  readonly maxPeriod?: number;
}

const DEFAULT_CELL_STEPS = 2n ** 28n;
const MAX_SPELLED_CELLS = 2 ** 18;
const MAX_SPELLED_SIDE = 10_000n;

/** What the pattern is as it stands, or null if it is empty or does not recur within the budget. It is not changed. */
export function identify(life: Life, { maxPeriod }: IdentifyOptions = {}): Identity | null {
  const motion = findMotion(requireLife(life), maxPeriod);
  return motion && describeMotion(life, motion).identity;
}

/** By shape, so that a `Life` from another copy of this package is welcome. */
export function requireLife(life: Life): Life {
  if (typeof life?.population === "bigint") return life;
  throw new GameError(
    "invalid-argument",
    `expected a Life, found ${life instanceof Promise ? "a promise; await it" : describe(life)}`,
  );
}

export type Motion = Pick<Identity, "period" | "dx" | "dy">;

export function findMotion(life: Life, maxPeriod?: number): Motion | null {
  const limit = requireInteger("maxPeriod", maxPeriod ?? 4096, 1);
  const { bounds: start, population } = life;
  if (!start) return null;
  const { tables, topology } = parseRule(life.rule);
  const copy = Life.from(life);
  let shape: string | undefined;
  let cellSteps = 0n;
  for (let period = 1; period <= limit; period++) {
    copy.step(1);
    const count = copy.population;
    if (count === population && period % tables.length === 0) {
      const now = copy.bounds as Bounds;
      const [dx, dy] = [Number(now.x - start.x), Number(now.y - start.y)];
      // Of the bounded grids, only a torus is the same everywhere.
      const mayRecur = !topology || topology.kind === "T" || (!dx && !dy);
      const fits = now.width === start.width && now.height === start.height;
      if (mayRecur && fits && shapeOf(copy, now) === (shape ??= shapeOf(life, start)))
        return { period, dx, dy };
    }
    cellSteps += count;
    if (!count || (maxPeriod === undefined && period > 1 && cellSteps > DEFAULT_CELL_STEPS)) break;
  }
  return null;
}

/** Equal for patterns that differ only in position. */
function shapeOf(life: Life, bounds: Bounds): string {
  if (bounds.width * bounds.height <= 4096n) return life.view(bounds).cells.join();
  const moved = Life.from(new Grid(0, 0), { rule: parseRule(life.rule).transition });
  moved.paste(life, 0, 0);
  return moved.toMacrocell();
}

/** `phases` are counted from the corner of the first. There are none if the pattern is too large to spell. */
export function describeMotion(life: Life, motion: Motion): { identity: Identity; phases: Spot[][] } {
  const { period, dx, dy } = motion;
  const [rule, start, population] = [parseRule(life.rule), life.bounds as Bounds, Number(life.population)];
  const kind = dx || dy ? "spaceship" : period > 1 ? "oscillator" : "still life";
  const prefix = kind === "spaceship" ? `q${period}` : period > 1 ? `p${period}` : `s${population}`;
  const phases: Spot[][] = [];
  if (population * period <= MAX_SPELLED_CELLS && start.width + start.height <= 2n * MAX_SPELLED_SIDE) {
    for (const copy = Life.from(life); phases.length < period; copy.step(1))
      phases.push(spotsOf(copy, start));
  }
  // Under B0, every other generation is kept inverted.
  const upright = phases.filter(
    (_, phase) => (life.generation + BigInt(phase)) % BigInt(rule.tables.length) === 0n,
  );
  const code = phases.length ? `x${prefix}_${canonicalCode(rule, upright)}` : `ov_${prefix}`;
  return { identity: { kind, ...motion, apgcode: rule.states > 2 ? null : code }, phases };
}
