// Copies of recent generations, so that a step back need not run the whole past again. Unlike the timeline's, they may be
// dropped at any time. Each has the cells as the run brought them to its generation, before any edit there.
import { bytesOf, COST_A_BYTE } from "../tree/cells";
import type { Pattern } from "./pattern";
import type { Checkpoint } from "./timeline";

const MAX_LANDMARKS = 16;
/** Of the memory allowed. */
const SHARE = 1 / 64;

export class Landmarks {
  /** Oldest first. */
  #kept: readonly Checkpoint[] = [];
  /** What the run had cost when the newest was taken. */
  #spent = 0;

  /**
   * Right after a step: takes a copy, if the run since the last has cost `spacing` times what a copy does. Under HashLife it
   * takes none, since the size of a copy is not known there until it is made.
   */
  offer({ universe, generation, maxBytes }: Pattern, spacing: number): void {
    const cells = universe.engineCells;
    const cost = cells?.snapshotCost() ?? Infinity;
    const isDue = universe.spent - this.#spent >= spacing * cost;
    if (!cells || !isDue || cost / COST_A_BYTE > maxBytes * SHARE) return;
    const kept = [...this.#kept, { generation, cells: universe.list() ?? cells.snapshot() }].slice(
      -MAX_LANDMARKS,
    );
    while (kept.reduce((bytes, landmark) => bytes + bytesOf(landmark.cells), 0) > maxBytes * SHARE)
      kept.shift();
    this.#kept = kept;
    this.#spent = universe.spent;
  }

  get newest(): Checkpoint | undefined {
    return this.#kept.at(-1);
  }

  /** Those as far as `generation`, for a run that begins anew. */
  upTo(generation: bigint): Landmarks {
    const landmarks = new Landmarks();
    landmarks.#kept = this.#kept.filter((landmark) => landmark.generation <= generation);
    return landmarks;
  }
}
