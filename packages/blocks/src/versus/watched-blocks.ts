import { Blocks } from "../falling/blocks";
import type { BlocksOptions } from "../falling/options";
import { isSubframe } from "../falling/signals";
import type { Snapshot } from "../realtime/snapshot";
import type { BlocksInput } from "../rules/inputs";
import { OWN_TICK } from "./steps";

export interface Watcher {
  /** Called before the step is taken. An idle step changes nothing in the game as it is now. */
  step(word: string, isIdle: boolean): void;
  restored(): void;
}

/** A player of a match, which tells the match all that is done to it. */
export class WatchedBlocks extends Blocks {
  readonly #watcher: Watcher;

  constructor(options: BlocksOptions, watcher: Watcher) {
    super(options);
    this.#watcher = watcher;
  }

  override press(input: BlocksInput): void {
    if (this.inputs.includes(input)) this.#watcher.step(`+${input}`, this.paused);
    super.press(input);
  }

  override release(input: BlocksInput): void {
    // A key that is not down may turn out to have been, when its press comes late.
    if (this.inputs.includes(input)) this.#watcher.step(`-${input}`, false);
    super.release(input);
  }

  override tick(...none: []): void {
    this.#watcher.step(OWN_TICK, this.paused);
    super.tick(...none);
  }

  override restore(snapshot: Snapshot): void {
    super.restore(snapshot);
    this.#watcher.restored();
  }

  protected override signal(name: string): void {
    this.#watcher.step(`!${name}`, this.paused && isSubframe(name));
    super.signal(name);
  }
}
