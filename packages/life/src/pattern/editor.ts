// A pattern with its past. The timeline leads back to any generation, and the undo stack to the cells before an edit.
import { GameError } from "@games/grid";
import { finish } from "@games/grid/internal/budget";
import type { Engine } from "../engines/choices";
import { bytesOf, COST_A_BYTE, isList, loadCells, type Cells } from "../tree/cells";
import { SettingCells, type Change } from "./changes";
import { Landmarks } from "./landmarks";
import { Pattern } from "./pattern";
import { lastStretch, reaches, upTo, withCheckpoint, withEdit, type Timeline } from "./timeline";
import { UndoStack, type Step } from "./undo-stack";

/** Of the memory allowed, how much more the timeline may take, and how much the steps to undo. */
const TIMELINE_SHARE = 1 / 4;
const UNDO_SHARE = 1 / 32;
/** A run takes a landmark each time that it has cost this many times what one costs. */
const LANDMARK_SPACING = 64;
/** A small edit gets a checkpoint once the run since the last has cost this many times what one costs. So undoing it is quick. */
const CHECKPOINT_SPACING = 16;
/** One step back is often followed by more. So the way back stops this far before its end, to take landmarks there. */
const LAST_STOPS = [2048n, 1024n, 512n, 256n, 128n, 64n, 32n, 16n, 8n];

export class Editor {
  /** Going back replaces it. */
  pattern: Pattern;
  /** Counts changes, so that a reader can notice one. */
  version = 0;
  readonly engine: Engine;
  readonly #toUndo: UndoStack;
  /** It has a step for each that was taken from the other, so that limit holds it in too. */
  readonly #toRedo = new UndoStack(Infinity);
  #timeline: Timeline;
  #landmarks = new Landmarks();
  /** The cells have changed in a way that is not yet on the timeline. */
  #isEdited = false;
  #isRunning = false;
  /** Once the pattern's run has cost this much, the next edit gets a checkpoint. */
  #checkpointDueAt: number;

  /** `cells` are those of the pattern. */
  constructor(pattern: Pattern, cells: Cells, engine: Engine) {
    this.pattern = pattern;
    this.engine = engine;
    this.#toUndo = new UndoStack(pattern.maxBytes * UNDO_SHARE);
    this.#timeline = withCheckpoint(null, { generation: pattern.generation, cells }, Infinity);
    this.#checkpointDueAt = costBetweenCheckpoints(cells);
  }

  /** Takes these as the cells that it began with. */
  begin(cells: Cells): void {
    if (isList(cells)) this.pattern.change(new SettingCells(cells));
    else this.pattern.edit((store) => loadCells(store, cells));
    this.#isEdited = true;
  }

  takePastOf(original: Editor): void {
    this.#timeline = original.#timeline;
    this.#isEdited = original.#isEdited;
  }

