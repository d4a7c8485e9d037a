// Where an element keeps its work. Each tab goes on with its own, and a new tab begins with the latest of all.
import { GameError } from "../errors/error";

/** Either method may throw. */
type Store = Pick<Storage, "getItem" | "setItem">;

export interface Stores {
  readonly shared: Store;
  readonly tab: Store;
}

/** Even naming a storage throws where the user has blocked it, so that waits until one is used. */
export const BROWSER_STORES: Stores = {
  get shared() {
    return localStorage;
  },
  get tab() {
    return sessionStorage;
  },
};

/** They last as long as the element. */
export function memoryStores(): Stores {
  const newStore = (): Store => {
    const items = new Map<string, string>();
    return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => void items.set(key, text) };
  };
  return { shared: newStore(), tab: newStore() };
}

/**
 * The JSON under a key, or undefined if there is none.
 * @throws `malformed` unless it `isSound`. It is then put aside, so that what is stored next does not destroy it.
 */
export function recall<Kept>(
  stores: Stores,
  area: keyof Stores,
  key: string,
  isSound: (kept: Kept) => boolean,
): Kept | undefined {
  let text: string | null = null;
  try {
    text = stores[area].getItem(key);
    if (!text) return undefined;
    const kept = JSON.parse(text) as Kept;
    if (isSound(kept)) return kept;
  } catch {
    if (text === null) return undefined;
  }
  if (store(stores, area, `${key}/unread`, text)) store(stores, area, key, "");
  throw new GameError(
    "malformed",
    "what this browser had kept cannot be read. It may be from a newer version of this page",
  );
}

/** Returns whether the browser took it. */
export function store(stores: Stores, area: keyof Stores, key: string, text: string): boolean {
  try {
    stores[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
