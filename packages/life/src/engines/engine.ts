// What the engines have in common. An engine steps a Universe, and knows nothing of the others.
//
// A cost is a count of work, weighted so that it is roughly in nanoseconds. It is never read from a clock, so a run
// repeats exactly.

/** A run pauses after this cost, so that its host can handle events. */
export const SLICE_COST = 4_000_000;

export interface Progress {
  /** It may be 0, if the work so far has not completed a step. */
  readonly generations: bigint;
  readonly cost: number;
}

export interface Stepper {
  readonly name: "tiles" | "hashlife" | "range";
  /**
   * Works for a slice at most, and adds at most `remaining` to the universe's generation. If it throws, the universe
   * is as it was.
   */
  advance(remaining: bigint): Progress;
}

/** Decides which engine works next. */
export interface Chooser {
  readonly engine: Stepper;
  /** Called before each `advance`, and after it. Both may change `engine`. */
  prepare?(remaining: bigint): void;
  review?(progress: Progress): void;
  /** Between two steps the tree was needed, for an edit or for a view from afar. */
  noteTreeUse?(): void;
  /** The engine has failed. Changes it for another. */
  fallBack?(): void;
}
