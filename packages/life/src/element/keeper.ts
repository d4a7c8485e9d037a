// Keeps a viewer's pattern, some of its past and its rule files in the browser. docs/stored-formats.md gives the format.
import { mixBits } from "@games/grid/internal/bits";
import { recall, store, type Stores } from "@games/grid/internal/element";
import type { Moment } from "./engine/past";

interface Kept {
  readonly version: 1;
  /** The last is the present. */
  readonly moments: readonly Moment[];
}

interface KeptRules {
  readonly version: 1;
  readonly files: Readonly<Record<string, string>>;
}

/** A browser stores about five million characters for a site, and takes time for each. */
const MAX_CHARACTERS = 1_500_000;
const MAX_MOMENTS = 200;
const MAX_FOREIGN_MOMENTS = 5;

function isSound({ version, moments }: Kept): boolean {
  const isMoment = ({ now, start }: Moment): boolean =>
    typeof now === "string" && typeof (start ?? "") === "string";
  return version === 1 && moments.length > 0 && moments.every(isMoment);
}

function areSoundRules({ version, files }: KeptRules): boolean {
  return version === 1 && Object.values(files).every((text) => typeof text === "string");
}

/** The latest of these moments that the browser has room for. */
function latestOf(moments: readonly Moment[]): Moment[] {
  let characters = 0;
  const tooOld = moments.findLastIndex(({ now, start }) => {
    characters += now.length + (start?.length ?? 0);
    return characters > MAX_CHARACTERS;
  });
  return moments.slice(tooOld + 1).slice(-MAX_MOMENTS);
}

export class Keeper {
  readonly #stores: Stores;
  readonly #key: string;
  /** Each with the number of changes that have led to it. */
  #moments: { moment: Moment; depth: number }[] = [];
  /** The patterns of other tabs. A new tab finds them in its past, so that no tab destroys another's. */
  #foreign: Moment[] = [];
  /** The last pattern that this tab has read or written. */
  #known = "";

  constructor(stores: Stores, key: string) {
    this.#stores = stores;
    this.#key = key;
  }

  /** What this tab had, or in a new tab what was kept last. */
  read(): readonly Moment[] {
    const kept =
      recall(this.#stores, "tab", this.#key, isSound) ?? recall(this.#stores, "shared", this.#key, isSound);
    const moments = kept?.moments ?? [];
    this.#moments = moments.map((moment, depth) => ({ moment, depth }));
    this.#known = moments.at(-1)?.now ?? "";
    return moments;
  }

  /** Returns whether the browser has taken it. */
  keep(present: { moment: Moment; depth: number }): boolean {
    const own = latestOf(
      [...this.#moments.filter(({ depth }) => depth < present.depth), present].map(({ moment }) => moment),
    );
    if (!own.length) return false;
    const isKept = new Set(own);
    this.#moments = [...this.#moments, present].filter(({ moment }) => isKept.has(moment));
    const latest = recall(this.#stores, "shared", this.#key, isSound)?.moments.at(-1);
    if (latest && ![this.#known, present.moment.now].includes(latest.now))
      this.#foreign = [...this.#foreign, latest].slice(-MAX_FOREIGN_MOMENTS);
    this.#known = present.moment.now;
    const all = latestOf(own.toSpliced(-1, 0, ...this.#foreign));
    store(this.#stores, "tab", this.#key, JSON.stringify({ version: 1, moments: own }));
    return store(this.#stores, "shared", this.#key, JSON.stringify({ version: 1, moments: all }));
  }

  /** Keeps a checksum of the page's own text or URL, and returns whether it had another. */
  noteSource(source: string): boolean {
    const key = `${this.#key}/source`;
    const checksum = [...source].reduce((sum, character) => mixBits(sum + character.charCodeAt(0)), 0);
    const before = recall(this.#stores, "shared", key, Number.isInteger);
    store(this.#stores, "shared", key, String(checksum));
    return before !== undefined && before !== checksum;
  }

  readRules(): Record<string, string> {
    return { ...recall(this.#stores, "shared", `${this.#key}/rules`, areSoundRules)?.files };
  }

  /** Returns whether the browser has taken them. */
  addRules(files: Readonly<Record<string, string>>): boolean {
    const text = JSON.stringify({ version: 1, files: { ...this.readRules(), ...files } });
    return text.length <= MAX_CHARACTERS && store(this.#stores, "shared", `${this.#key}/rules`, text);
  }
}
