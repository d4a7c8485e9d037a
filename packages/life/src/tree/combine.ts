// Set operations on two trees. Once they have the same center and level, their squares pair off, and each distinct pair
// is worked out once.
import { expand, recenter, shrink } from "./frame";
import type { Leaf } from "./leaf";
import { memoized } from "./memoized";
import type { Store } from "./store";
import { LEAF_LEVEL, type Tree } from "./tree";

export const OPERATIONS = ["or", "and", "xor", "without"] as const;
export type CombineOperation = (typeof OPERATIONS)[number];

interface Logic {
  /** Whether a cell is kept that is only in the first tree, only in the second, or in both. */
  readonly keepsFirst: boolean;
  readonly keepsSecond: boolean;
  readonly keepsShared: boolean;
  readonly onLeaves: (first: Leaf, second: Leaf) => Leaf;
}

const LOGIC: Readonly<Record<CombineOperation, Logic>> = {
  or: { keepsFirst: true, keepsSecond: true, keepsShared: true, onLeaves: (a, b) => a.under(b) },
  and: { keepsFirst: false, keepsSecond: false, keepsShared: true, onLeaves: (a, b) => a.onCellsOf(b) },
  xor: {
    keepsFirst: true,
    keepsSecond: true,
    keepsShared: false,
    onLeaves: (a, b) => a.offCellsOf(b).under(b.offCellsOf(a)),
  },
  without: { keepsFirst: true, keepsSecond: false, keepsShared: false, onLeaves: (a, b) => a.offCellsOf(b) },
};

export function combine(store: Store, first: Tree, second: Tree, operation: CombineOperation): Tree {
  const { keepsFirst, keepsSecond, keepsShared, onLeaves } = LOGIC[operation];
  if (!first.root) return keepsSecond ? second : first;
  const merge = (a: number, b: number, level: number): number => {
    if (!b) return keepsFirst ? a : 0;
    if (!a) return keepsSecond ? b : 0;
    if (a === b) return keepsShared ? a : 0;
    return mergeDifferent(a, b, level);
  };
  const mergeDifferent = memoized(
    (a, b) => `${a} ${b}`,
    (a: number, b: number, level: number): number => {
      if (level === LEAF_LEVEL) return store.addLeaf(onLeaves(store.leafAt(a), store.leafAt(b)));
      return store.joinEach((quarter) => merge(store.child(a, quarter), store.child(b, quarter), level - 1));
    },
  );
  const aligned = recenter(store, second, first);
  const whole = expand(store, first, aligned.level);
  const root = merge(whole.root, expand(store, aligned, first.level).root, whole.level);
  return shrink(store, { ...whole, root });
}
