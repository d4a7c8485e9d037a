import { requireFinite, requireFunction, requireNumber, requireOptions } from "../internal/arguments";

export interface LoopOptions {
  /** Advances the game by one fixed step. */
  readonly tick: () => void;
  /** Called after the ticks of a frame. */
  readonly draw: () => void;
  /** 60 by default. */
  readonly ticksPerSecond?: number;
  /** After a stall or a hidden tab, makes all the ticks that were missed, as a game over a network must. False by default. */
  readonly catchUp?: boolean;
}

/** After a stall the game slows down, rather than jumping past what the player could have seen. */
const LONGEST_FRAME_MS = 250;

/** Turns frames of any length into fixed ticks. Call the result with the time of each frame, in milliseconds. */
export function fixedSteps(options: LoopOptions, isRunning: () => boolean): (now: number) => void {
  requireOptions(options, ["tick", "draw", "ticksPerSecond", "catchUp"]);
  const { tick, draw, ticksPerSecond = 60, catchUp } = options;
  requireFunction("tick", tick);
  requireFunction("draw", draw);
  // A rate that is negative or infinite would owe ticks for ever.
  requireFinite("ticksPerSecond", ticksPerSecond);
  const tickMs = 1000 / requireNumber("ticksPerSecond", ticksPerSecond, 0);
  const longestFrameMs = catchUp ? Infinity : LONGEST_FRAME_MS;
  let previous: number | undefined;
  let owedMs = 0;
  return (now) => {
    owedMs += Math.min(now - (previous ?? now), longestFrameMs);
    previous = now;
    for (; owedMs >= tickMs && isRunning(); owedMs -= tickMs) tick();
    if (isRunning()) draw();
  };
}
