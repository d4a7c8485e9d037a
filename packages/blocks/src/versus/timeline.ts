// What a match remembers for rollback, the method of GGPO (https://github.com/pond3r/ggpo, doc/README.md).
//
// Every step of either player is noted with its tick, and every few ticks the whole match is saved. For an input that comes
// late, the match returns to the last checkpoint before it, and takes all steps since then again, with the input among them.
import { HeardEvents, type MatchEvent } from "./heard";
import { MAX_LAG_TICKS, type Step } from "./steps";

/** A step, linked to those before it. It never changes, so copies of a timeline share their past. */
interface Link extends Step {
  readonly before: Link | null;
}

interface Checkpoint<Saved> {
  readonly tick: number;
  readonly saved: Saved;
  readonly lastStep: Link | null;
}

export const CHECKPOINT_TICKS = 8;

export class Timeline<Saved> {
  /** The oldest first. The list is replaced and never changed, so copies can share it. */
  #checkpoints: readonly Checkpoint<Saved>[] = [];
  #lastStep: Link | null = null;
  /** Steps whose tick has not come yet, by that tick. */
  #early = new Map<number, Step[]>();
  #heard = new HeardEvents();

  /** The oldest checkpoint. */
  get start(): Checkpoint<Saved> {
    return this.#checkpoints[0];
  }

  /** The steps since `start`. */
  get steps(): Step[] {
    return this.#stepsSince(this.start);
  }

  get early(): Step[] {
    return [...this.#early.values()].flat();
  }

  clone(): Timeline<Saved> {
    const copy = new Timeline<Saved>();
    copy.#checkpoints = this.#checkpoints;
    copy.#lastStep = this.#lastStep;
    copy.#heard = this.#heard.clone();
    for (const [tick, steps] of this.#early) copy.#early.set(tick, [...steps]);
    return copy;
  }

  note({ tick, side, word }: Step): void {
    this.#lastStep = { tick, side, word, before: this.#lastStep };
  }

  /** Returns whether listeners have yet to hear of it. */
  noteEvent(event: MatchEvent): boolean {
    return this.#heard.note(event);
  }

  addCheckpoint(tick: number, saved: Saved): void {
    // The last one that is too old for any input is still needed for those that follow it.
    const oldest = this.#checkpoints.findLastIndex((checkpoint) => checkpoint.tick <= tick - MAX_LAG_TICKS);
    const kept = this.#checkpoints.slice(Math.max(0, oldest));
    this.#checkpoints = [...kept, { tick, saved, lastStep: this.#lastStep }];
    this.#heard.forgetBefore(this.start.tick);
  }

  putOff(step: Step): void {
    const steps = this.#early.get(step.tick) ?? [];
    steps.push(step);
    this.#early.set(step.tick, steps);
  }

  takeDue(tick: number): Step[] {
    const steps = this.#early.get(tick) ?? [];
    this.#early.delete(tick);
    return steps;
  }

  /** Forgets all after the last checkpoint up to a tick. Returns what was saved there, and the steps that followed it. */
  rewind(tick: number): { saved: Saved; steps: Step[] } {
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => checkpoint.tick <= tick);
    const checkpoint = this.#checkpoints[this.#checkpoints.length - 1];
    const steps = this.#stepsSince(checkpoint);
    this.#lastStep = checkpoint.lastStep;
    this.#heard.undoFrom(checkpoint.tick);
    return { saved: checkpoint.saved, steps };
  }

  #stepsSince({ lastStep }: Checkpoint<Saved>): Step[] {
    const steps: Step[] = [];
    for (let step = this.#lastStep; step && step !== lastStep; step = step.before) steps.push(step);
    return steps.reverse();
  }
}
