import { GameError } from "@games/grid";
import type { Snapshot } from "./tree/tree";

export interface Checkpoint {
  readonly generation: bigint;
  readonly cells: Snapshot;
}

const MAX_CHECKPOINTS = 256;

/** The states from which the past can be run again: the first, and one for each generation that was edited. Oldest first. */
export type Timeline = readonly Checkpoint[];

/** Forgets the oldest when there are too many, or when those before the newest take more than `maxBytes`. */
export function withCheckpoint(timeline: Timeline, checkpoint: Checkpoint, maxBytes: number): Timeline {
  let bytes = 0;
  const kept = timeline
    .filter(({ generation }) => generation < checkpoint.generation)
    .slice(1 - MAX_CHECKPOINTS)
    .reverse()
    .filter(
      ({ cells }) =>
        (bytes += cells.planes.length * cells.planes[0].byteLength + cells.nodes.length * 8) <= maxBytes,
    );
  return [...kept.reverse(), checkpoint];
}

/** The timeline as far as `generation`. Its last checkpoint is the one to run from. */
export function upTo(timeline: Timeline, generation: bigint): Timeline {
  if (generation >= timeline[0].generation)
    return timeline.filter((checkpoint) => checkpoint.generation <= generation);
  throw new GameError(
    "out-of-bounds",
    `cannot go back to generation ${generation}: the earliest that is kept is ${timeline[0].generation}`,
  );
}
