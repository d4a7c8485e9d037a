import * as v from "valibot";

/** What a page keeps in `localStorage`, or in a stand-in. It never throws, but reports. */
export class Shelf {
  /** Even naming `localStorage` throws where the user has blocked it, so that waits until it is used. */
  readonly #store: () => Pick<Storage, "getItem" | "setItem">;
  readonly #report: (message: string) => void;

  constructor(store: () => Pick<Storage, "getItem" | "setItem">, report: (message: string) => void) {
    this.#store = store;
    this.#report = report;
  }

  /** What cannot be read is put aside, so that the next `keep` does not destroy it. */
  recall<Kept>(key: string, schema: v.GenericSchema<unknown, Kept>): Kept | undefined {
    const text = this.read(key);
    try {
      return text ? v.parse(schema, JSON.parse(text)) : undefined;
    } catch {
      this.write(`${key}/unread`, text);
      this.#report("What this browser had kept cannot be read. It may be from a newer version of this page.");
      return undefined;
    }
  }

  keep(key: string, value: object): void {
    if (!this.write(key, JSON.stringify(value)))
      this.#report(
        "This browser does not store anything for the page, so your work lasts only until you leave.",
      );
  }

  read(key: string): string {
    try {
      return this.#store().getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  /** Returns whether it was stored. */
  write(key: string, text: string): boolean {
    try {
      this.#store().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
