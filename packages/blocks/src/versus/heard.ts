// Which events listeners have heard, so that a rollback tells them only what is new.
//
// An event is known by its player, its piece and its content, and not by its tick: a late input may move a lock by a few ticks,
// and it is still the same lock.
import type { Side } from "./options";

export interface MatchEvent {
  readonly tick: number;
  readonly side: Side;
  /** How many pieces that player had locked by then. */
  readonly pieces: number;
  readonly name: string;
  readonly content: object;
}

/** A game reaches each level once, and ends once, with whichever piece. */
const ONCE_A_GAME = ["level", "gameOver"];

export class HeardEvents {
  /** Those of the match as it stands. */
  #current: MatchEvent[] = [];
  /** Those that a rollback has undone, and that have not happened again. */
  #undone: MatchEvent[] = [];

  clone(): HeardEvents {
    const copy = new HeardEvents();
    copy.#current = [...this.#current];
    copy.#undone = [...this.#undone];
    return copy;
  }

  /** Returns whether the event is news. */
  note(event: MatchEvent): boolean {
    this.#current.push(event);
    const index = this.#undone.findIndex((undone) => isSame(undone, event));
    if (index >= 0) this.#undone.splice(index, 1);
    return index < 0;
  }

  undoFrom(tick: number): void {
    this.#undone.push(...this.#current.filter((event) => event.tick >= tick));
    this.#current = this.#current.filter((event) => event.tick < tick);
  }

  forgetBefore(tick: number): void {
    this.#current = this.#current.filter((event) => event.tick >= tick);
    this.#undone = this.#undone.filter((event) => event.tick >= tick);
  }
}

function isSame(a: MatchEvent, b: MatchEvent): boolean {
  if (a.side !== b.side || a.name !== b.name) return false;
  if (a.pieces !== b.pieces && !ONCE_A_GAME.includes(a.name)) return false;
  return JSON.stringify(a.content) === JSON.stringify(b.content);
}
