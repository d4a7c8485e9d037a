// The forms that a pattern takes when it is turned, or as it runs, for `Life.find`.
import { GameError } from "@games/grid";
import type { Pattern } from "../pattern/pattern";
import { tilingOf, type Rule } from "../rules/model/rule";
import { type Bounds, type Position } from "../space/bounds";
import { isShiftOf, orientationsOf } from "../space/tilings";
import { cellsOfSpots, loadCells, type Cells } from "../tree/cells";
import { findAll, type Match } from "../tree/find";
import { bounds } from "../tree/measure";
import { type Store } from "../tree/store";
import type { Tree } from "../tree/tree";
import { runsOf } from "./canonical";
import { findMotion } from "./motion";
import { oriented } from "./orientations";
import { generationsOf } from "./periods";

export interface FindOptions {
  /** Also finds the source turned or mirrored. */
  readonly anyOrientation?: boolean;
  /** Also finds the other phases of an oscillator or a spaceship, of a period up to 4,096. */
  readonly anyPhase?: boolean;
}

/** Each differs from the others. */
export function formsOf(pattern: Pattern, { anyOrientation, anyPhase }: FindOptions): Cells[] {
  const period = anyPhase && pattern.population() ? findMotion(pattern)?.period : 1;
  if (!period)
    throw new GameError(
      "invalid-argument",
      "anyPhase needs a pattern that recurs, and this one does not within 4,096 generations",
    );
  const orientations = orientationsOf(tilingOf(pattern.rule)).slice(0, anyOrientation ? undefined : 1);
  const forms = new Map<string, Cells>();
  for (const spots of generationsOf(pattern, period - 1)) {
    for (const orientation of orientations) {
      const form = oriented(spots, orientation, tilingOf(pattern.rule));
      forms.set(runsOf(spots, orientation, pattern.rule), cellsOfSpots(form));
    }
  }
  return [...forms.values()];
}

/** On triangles, only the places where each points as it does in the form. */
export function placesOfForms(store: Store, tree: Tree, forms: readonly Cells[], rule: Rule): Position[] {
  const wanted = forms.map((form) => loadCells(store, form));
  const matches = findAll(store, tree, wanted);
  const corners = wanted.map((form) => bounds(store, form) as Bounds);
  const { left = 0, top = 0 } = rule.topology ?? {};
  const pointsRight = ({ x, y, form }: Match): boolean =>
    isShiftOf(tilingOf(rule), x - corners[form].x - BigInt(left), y - corners[form].y - BigInt(top));
  return matches.filter(pointsRight).map(({ x, y }) => ({ x, y }));
}
