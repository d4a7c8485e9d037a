// Undo and redo for a viewer. Edits are taken back by the `Life` itself. To those this adds moves in time, and the changes that
// put another `Life` in its place: an opened file, a soup or a rule.
//
// `Life.goTo` would forget the edits that can be redone. So the way back to the last edit's generation is to undo that edit
// and redo it, and each `Life` begins with an edit that changes nothing.
import type { Life } from "../../api/life";
import { readDocument } from "../../formats/read";
import { asBytes, pack, unpack } from "./packing";

/** A pattern at some time, as packed text. */
export interface Moment {
  readonly now: string;
  /** What Reset returns to; null if the pattern has not run since it was last edited. */
  readonly start: string | null;
}

interface State {
  readonly life: Life;
  /** The generation of the last edit. */
  readonly base: bigint;
  /** What Reset returns to, where that is not `base`, as after a change of rule. */
  readonly start: string | null;
  /** How many changes have led here. */
  readonly depth: number;
}

/** A change, as what was before it. Once it is undone, it is what came after. */
type Step =
  | { readonly kind: "edit" | "replace"; readonly state: State }
  | { readonly kind: "time"; readonly state: State; readonly generation: bigint }
  | { readonly kind: "packed"; readonly moment: Moment; readonly depth: number };

const MAX_STEPS = 1000;
/** Each has a memory of its own. An older pattern is packed, and its single edits can no longer be undone. */
const MAX_LIVES = 4;
const MAX_CHARACTERS = 2 ** 27;

export class Past {
  #state = stateOf(unpack("!"), null, 0);
  #earlier: Step[] = [];
  #later: Step[] = [];
  /** The last step is a move in time, and the next such move belongs to it. */
  #isMoving = false;
  #packedStart: { state: State; text: string } | undefined;

  get life(): Life {
    return this.#state.life;
  }

  get base(): bigint {
    return this.#state.base;
  }

  /** The generation that Reset returns to. */
  get firstGeneration(): bigint {
    const { start, base } = this.#state;
    return start === null ? base : (readDocument(asBytes(start)).generation ?? 0n);
  }

  get depth(): number {
    return this.#state.depth;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#later.length > 0;
  }

  get canReset(): boolean {
    return this.#state.start !== null || this.life.generation > this.base;
  }

  /** What Reset returns to, or null. */
  get start(): string | null {
    const state = this.#state;
    if (!this.canReset) return null;
    if (this.#packedStart?.state !== state) this.#packedStart = { state, text: startOf(state) };
    return this.#packedStart.text;
  }

  /** Begins anew with the last of these, and the others to undo. */
  restore(moments: readonly Moment[]): void {
    const { now, start } = moments[moments.length - 1];
    this.#state = stateOf(unpack(now), start, moments.length - 1);
    this.#earlier = moments.slice(0, -1).map((moment, depth) => ({ kind: "packed", moment, depth }));
    this.#later = [];
  }

  /** Makes one step of these edits, or adds them to the last. If one fails, none is made. */
  edit(edits: readonly ((life: Life) => void)[], { joinsLast = false } = {}): void {
    const { life, depth } = this.#state;
    let made = 0;
    try {
      for (; made < edits.length; made++) edits[made](life);
    } catch (error) {
      for (; made > 0; made--) life.undo();
      throw error;
    }
    life.joinEdits(made + Number(joinsLast));
    if (!joinsLast) this.#add({ kind: "edit", state: this.#state });
    this.#state = { life, base: life.generation, start: null, depth: joinsLast ? depth : depth + 1 };
  }

  /** With `isFirst`, there is nothing to go back to. */
  replace(life: Life, { start = null as string | null, isFirst = false } = {}): void {
    const state = stateOf(life, start, isFirst ? 0 : this.depth + 1);
    if (!isFirst) this.#add({ kind: "replace", state: this.#state });
    this.#state = state;
    this.#earlier = withFewLives(this.#earlier);
  }

  /** Call it before the pattern is stepped, either way. All moves in a row are one step. */
  noteMove(): void {
    if (this.#isMoving) return;
    this.#add({ kind: "time", state: this.#state, generation: this.life.generation });
    this.#state = { ...this.#state, depth: this.depth + 1 };
    this.#isMoving = true;
  }

  reset(): void {
    const { start } = this.#state;
    if (start !== null) return this.replace(unpack(start));
    if (!this.canReset) return;
    this.#isMoving = false;
    this.noteMove();
    this.rewind();
    this.#isMoving = false;
  }

  /** Goes back to the generation of the last edit. */
  rewind(): void {
    if (this.life.undo()) this.life.redo();
    else this.life.goTo(this.base);
  }

  /** Returns the generation that the pattern must then be brought to, which may take long. */
  undo(): bigint {
    return this.#travel(this.#earlier, this.#later, () => this.life.undo());
  }

  redo(): bigint {
    return this.#travel(this.#later, this.#earlier, () => this.life.redo());
  }

  /** Takes back the last edit for good. */
  revoke(): void {
    this.undo();
    this.#later = [];
  }

  #add(step: Step): void {
    this.#earlier = [...this.#earlier.slice(1 - MAX_STEPS), step];
    this.#later = [];
    this.#isMoving = false;
  }

  #travel(from: Step[], to: Step[], crossEdit: () => boolean): bigint {
    const step = from.at(-1);
    const state = this.#state;
    const { generation } = this.life;
    this.#isMoving = false;
    if (!step) return generation;
    if (step.kind === "edit" && !crossEdit()) {
      // The `Life` has had to forget this edit, and so all before it.
      from.length = from.findLastIndex(({ kind }) => kind === "replace" || kind === "packed") + 1;
      return this.#travel(from, to, crossEdit);
    }
    this.#state =
      step.kind === "packed" ? stateOf(unpack(step.moment.now), step.moment.start, step.depth) : step.state;
    from.pop();
    if (step.kind === "time") to.push({ kind: "time", state, generation });
    else to.push({ kind: step.kind === "edit" ? "edit" : "replace", state });
    return step.kind === "time" ? step.generation : this.life.generation;
  }
}

function stateOf(life: Life, start: string | null, depth: number): State {
  life.shift(0, 0);
  return { life, base: life.generation, start, depth };
}

function startOf({ life, base, start }: State): string {
  if (start !== null) return start;
  const copy = life.clone();
  copy.goTo(base);
  return pack(copy);
}

/** Packs the oldest pattern that is one too many, and forgets the oldest texts that take too much room. */
function withFewLives(steps: readonly Step[]): Step[] {
  const oldest = steps.filter(({ kind }) => kind === "replace").at(-MAX_LIVES);
  const kept = steps.flatMap((step): Step[] => {
    if (oldest?.kind !== "replace" || step.kind === "packed" || step.state.life !== oldest.state.life)
      return [step];
    if (step !== oldest) return [];
    const { life, base, start, depth } = step.state;
    const moment = { now: pack(life), start: life.generation > base ? startOf(step.state) : start };
    return [{ kind: "packed", moment, depth }];
  });
  let characters = 0;
  const tooOld = kept.findLastIndex((step) => {
    if (step.kind === "packed") characters += step.moment.now.length + (step.moment.start?.length ?? 0);
    return characters > MAX_CHARACTERS;
  });
  return kept.slice(tooOld + 1);
}
