// What a pattern's past can be run again from: copies of its cells, and the small edits that followed each.
import { GameError } from "@games/grid";
import type { CellList } from "../space/cell-list";
import { bytesOf, type Cells } from "../tree/cells";

export interface Checkpoint {
  readonly generation: bigint;
  readonly cells: Cells;
}

export interface Edit {
  readonly generation: bigint;
  readonly list: CellList;
}

/**
 * The newest entry, linked to those before it. The oldest is a checkpoint. It never changes, so that copies of a pattern share
 * their past.
 */
export interface Timeline {
  readonly entry: Checkpoint | Edit;
  readonly earlier: Timeline | null;
  /** Of this entry and all earlier ones. */
  readonly bytes: number;
  /** What edits may still take before a checkpoint is due. Together they may take as much as the checkpoint before them. */
  readonly room: number;
}

/** When the earlier entries take more than `maxBytes`, the oldest are forgotten until they take half of that. */
export function withCheckpoint(
  timeline: Timeline | null,
  checkpoint: Checkpoint,
  maxBytes: number,
): Timeline {
  let earlier = timeline;
  while (earlier && earlier.entry.generation >= checkpoint.generation) earlier = earlier.earlier;
  if (earlier && earlier.bytes > maxBytes) earlier = newestOf(earlier, maxBytes / 2);
  return linked(earlier, checkpoint);
}

/** Null if a checkpoint is due instead. */
export function withEdit(timeline: Timeline, edit: Edit): Timeline | null {
  return bytesOf(edit.list) <= timeline.room ? linked(timeline, edit) : null;
}

export function reaches(timeline: Timeline, generation: bigint): boolean {
  return entryFor(timeline, generation).entry.generation <= generation;
}

/** The timeline as far as `generation`. */
export function upTo(timeline: Timeline, generation: bigint): Timeline {
  const found = entryFor(timeline, generation);
  if (found.entry.generation <= generation) return found;
  throw new GameError(
    "out-of-bounds",
    `cannot go back to generation ${generation}: the earliest that is kept is ${found.entry.generation}`,
  );
}

/** The newest checkpoint, and the edits since, oldest first. */
export function lastStretch(timeline: Timeline): { start: Checkpoint; edits: Edit[] } {
  const edits: Edit[] = [];
  let next = timeline;
  for (; "list" in next.entry; next = next.earlier as Timeline) edits.push(next.entry);
  return { start: next.entry, edits: edits.reverse() };
}

/** The newest that is not after `generation`, or else the oldest. */
function entryFor(timeline: Timeline, generation: bigint): Timeline {
  let found = timeline;
  while (found.entry.generation > generation && found.earlier) found = found.earlier;
  return found;
}

function linked(earlier: Timeline | null, entry: Checkpoint | Edit): Timeline {
  const isEdit = "list" in entry;
  const bytes = bytesOf(isEdit ? entry.list : entry.cells);
  const room = isEdit ? (earlier?.room ?? 0) - bytes : bytes;
  return { entry, earlier, bytes: (earlier?.bytes ?? 0) + bytes, room };
}

function newestOf(timeline: Timeline, maxBytes: number): Timeline | null {
  const fitting: (Checkpoint | Edit)[] = [];
  for (let next: Timeline | null = timeline; next; next = next.earlier) {
    if (timeline.bytes - (next.earlier?.bytes ?? 0) > maxBytes) break;
    fitting.push(next.entry);
  }
  const oldestCheckpoint = fitting.findLastIndex((entry) => "cells" in entry);
  return fitting.slice(0, oldestCheckpoint + 1).reduceRight(linked, null);
}
