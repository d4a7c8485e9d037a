import type { Census } from "@games/life";
import type { Errand } from "../shared/errand";
import type { Errands, Find } from "./engine/errands";

/** A census that runs in short batches, and shows what it has found after each. */
export class CensusRun {
  /** Soup n is Catagolue's for this text followed by n. */
  readonly root: string;
  rule = "";
  isRunning = false;
  result: Census | null = null;
  finds: readonly Find[] = [];
  readonly #errand: Errand<Errands>;
  /** Counts the stops, so that a loop knows when it is no longer the one that runs. */
  #stops = 0;

  constructor(errand: Errand<Errands>, root: string) {
    this.#errand = errand;
    this.root = root;
  }

  /** Goes on where it stopped, unless the rule is another. */
  async run(rule: string, onBatch: () => void): Promise<void> {
    this.stop();
    if (rule !== this.rule) Object.assign(this, { rule, result: null, finds: [] });
    const stops = this.#stops;
    this.isRunning = true;
    try {
      while (stops === this.#stops) {
        const batch = await this.#errand.run((errands) => errands.census(rule, this.root, this.result));
        if (!batch || stops !== this.#stops) return;
        this.result = batch.census;
        this.finds = batch.finds;
        onBatch();
      }
    } finally {
      if (stops === this.#stops) this.isRunning = false;
    }
  }

  stop(): void {
    this.#stops++;
    this.isRunning = false;
    this.#errand.cancel();
  }
}
