// What an exact analysis takes and gives, whether the kernel or the generic solver makes it.
import type { Solution, SolveOptions } from "@games/ai";

export interface AnalyzeOptions extends SolveOptions {
  /** Also solves every move, which takes a few times as long. */
  readonly eachMove?: boolean;
  /** Whether Connect Four on 7×6 may use the opening book, as it does by default. A look-up is not a node. */
  readonly book?: boolean;
}

/** What a move leads to under best play, for the side that makes it. `plies` counts the move itself. */
export interface MoveValue extends Pick<Solution<number>, "value" | "plies"> {
  readonly move: number;
}

export interface Analysis extends Omit<Solution<number>, "line"> {
  /** With `eachMove`, every move in the game's order; otherwise empty. */
  readonly moves: readonly MoveValue[];
}
