// Keeps a running census in a file. Other programs may be adding other seeds to the same file, so each save adds only
// what is new to whatever the file holds by then.
import { GameError } from "@games/grid";
import { hasSeedsOf, mergeCensuses, rangesLeft } from "../census/merge";
import type { Census } from "../census/result";
import { updateCensus } from "./census-file";

export class CensusKeeper {
  readonly #path: string;
  readonly #empty: Census;
  #saved: Census;
  #unsaved: Census;
  /** Each save waits for the one before. */
  #saving: Promise<unknown> = Promise.resolve();

  /** `empty` is a census of no soups, which says what is searched. */
  constructor(path: string, empty: Census) {
    this.#path = path;
    this.#empty = empty;
    this.#saved = empty;
    this.#unsaved = empty;
  }

  add(part: Census): void {
    this.#unsaved = mergeCensuses([this.#unsaved, part]);
  }

  /** Returns all that the file holds now. Throws if it is of another search, which is then left alone. */
  save(): Promise<Census> {
    const saving = this.#saving.then(() => this.#write());
    this.#saving = saving;
    return saving;
  }

  async #write(): Promise<Census> {
    const part = this.#unsaved;
    this.#unsaved = this.#empty;
    this.#saved = await updateCensus(this.#path, (found) => {
      const before = found ?? this.#saved;
      if (!hasSeedsOf(before, this.#saved))
        throw new GameError("io", "another program has replaced it by a census that lacks our soups");
      if (sharesSeeds(part, before))
        throw new GameError(
          "io",
          "another program is searching the same seeds into it; when that has ended, this search goes on if it is run again",
        );
      return mergeCensuses([before, part]);
    });
    return this.#saved;
  }
}

function sharesSeeds(part: Census, { ranges = [] }: Census): boolean {
  const onlyOurs = (part.ranges ?? []).flatMap((range) => rangesLeft(range, ranges));
  return onlyOurs.reduce((sum, { soups }) => sum + soups, 0) < part.soups;
}
