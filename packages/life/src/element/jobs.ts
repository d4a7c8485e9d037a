import { GameError } from "@games/grid";
import type { Line, Work } from "./workers";

export interface Job {
  readonly label: string;
  /** It goes on whatever is done to the pattern, and no other job takes its place. */
  readonly isSave?: boolean;
}

/** The long work that a viewer shows as in progress, other than a step. There is one job at a time. */
export class Jobs {
  current: Job | null = null;
  readonly #errands: Line<Work>;

  constructor(errands: Line<Work>) {
    this.#errands = errands;
  }

  /** It rejects with `aborted` if it is canceled, or another takes its place. `isWanted` tells work that has waited whether it still is. */
  async run<Answer>(
    job: Job,
    work: (errands: Line<Work>, isWanted: () => boolean) => Promise<Answer>,
  ): Promise<Answer> {
    if (this.current?.isSave)
      throw new GameError("invalid-argument", "the pattern is being saved. Wait for that, or cancel it");
    this.cancel();
    this.current = job;
    try {
      const answer = await work(this.#errands, () => this.current === job);
      if (this.current === job) return answer;
      throw givenUp();
    } finally {
      if (this.current === job) this.current = null;
    }
  }

  /** The work cannot hear a message while it runs, so its worker is ended. One that is idle is kept. */
  cancel(): void {
    if (this.current) this.close();
  }

  close(): void {
    this.current = null;
    this.#errands.close();
  }
}

export function givenUp(): GameError {
  return new GameError("aborted", "the work was given up");
}
