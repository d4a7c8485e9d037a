// A set of queues of one length, as a graph in which they share their beginnings and their ends: an acyclic automaton. All 5,040
// orders of a bag take 128 nodes, one for each set of pieces that may be left.
//
// The queues below a node are numbered, branch after branch. So a part of them is one bigint, with bit n for queue n.
import { countBits } from "@games/grid/internal/bits";
import type { Piece } from "../../rules/pieces";
import { wordsOf } from "./words";

/** A part of some orders, by their numbers. */
export type OrderSet = bigint;

interface Branch {
  readonly piece: Piece;
  readonly rest: Orders;
}

let lastId = 0;

export class Orders {
  /** The one queue that has no pieces. */
  static readonly END: Orders = /* @__PURE__ */ new Orders([]);

  readonly id: number = ++lastId;
  readonly count: number;
  /** Of each queue. */
  readonly length: number;
  /** `offset` is the number of a branch's first queue. */
  readonly branches: readonly (Branch & { readonly offset: bigint })[];
  #all: OrderSet | undefined;

  constructor(branches: readonly Branch[]) {
    let count = 0;
    this.branches = branches.map(({ piece, rest }) => {
      const offset = BigInt(count);
      count += rest.count;
      return { piece, rest, offset };
    });
    this.count = branches.length ? count : 1;
    this.length = branches.length ? branches[0].rest.length + 1 : 0;
  }

  get all(): OrderSet {
    this.#all ??= (1n << BigInt(this.count)) - 1n;
    return this.#all;
  }
}

export function countOf(set: OrderSet): number {
  return wordsOf(set).reduce((count, word) => count + countBits(word), 0);
}

/** Some of the orders, numbered anew. Null if the set is empty. */
export function keepOnly(orders: Orders, set: OrderSet): Orders | null {
  const made = new Map<Orders, Map<OrderSet, Orders>>();
  function keep(node: Orders, part: OrderSet): Orders {
    if (part === node.all) return node;
    const known = made.get(node)?.get(part);
    if (known) return known;
    const branches: Branch[] = [];
    for (const { piece, rest, offset } of node.branches) {
      const below = (part >> offset) & rest.all;
      if (below) branches.push({ piece, rest: keep(rest, below) });
    }
    const kept = new Orders(branches);
    made.set(node, (made.get(node) ?? new Map<OrderSet, Orders>()).set(part, kept));
    return kept;
  }
  return set ? keep(orders, set) : null;
}

/** Each queue as letters, in the order of their numbers. */
export function queuesOf(orders: Orders | null): string[] {
  const queues: string[] = [];
  function walk({ branches }: Orders, start: string): void {
    if (!branches.length) queues.push(start);
    for (const { piece, rest } of branches) walk(rest, start + piece);
  }
  if (orders) walk(orders, "");
  return queues;
}

/** The orders by which pieces their first `length` are, whatever the order of those. Each key is those letters, sorted. */
export function groupByPieces(orders: Orders, length: number): Map<string, Orders> {
  const known = new Map<Orders, Map<string, Orders>>();
  function groupsOf(node: Orders): Map<string, Orders> {
    if (orders.length - node.length === length || !node.length) return new Map([["", node]]);
    const found = known.get(node);
    if (found) return found;
    const branches = new Map<string, Branch[]>();
    for (const { piece, rest } of node.branches) {
      for (const [later, group] of groupsOf(rest)) {
        const key = withPiece(later, piece);
        branches.set(key, [...(branches.get(key) ?? []), { piece, rest: group }]);
      }
    }
    const groups = new Map(Array.from(branches, ([key, each]) => [key, new Orders(each)]));
    known.set(node, groups);
    return groups;
  }
  return groupsOf(orders);
}

function withPiece(sorted: string, piece: Piece): string {
  return [...sorted, piece].sort().join("");
}
