import { Blocks } from "../falling/blocks";
import type { BlocksOptions } from "../falling/options";
import { perform } from "../realtime/game";
import type { Snapshot } from "../realtime/snapshot";
import type { BlocksInput } from "../rules/inputs";
import { OWN_TICK, PAUSE, RESUME } from "./steps";

export interface MatchLink {
  /** Hands a step to the match, which does it to the player. Returns false if the step comes from the match itself. */
  relay(word: string): boolean;
  hasRestored(): void;
}

/** A player of a match. What a program does to it goes through the match, so that the match's replay and rollback have it. */
export class MatchPlayer extends Blocks {
  readonly #match: MatchLink;

  constructor(options: BlocksOptions, match: MatchLink) {
    super(options);
    this.#match = match;
  }

  override get paused(): boolean {
    return super.paused;
  }

  override set paused(paused: boolean) {
    if (!this.#match.relay(paused ? PAUSE : RESUME)) super.paused = paused;
  }

  override press(input: BlocksInput): void {
    if (!this.inputs.includes(input) || !this.#match.relay(`+${input}`)) super.press(input);
  }

  override release(input: BlocksInput): void {
    if (!this.inputs.includes(input) || !this.#match.relay(`-${input}`)) super.release(input);
  }

  override tick(...none: []): void {
    if (none.length > 0 || !this.#match.relay(OWN_TICK)) super.tick(...none);
  }

  override restore(snapshot: Snapshot): void {
    super.restore(snapshot);
    this.#match.hasRestored();
  }

  protected override signal(name: string): void {
    if (!this.#match.relay(`!${name}`)) super.signal(name);
  }
}

/** For the match: does what a step's word says. */
export function performStep(player: Blocks, word: string): void {
  if (word === PAUSE || word === RESUME) player.paused = word === PAUSE;
  else if (word === OWN_TICK) player.tick();
  else perform(player, word);
}
