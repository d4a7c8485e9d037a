// In which order some tiles can be played so that they fill their field, by depth-first search over the queue and hold.
import type { Spot } from "../../../kernel/spot";
import type { Bitboard } from "../../placements/bitboard";
import { pieceAfterHold, takenByHold } from "../../rules/hold";
import { cellValue, PIECES, type Piece } from "../../rules/pieces";
import type { Tile } from "./field";
import type { Orders, OrderSet } from "./orders";
import { spotOf, type Stage, type Stages } from "./stages";

/** One piece of a solution, and the well before it. */
export interface BuildStep {
  readonly tile: Tile;
  readonly holds: boolean;
  readonly board: Bitboard;
  readonly spot: Spot;
}

/** A stage, as far as these tiles are concerned. */
interface Node {
  readonly stage: Stage;
  readonly isDone: boolean;
  /** Only those after which the field can be filled, given the right pieces. */
  moves?: readonly { readonly tile: Tile; readonly to: Node }[];
  /** What `ordersFrom` has found, by its other arguments. */
  readonly found: Map<number, OrderSet>;
}

/** A piece, or none. */
const KINDS_HELD = PIECES.length + 1;

export class Builder {
  readonly tiles: readonly Tile[];
  readonly #stages: Stages;
  readonly #count: () => void;
  readonly #nodes = new Map<Stage, Node>();
  readonly #first: Node;

  /** The tiles may overlap, and then any that fill the field will do. `count` is called for each position, and may throw. */
  constructor(stages: Stages, tiles: readonly Tile[], count: () => void) {
    this.tiles = tiles;
    this.#stages = stages;
    this.#count = count;
    this.#first = this.#nodeOf(stages.first());
  }

  get lines(): number {
    return this.#stages.field.rows.length;
  }

  /** Null if this queue, which begins with the falling piece, cannot fill the field. */
  stepsFor(queue: readonly Piece[], hold: Piece | null): BuildStep[] | null {
    // A dead end is known by its node and by whether hold is empty. In a tiling, which piece is held follows from those.
    const failed = [new Set<Node>(), new Set<Node>()];

    const search = (node: Node, next: number, held: Piece | null): BuildStep[] | null => {
      if (node.isDone) return [];
      if (failed[takenByHold(held)].has(node)) return null;
      failed[takenByHold(held)].add(node);
      const current = queue.at(next);
      const swapped = this.#mayHold ? pieceAfterHold(held, queue.at(next + 1)) : undefined;
      for (const tile of this.tiles) {
        const holds = tile.piece !== current;
        const stage = holds && tile.piece !== swapped ? null : this.#stages.after(node.stage, tile);
        if (!stage) continue;
        // Past the queue's end, a piece that nobody knows goes on hold.
        const rest = holds
          ? search(this.#nodeOf(stage), next + 1 + takenByHold(held), current ?? null)
          : search(this.#nodeOf(stage), next + 1, held);
        if (rest)
          return [
            { tile, holds, board: this.#stages.boardOf(node.stage), spot: spotOf(tile, node.stage) },
            ...rest,
          ];
      }
      return null;
    };

    return search(this.#first, 0, hold);
  }

  /** Those of the orders that can fill the field. Queues that end alike share the search of their ends. */
  ordersFor(orders: Orders, hold: Piece | null): OrderSet {
    return this.#ordersFrom(this.#first, this.#mayHold ? hold : null, orders);
  }

  get #mayHold(): boolean {
    return this.#stages.field.rules.hold;
  }

  #ordersFrom(node: Node, held: Piece | null, orders: Orders): OrderSet {
    if (node.isDone) return orders.all;
    const moves = this.#movesOf(node);
    if (!moves.length) return 0n;
    // After the queue's end, the piece on hold may still be played.
    if (!orders.length) return moves.some(({ tile, to }) => tile.piece === held && to.isDone) ? 1n : 0n;
    const key = orders.id * KINDS_HELD + (held ? cellValue(held) : 0);
    const known = node.found.get(key);
    if (known !== undefined) return known;
    this.#count();
    let found = 0n;
    for (const { piece, rest, offset } of orders.branches) {
      let part = 0n;
      // To put the first piece into an empty hold loses nothing, since it can be swapped back at once.
      if (!held && this.#mayHold) part = this.#ordersFrom(node, piece, rest);
      else
        for (const { tile, to } of moves) {
          if (tile.piece === piece) part |= this.#ordersFrom(to, held, rest);
          else if (tile.piece === held) part |= this.#ordersFrom(to, piece, rest);
        }
      if (part) found |= part << offset;
    }
    node.found.set(key, found);
    return found;
  }

  #movesOf(node: Node): NonNullable<Node["moves"]> {
    if (node.moves) return node.moves;
    this.#count();
    const moves = [];
    for (const tile of this.tiles) {
      const stage = this.#stages.after(node.stage, tile);
      const to = stage && this.#nodeOf(stage);
      if (to && (to.isDone || this.#movesOf(to).length)) moves.push({ tile, to });
    }
    node.moves = moves;
    return moves;
  }

  #nodeOf(stage: Stage): Node {
    const known = this.#nodes.get(stage);
    if (known) return known;
    const node: Node = {
      stage,
      isDone: stage.filled === this.#stages.field.goal,
      moves: undefined,
      found: new Map(),
    };
    this.#nodes.set(stage, node);
    return node;
  }
}
