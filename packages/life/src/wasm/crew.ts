// The helper threads of one pattern. kernel/crew/rounds.ts says how they share its work.
//
// A pattern begins on one thread, and earns each helper by work that could have been shared. So small work starts none.
// A helper ends by itself once it has been idle for a while.
import { GameError } from "@games/grid";
import { CREW, CREW_END, HAS_STALLED, PATIENCE } from "../../kernel/crew/layout";
import { freeSeat, startHelper, threadsToUse, type Brief } from "./helpers";
import type { Workspace } from "./workspace";

/** As engines/engine.ts defines a cost. It is somewhat less than what a thread takes to start. */
const COST_OF_FIRST_HELPER = 8_000_000;
/** Where helpers keep ending for want of work, each costs twice as much as the last, up to this. */
const MAX_COST_OF_HELPER = 1_000_000_000;
/** A chunk may take this long, and so many times its cost besides, before its helper counts as dead. */
const LEAST_PATIENCE_MS = 2000;
const PATIENCE_FACTOR = 20;
const COST_A_MS = 1_000_000;

export class Crew {
  readonly #workspace: Workspace<unknown>;
  #threads: number;
  /** Null while the pattern's memory is not shared. */
  #brief: Brief | null = null;
  #fate = { hasDied: false };
  /** One more than the highest seat that a helper has had. */
  #seats = 1;
  #earned = 0;
  #costOfHelper = COST_OF_FIRST_HELPER;
  #hasCrashed = false;

  constructor(workspace: Workspace<unknown>, threads: number) {
    this.#workspace = workspace;
    this.#threads = threads;
  }

  /** Whether the next `seatsToUse` will throw. */
  get hasCrashed(): boolean {
    return this.#hasCrashed;
  }

  /** Before a run of the kernel: how many threads it may use. Throws, once, if a helper has died. */
  seatsToUse(): number {
    if (this.#fate.hasDied) this.#dropHelpers();
    if (!this.#hasCrashed) return this.#seats;
    this.#hasCrashed = false;
    throw new GameError("crashed", "a thread has died. The pattern is whole, and can be stepped on");
  }

  /** After a run, with its cost if it could have been shared, and else 0. The pattern may move to another memory. */
  review(sharableCost: number, costOfGeneration: number): void {
    if (this.#threads === 1) return;
    if (this.#brief && this.#workspace.enter().wordAt(HAS_STALLED)) return this.#dropHelpers();
    this.#earned += sharableCost;
    if (this.#earned >= this.#costOfHelper) this.#addHelper();
    const patience = LEAST_PATIENCE_MS + (PATIENCE_FACTOR * costOfGeneration) / COST_A_MS;
    if (this.#brief) this.#workspace.enter().setWord(PATIENCE, patience);
  }

  #addHelper(): void {
    this.#earned = 0;
    this.#threads = threadsToUse(this.#threads);
    const seat = freeSeat(this.#threads);
    if (!seat) return;
    if (seat < this.#seats) this.#costOfHelper = Math.min(2 * this.#costOfHelper, MAX_COST_OF_HELPER);
    try {
      this.#brief ??= this.#workspace.share();
      startHelper(this.#brief, seat, this.#fate);
      this.#seats = Math.max(this.#seats, seat + 1);
    } catch {
      // The host has refused a thread or a shared memory, and the run needs neither.
      this.#threads = this.#seats;
    }
  }

  /** A helper that seems dead may only be late, and still write. So the pattern leaves the memory that they share. */
  #dropHelpers(): void {
    this.#workspace.unshare();
    const running = this.#workspace.enter();
    for (let at = CREW; at < CREW_END; at += Uint32Array.BYTES_PER_ELEMENT) running.setWord(at, 0);
    this.#brief = null;
    this.#fate = { hasDied: false };
    this.#seats = 1;
    this.#hasCrashed = true;
  }
}
