// The fewest sets that together have every item. That is the set cover problem, which is NP-hard.
//
// First all items are dropped that come free with a rarer one. Then branch and bound tries each set that has the rarest item
// which is still missing, those first that add the most. Items that share no set need one set each, which gives the bound.
// The search stops after a fixed amount of work, so the same question always gets the same answer.
import { hasBit, lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import { WORD_BITS, wordsOf } from "./words";

export interface SetCover {
  /** The numbers of some sets, none of which can be left out. */
  readonly chosen: number[];
  /** False if the search stopped before it could tell. */
  readonly isSmallest: boolean;
}

/** An item, as the numbers of the sets that have it. */
type Item = readonly number[];

/** The search may check so many times whether a set holds an item, which takes about a tenth of a second. */
const MAX_WORK = 10_000_000;

/**
 * Bit n of a set stands for item n, and there are `itemCount` items. One that no set has is left out. `checkTime` is called
 * between the steps of the work, and may throw.
 */
export function smallestCover(sets: readonly bigint[], itemCount: number, checkTime: () => void): SetCover {
  const setsInWords = sets.map((set) => {
    checkTime();
    return wordsOf(set, itemCount);
  });
  const items = hardItems(setsInWords, itemCount, checkTime);
  let best: number[] | undefined;
  let work = 0;
  const chosen: number[] = [];
  /** A set whose branch is done need not be tried within the later ones. */
  const isTried = new Uint8Array(sets.length);

  function search(missing: readonly Item[]): void {
    if (!missing.length) {
      best = withoutNeedless(chosen, items);
      return;
    }
    checkTime();
    const gains = new Uint32Array(sets.length);
    const isClaimed = new Uint8Array(sets.length);
    let bound = chosen.length;
    let rarest: Item | undefined;
    for (const item of missing) {
      const open = item.filter((set) => !isTried[set]);
      work += item.length;
      for (const set of open) gains[set]++;
      if (!rarest || open.length < rarest.length) rarest = open;
      if (open.some((set) => isClaimed[set])) continue;
      for (const set of open) isClaimed[set] = 1;
      bound++;
    }
    const candidates = (rarest as Item).toSorted((a, b) => gains[b] - gains[a]);
    for (const set of candidates) {
      if (best && (bound >= best.length || work > MAX_WORK)) break;
      chosen.push(set);
      search(missing.filter((item) => !item.includes(set)));
      chosen.pop();
      isTried[set] = 1;
    }
    for (const set of candidates) isTried[set] = 0;
  }

  search(items);
  return { chosen: best ?? [], isSmallest: work <= MAX_WORK };
}

/** The rarest first. An item is dropped if it is in every set that has an earlier one, since it is then covered with that. */
function hardItems(sets: readonly Uint32Array[], itemCount: number, checkTime: () => void): Item[] {
  const has = (words: Uint32Array, item: number): boolean =>
    hasBit(words[Math.floor(item / WORD_BITS)], item % WORD_BITS);
  const counts = new Uint32Array(itemCount);
  for (const words of sets) {
    checkTime();
    words.forEach((word, index) => {
      for (let bits = word; bits; bits = withoutLowestBit(bits))
        counts[index * WORD_BITS + lowestBit(bits)]++;
    });
  }
  const rarestFirst = [...counts.keys()].filter((item) => counts[item]).sort((a, b) => counts[a] - counts[b]);
  const free = wordsOf(0n, itemCount);
  const items: Item[] = [];
  for (const item of rarestFirst) {
    if (has(free, item)) continue;
    checkTime();
    const owners = [...sets.keys()].filter((set) => has(sets[set], item));
    for (let word = 0; word < free.length; word++)
      if (~free[word]) free[word] |= owners.reduce((common, set) => common & sets[set][word], -1);
    items.push(owners);
  }
  return items;
}

function withoutNeedless(chosen: readonly number[], items: readonly Item[]): number[] {
  const kept = new Set(chosen);
  for (const set of chosen) {
    kept.delete(set);
    const isNeeded = items.some((item) => item.includes(set) && !item.some((other) => kept.has(other)));
    if (isNeeded) kept.add(set);
  }
  return [...kept];
}
