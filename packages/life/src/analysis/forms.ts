// The forms that a pattern takes when it is turned, or as it runs, for `Life.find`.
import { GameError } from "@games/grid";
import { snapshotOfSpots } from "../formats/collector";
import type { Pattern } from "../pattern/pattern";
import { tilingOf } from "../rules/model/rule";
import { atOrigin } from "../space/spots";
import { orientationsOf } from "../space/tilings";
import type { Snapshot } from "../tree/tree";
import { runsOf } from "./canonical";
import { findMotion } from "./motion";
import { generationsOf } from "./periods";

export interface FindOptions {
  /** Also finds the source turned or mirrored. */
  readonly anyOrientation?: boolean;
  /** Also finds the other phases of an oscillator or a spaceship, of a period up to 4,096. */
  readonly anyPhase?: boolean;
}

/** Each differs from the others. */
export function formsOf(pattern: Pattern, { anyOrientation, anyPhase }: FindOptions): Snapshot[] {
  const period = anyPhase && pattern.population() ? findMotion(pattern)?.period : 1;
  if (!period)
    throw new GameError(
      "invalid-argument",
      "anyPhase needs a pattern that recurs, and this one does not within 4,096 generations",
    );
  const orientations = orientationsOf(tilingOf(pattern.rule)).slice(0, anyOrientation ? undefined : 1);
  const forms = new Map<string, Snapshot>();
  for (const spots of generationsOf(pattern, period - 1)) {
    for (const orientation of orientations) {
      const form = atOrigin(spots.map(([x, y, state]) => [...orientation(x, y), state]));
      forms.set(runsOf(form, pattern.rule.states), snapshotOfSpots(form));
    }
  }
  return [...forms.values()];
}
