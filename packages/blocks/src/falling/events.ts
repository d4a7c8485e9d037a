import { GameError, type Point } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import type { Piece } from "../rules/pieces";
import type { Award } from "../rules/scoring";

/** `pushOut` is garbage that lifts the stack past the buffer; `goal` is the end of a marathon or a sprint. */
export type Ending = "blockOut" | "lockOut" | "pushOut" | "goal" | "forfeit";

export interface BlocksEvents {
  readonly lock: Award & { readonly piece: Piece; readonly cells: readonly Point[] };
  /** `rows` has the y of each line before it vanished. */
  readonly clear: Award & { readonly rows: readonly number[] };
  readonly level: { readonly level: number };
  /** Rows for the opponent: what is left of an attack that has canceled the pending ones. A lock may make several. */
  readonly attack: { readonly rows: number };
  /** Rows that have entered from below. */
  readonly garbage: { readonly rows: number };
  readonly gameOver: { readonly ending: Ending };
}

/** Holds events back until `flush`, so that listeners see a whole game, and one that throws cannot break it. */
export class Announcer {
  /** A match puts events off while it is at work. */
  when: "now" | "later" = "now";
  /** For the match, which plays ticks again after a rollback, and knows which of their events have been heard. */
  isNews?: (name: keyof BlocksEvents, event: object) => boolean;
  /** For the match, which must know of every attack at once. */
  onAttack?: (rows: number) => void;
  readonly #listeners = new Set<{ name: string; listener: (event: never) => void }>();
  #waiting: [string, unknown][] = [];

  on<Name extends keyof BlocksEvents>(name: Name, listener: (event: BlocksEvents[Name]) => void): () => void {
    if (typeof listener !== "function")
      throw new GameError("invalid-argument", `a listener must be a function, found ${describe(listener)}`);
    const entry = { name, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  announce<Name extends keyof BlocksEvents>(name: Name, event: BlocksEvents[Name]): void {
    const isNews = this.isNews?.(name, event) ?? true;
    if (isNews && this.#listeners.size) this.#waiting.push([name, event]);
  }

  announceAttack(rows: number): void {
    this.onAttack?.(rows);
    this.announce("attack", { rows });
  }

  flush(): void {
    if (!this.#waiting.length || this.when !== "now") return;
    const errors: unknown[] = [];
    for (const [name, event] of this.#waiting.splice(0)) {
      for (const entry of [...this.#listeners]) {
        try {
          if (entry.name === name) entry.listener(event as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length) throw errors[0];
  }
}