  *runTo(target: bigint): Generator<void, void, void> {
    this.#requireIdle();
    this.#noteEdits();
    this.#isRunning = true;
    try {
      this.version++;
      for (const slice of runWithLandmarks(this.pattern, target, this.#landmarks)) {
        yield slice;
        this.version++;
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** Edits made after that generation are forgotten, and so are those that could be redone. */
  goBack(target: bigint): void {
    this.#returnTo(target);
    while (this.#toUndo.top && this.#toUndo.top.generation > target) this.#toUndo.pop();
    this.#toRedo.clear();
  }

  edit(change: Change): void {
    this.#toUndo.push(this.#make({ generation: this.pattern.generation, changes: [change] }));
    this.#toRedo.clear();
  }

  get canUndo(): boolean {
    return this.#isWithinReach(this.#toUndo.top);
  }

  get canRedo(): boolean {
    return this.#isWithinReach(this.#toRedo.top);
  }

  undo(): boolean {
    return this.#moveStep(this.#toUndo, this.#toRedo);
  }

  redo(): boolean {
    return this.#moveStep(this.#toRedo, this.#toUndo);
  }

  joinEdits(count: number): void {
    this.#toUndo.join(count);
  }

  /** Makes the top step of one stack, in its generation, and puts its inverse on the other. */
  #moveStep(source: UndoStack, target: UndoStack): boolean {
    const step = source.top;
    if (!this.#isWithinReach(step)) return false;
    if (step.generation < this.pattern.generation) this.#returnTo(step.generation);
    if (step.generation > this.pattern.generation) finish(this.runTo(step.generation));
    target.push(this.#make(step));
    source.pop();
    return true;
  }

  #isWithinReach(step: Step | undefined): step is Step {
    return step !== undefined && reaches(this.#timeline, step.generation);
  }

  /** Returns the step that takes it back. If it throws, nothing has changed. */
  #make({ generation, changes }: Step): Step {
    this.#requireIdle();
    const [first] = changes;
    const isSingle = changes.length === 1;
    const inverses = isSingle ? [this.pattern.change(first)] : this.pattern.changeAll(changes);
    const isCheckpointDue = this.#isEdited || this.pattern.universe.spent > this.#checkpointDueAt;
    const list = isSingle && !isCheckpointDue ? first.list : undefined;
    const timeline = list && withEdit(this.#timeline, { generation, list });
    if (timeline) this.#timeline = timeline;
    else this.#isEdited = true;
    this.version++;
    return { generation, changes: inverses };
  }

  /** Runs again from the last copy before an earlier generation. The cells as they are now are dropped. */
  #returnTo(target: bigint): void {
    this.#requireIdle();
    const timeline = upTo(this.#timeline, target);
    const landmarks = this.#landmarks.upTo(target);
    const { start, edits } = lastStretch(timeline);
    const { newest } = landmarks;
    const { cells, generation } = newest && newest.generation > start.generation ? newest : start;
    const { rule, maxBytes, activeEngine, universe } = this.pattern;
    const pattern = new Pattern({ rule, cells, generation }, maxBytes, this.engine, universe.threads);
    const stops = activeEngine === "hashlife" ? [] : LAST_STOPS.map((distance) => target - distance);
    const runAgainTo = (end: bigint): void => {
      for (const stop of stops.filter((each) => each > pattern.generation && each < end)) {
        finish(runWithLandmarks(pattern, stop, landmarks));
        landmarks.offer(pattern, 1);
      }
      finish(runWithLandmarks(pattern, end, landmarks));
    };
    for (const edit of edits.filter((each) => each.generation >= generation)) {
      runAgainTo(edit.generation);
      pattern.change(new SettingCells(edit.list));
    }
    runAgainTo(target);
    this.pattern = pattern;
    this.#landmarks = landmarks;
    this.#timeline = timeline;
    this.#checkpointDueAt = costBetweenCheckpoints(cells);
    this.#isEdited = false;
    this.version++;
  }

  /** Puts the cells on the timeline, if they were edited since they last were. */
  #noteEdits(): void {
    if (!this.#isEdited) return;
    const { maxBytes, universe } = this.pattern;
    const moment = this.pattern.moment();
    this.#timeline = withCheckpoint(this.#timeline, moment, maxBytes * TIMELINE_SHARE);
    this.#checkpointDueAt = universe.spent + costBetweenCheckpoints(moment.cells);
    this.#isEdited = false;
  }

  #requireIdle(): void {
    if (this.#isRunning)
      throw new GameError(
        "invalid-argument",
        "the pattern is being stepped; wait for stepAsync, or abort it",
      );
  }
}

function costBetweenCheckpoints(cells: Cells): number {
  return CHECKPOINT_SPACING * COST_A_BYTE * bytesOf(cells);
}

function* runWithLandmarks(
  pattern: Pattern,
  target: bigint,
  landmarks: Landmarks,
): Generator<void, void, void> {
  const start = pattern.generation;
  for (const slice of pattern.runTo(target)) {
    if (pattern.generation > start) landmarks.offer(pattern, LANDMARK_SPACING);
    yield slice;
  }
  if (target > start) landmarks.offer(pattern, LANDMARK_SPACING);
}
