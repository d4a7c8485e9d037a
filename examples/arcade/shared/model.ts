// What the models of all pages have in common. A model holds a page's state and knows nothing of the DOM: the page calls
// its methods, and draws it whenever it says that it has changed.
import * as v from "valibot";

/** `localStorage`, or a stand-in. Either method may throw. */
export type Store = Pick<Storage, "getItem" | "setItem">;

export abstract class Model {
  /** What went wrong last, until the next action. */
  error = "";
  onChange: () => void = () => undefined;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Runs what the user has asked for, and shows its error if it fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.error = sentenceOf(error instanceof Error ? error.message : String(error));
    }
    this.onChange();
  }

  /** Another tab of this page has stored something under this key. */
  abstract noticeStored(key: string): unknown;

  /** What was kept under a key, or undefined. What cannot be read is put aside, so that the next `keep` does not destroy it. */
  protected recall<Kept>(key: string, schema: v.GenericSchema<unknown, Kept>): Kept | undefined {
    const text = this.recallText(key);
    if (text === null) return undefined;
    try {
      return v.parse(schema, JSON.parse(text));
    } catch {
      this.keepText(`${key}/unread`, text);
      this.error = "What this browser had kept cannot be read. It may be from a newer version of this page.";
      return undefined;
    }
  }

  protected keep(key: string, value: object): void {
    if (!this.keepText(key, JSON.stringify(value)))
      this.error =
        "This browser does not store anything for the page, so your work lasts only until you leave.";
  }

  protected recallText(key: string): string | null {
    try {
      return this.#store.getItem(key);
    } catch {
      return null;
    }
  }

  /** Returns whether it was stored. */
  protected keepText(key: string, text: string): boolean {
    try {
      this.#store.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}

/** A file that a model wants the user to have. */
export interface SavedFile {
  readonly name: string;
  readonly text: string | Blob;
}

/** The libraries' messages are made to follow "error: ". */
function sentenceOf(message: string): string {
  // One that begins with a file's name keeps its spelling.
  const text = /^\S+\.\w/.test(message) ? message : capitalized(message);
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Such as "1,000". The first call of `toLocaleString` would hold the page for as long as all else that it does at its start. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Such as "1 record" and "2,000 records". */
export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}
