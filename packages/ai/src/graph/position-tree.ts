// The positions that a puzzle's search remembers, each with the shortest way to it so far. A node is an index into the lists.
import type { PositionKey } from "../game/game";
import type { Path } from "../game/path";

export const ROOT = 0;
/** A `Map` holds no more keys. */
export const MAX_NODES = 2 ** 24;
/** An estimate for a node in these lists, the map and the queue, with room for them to grow. A key's text is extra. */
const BYTES_A_NODE = 160;
const BYTES_A_CHARACTER = 2;

export class PositionTree<Move> {
  readonly #parents = [ROOT];
  readonly #depths = [0];
  readonly #moves: (Move | undefined)[] = [undefined];
  /** The nodes whose position has since been reached by a shorter way. */
  readonly #outdated = new Set<number>();
  readonly #nodesByKey = new Map<PositionKey, number>();
  /** The nodes whose moves `walkTo` has played, by their depth. */
  readonly #played = [ROOT];
  #bytesLeft: number;

  constructor(rootKey: PositionKey, bytes: number) {
    this.#nodesByKey.set(rootKey, ROOT);
    this.#bytesLeft = bytes;
  }

  hasRoomFor(nodes: number): boolean {
    return this.#bytesLeft >= nodes * BYTES_A_NODE && this.#parents.length + nodes <= MAX_NODES;
  }

  isOutdated(node: number): boolean {
    return this.#outdated.has(node);
  }

  /** Whether the tree has a way to the position that is at most so long. */
  reaches(key: PositionKey, depth: number): boolean {
    const node = this.#nodesByKey.get(key);
    return node !== undefined && this.#depths[node] <= depth;
  }

  /** Returns the new node. */
  add(parent: number, move: Move, key: PositionKey): number {
    const node = this.#parents.length;
    const longerWay = this.#nodesByKey.get(key);
    if (longerWay !== undefined) this.#outdated.add(longerWay);
    this.#nodesByKey.set(key, node);
    this.#parents.push(parent);
    this.#depths.push(this.#depths[parent] + 1);
    this.#moves.push(move);
    this.#bytesLeft -= BYTES_A_NODE + (typeof key === "string" ? BYTES_A_CHARACTER * key.length : 0);
    return node;
  }

  /** A game cannot be copied, so it is taken back as far as the two lines differ, and played on from there. */
  walkTo(target: number, path: Path<Move>): void {
    const played = this.#played;
    const missing: number[] = [];
    let common = target;
    for (; played[this.#depths[common]] !== common; common = this.#parents[common]) missing.push(common);
    while (path.length > this.#depths[common]) {
      played.pop();
      path.undo();
    }
    for (const node of missing.reverse()) {
      played.push(node);
      path.play(this.#moves[node] as Move);
    }
  }
}
