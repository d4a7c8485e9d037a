// What can happen to one player between two ticks of a match, as words of a replay.
import type { Blocks } from "../falling/blocks";
import { perform } from "../realtime/game";
import type { Side } from "./match";

/** A step, linked to those before it. It never changes, so copies of a match share their past. */
export interface Step {
  /** The ticks of the match before it. */
  readonly tick: number;
  readonly side: Side;
  readonly word: string;
  readonly before: Step | null;
}

export type PlannedStep = Omit<Step, "before">;

export const PAUSE = "!pause";
export const RESUME = "!resume";
/** One player's game is ticked, and not the match. */
export const OWN_TICK = "!tick";

export function performStep(player: Blocks, word: string): void {
  if (word === PAUSE || word === RESUME) player.paused = word === PAUSE;
  else if (word === OWN_TICK) player.tick();
  else perform(player, word);
}

/** The steps up to `last` that came after `earlier`, in their order. */
export function stepsSince(earlier: Step | null, last: Step | null): Step[] {
  const steps: Step[] = [];
  for (let step = last; step && step !== earlier; step = step.before) steps.push(step);
  return steps.reverse();
}
