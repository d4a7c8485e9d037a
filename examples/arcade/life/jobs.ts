import { Errand } from "../shared/errand";
import type { Distant, Helper } from "../shared/helper";
import type { Errands } from "./engine/errands";

export interface Job {
  readonly label: string;
  /** It goes on whatever is done to the pattern, and no other job takes its place. */
  readonly isSave?: boolean;
}

/** The long work that the page shows as in progress, other than a step. There is one job at a time. */
export class Jobs {
  current: Job | null = null;
  readonly #errand: Errand<Errands>;

  constructor(start: () => Helper<Errands>) {
    this.#errand = new Errand(start);
  }

  /** Undefined if it was canceled, or another has taken its place. */
  async run<Answer extends NonNullable<unknown> | null>(
    job: Job,
    work: (errands: Distant<Errands>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    if (this.current?.isSave) throw new Error("The pattern is being saved. Wait for that, or cancel it.");
    this.current = job;
    try {
      const answer = await this.#errand.run(work);
      return this.current === job ? answer : undefined;
    } finally {
      if (this.current === job) this.current = null;
    }
  }

  cancel(): void {
    this.current = null;
    this.#errand.cancel();
  }
}
