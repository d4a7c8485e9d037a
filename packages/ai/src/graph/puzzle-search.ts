// A* (Hart, Nilsson and Raphael, 1968) always goes on from the position with the lowest estimate: the moves so far, plus those that
// are needed at least. Without a `distance` that is a breadth-first search.
//
// When the memory is full, no more positions are stored. Each one that is waiting is then searched depth first, as far as the
// estimate stays the same, and queued again with the next higher one. That is iterative deepening (IDA*, Korf 1985) below a
// stored tree, known as MREC (Sen and Bagchi, 1989).
import { requireNumber } from "@games/grid/internal/arguments";
import type { Meter } from "@games/grid/internal/budget";
import FlatQueue from "flatqueue";
import { abilitiesOf, type Abilities } from "../game/abilities";
import { endless, movesOf, requireKey, winnerOf } from "../game/contract";
import { MAX_PLIES, type Game, type PositionKey } from "../game/game";
import { Path } from "../game/path";
import { MAX_NODES, PositionTree, ROOT } from "./position-tree";

type Work<Result> = Generator<{ nodes: number }, Result, void>;

/** A position on the way of a depth-first search. */
interface Frame<Move> {
  readonly moves: readonly Move[];
  readonly key: PositionKey | undefined;
  next: number;
}

/** A distance that is meant to be whole may have been rounded up by this much. */
const ROUNDING = 1e-9;

export class PuzzleSearch<Move> {
  readonly #game: Game<Move>;
  readonly #abilities: Abilities<Move>;
  readonly #meter: Meter;
  readonly #weight: number;
  readonly #path: Path<Move>;
  readonly #tree: PositionTree<Move>;
  readonly #queue = new FlatQueue<number>();

  constructor(game: Game<Move>, meter: Meter, { weight, bytes }: { weight: number; bytes: number }) {
    this.#game = game;
    this.#abilities = abilitiesOf(game);
    this.#meter = meter;
    this.#weight = weight;
    this.#path = new Path(game);
    // Without keys, stored positions could not be known again, and would save nothing.
    this.#tree = new PositionTree(this.#key() ?? "", this.#abilities.key ? bytes : 0);
  }

  /** For a game that is not over. Returns the line that solves it, or null. */
  *run(): Work<Move[] | null> {
    const queue = this.#queue;
    this.#enqueue(ROOT, this.#estimate());
    this.#meter.startSlice();
    try {
      while (queue.length) {
        const bound = Math.ceil(queue.peekValue() as number);
        const node = queue.pop() as number;
        if (this.#tree.isOutdated(node)) continue;
        this.#tree.walkTo(node, this.#path);
        const moves = [...movesOf(this.#game)];
        const work = this.#tree.hasRoomFor(moves.length)
          ? this.#expand(node, moves)
          : this.#deepen(node, moves, bound);
        if (yield* work) return this.#path.moves;
      }
      return null;
    } finally {
      this.#path.leave();
    }
  }

  /** Stores and queues the positions after these moves. Returns true if one solves the puzzle, and leaves the path there. */
  *#expand(node: number, moves: readonly Move[]): Work<boolean> {
    const path = this.#path;
    for (const move of moves) {
      while (!this.#meter.allows()) yield* path.pause(this.#meter);
      path.play(move);
      const { outcome } = this.#game;
      if (outcome && winnerOf(this.#game, outcome) === 0) return true;
      const key = outcome ? undefined : this.#key();
      if (key !== undefined && !this.#tree.reaches(key, path.length))
        this.#enqueue(this.#tree.add(node, move, key), this.#estimate());
      path.undo();
    }
    return false;
  }

  /** Searches all below a node whose estimate is within `bound`. Returns as `#expand` does. */
  *#deepen(node: number, moves: readonly Move[], bound: number): Work<boolean> {
    const game = this.#game;
    const path = this.#path;
    const frames: Frame<Move>[] = [{ moves, key: undefined, next: 0 }];
    const keysOnPath = new Set<PositionKey | undefined>();
    let nextBound = Infinity;
    while (frames.length) {
      const frame = frames[frames.length - 1];
      if (frame.next === frame.moves.length) {
        frames.pop();
        keysOnPath.delete(frame.key);
        if (frames.length) path.undo();
        continue;
      }
      while (!this.#meter.allows()) yield* path.pause(this.#meter);
      path.play(frame.moves[frame.next++]);
      const { outcome } = game;
      if (outcome && winnerOf(game, outcome) === 0) return true;
      const estimate = outcome ? Infinity : this.#estimate();
      if (estimate > bound) {
        nextBound = Math.min(nextBound, estimate);
        path.undo();
        continue;
      }
      const key = this.#key();
      if (key !== undefined && (keysOnPath.has(key) || this.#tree.reaches(key, path.length))) {
        path.undo();
        continue;
      }
      if (frames.length === MAX_PLIES)
        throw endless(this.#abilities.key ? "; raise maxMemoryMb" : "; give the game a key()");
      keysOnPath.add(key);
      frames.push({ moves: [...movesOf(game)], key, next: 0 });
    }
    this.#enqueue(node, nextBound);
    return false;
  }

  /** Of equal estimates the newest node comes first, since it is the nearest to walk to. */
  #enqueue(node: number, estimate: number): void {
    if (estimate < Infinity) this.#queue.push(node, estimate - node / MAX_NODES);
  }

  /** A position that is not solved needs one more move at least. So the first solution that is seen is a shortest one. */
  #estimate(): number {
    const { distance } = this.#abilities;
    const least = distance ? requireNumber("what a game's distance() returns", distance(), 0) : 0;
    return this.#path.length + Math.floor(this.#weight * Math.max(1, Math.ceil(least - ROUNDING)));
  }

  #key(): PositionKey | undefined {
    const { key } = this.#abilities;
    return key && requireKey(key());
  }
}
