// Retrograde analysis, for one or two players whose positions can recur. It first lists every position that can be reached, and then
// works back from the ends: a position is won once one of its moves is, and lost once all are. What is never decided is a draw,
// by its ending or by play that goes on for ever. Source: https://www.chessprogramming.org/Retrograde_Analysis
import type { Meter } from "@games/grid/internal/budget";
import { endless, movesOf, requireKey, turnOf, winnerOf } from "../game/contract";
import { after, type Game, type PositionKey } from "../game/game";
import { Path } from "../game/path";

type Work<Result> = Generator<{ nodes: number }, Result, void>;

/** Nodes 0 and 1 stand for all ends that player 0 or 1 has won, and node 2 for all that are drawn. The positions follow. */
const DRAWN_END = 2;
const ROOT = 3;
const UNDECIDED = -1;
const NO_EDGE = -1;
/** The moves that are remembered for each position that `tableSize` allows. */
const EDGES_A_POSITION = 8;

export class Retrograde<Move> {
  readonly #game: Game<Move>;
  readonly #meter: Meter;
  readonly #maxPositions: number;
  readonly #nodesByKey = new Map<PositionKey, number>();
  // By node.
  readonly #winners = [0, 1, UNDECIDED];
  readonly #plies = [0, 0, 0];
  readonly #turns = [0, 0, 0];
  /** The moves that are not yet known to lose. */
  readonly #unrefutedMoves = [0, 0, 0];
  readonly #lastEdgesInto = [NO_EDGE, NO_EDGE, NO_EDGE];
  // By edge, which is a move: the node that it leaves, and the edge before it into the same node.
  readonly #sources: number[] = [];
  readonly #earlierEdges: number[] = [];

  /** The game has a `key`, and is not over. */
  constructor(game: Game<Move>, meter: Meter, maxPositions: number) {
    this.#game = game;
    this.#meter = meter;
    this.#maxPositions = maxPositions;
  }

  /** The winner under best play, or null. The line goes to the end of the game, or in a draw until a position recurs. */
  *run(): Work<{ winner: number | null; line: Move[] }> {
    const path = new Path(this.#game);
    try {
      yield* this.#explore(path);
      this.#workBack();
      const winner = this.#winners[ROOT];
      return { winner: winner === UNDECIDED ? null : winner, line: this.#bestLine(path) };
    } finally {
      path.leave();
    }
  }

  *#explore(path: Path<Move>): Work<void> {
    const frames = [this.#open()];
    while (frames.length) {
      const { node, untried } = frames[frames.length - 1];
      if (!untried.length) {
        frames.pop();
        if (frames.length) path.undo();
        continue;
      }
      while (!this.#meter.allows()) yield* path.pause(this.#meter);
      path.play(untried.pop() as Move);
      const known = this.#nodeHere();
      if (known === undefined) frames.push(this.#open());
      else path.undo();
      this.#link(node, known ?? frames[frames.length - 1].node);
    }
  }

  #open(): { node: number; untried: Move[] } {
    const game = this.#game;
    const node = this.#winners.length;
    if (
      this.#nodesByKey.size >= this.#maxPositions ||
      this.#sources.length > EDGES_A_POSITION * this.#maxPositions
    )
      throw endless(", and the game has too many positions for tableSize");
    const untried = [...movesOf(game)];
    this.#nodesByKey.set(requireKey(game.key?.()), node);
    this.#winners.push(UNDECIDED);
    this.#plies.push(0);
    this.#turns.push(turnOf(game));
    this.#unrefutedMoves.push(untried.length);
    this.#lastEdgesInto.push(NO_EDGE);
    return { node, untried };
  }

  #nodeHere(): number | undefined {
    const game = this.#game;
    const { outcome } = game;
    return outcome ? (winnerOf(game, outcome) ?? DRAWN_END) : this.#nodesByKey.get(requireKey(game.key?.()));
  }

  #link(source: number, target: number): void {
    this.#earlierEdges.push(this.#lastEdgesInto[target]);
    this.#lastEdgesInto[target] = this.#sources.length;
    this.#sources.push(source);
  }

  /** Nodes are decided in the order of their plies, so a win gets its quickest move, and a loss its slowest. */
  #workBack(): void {
    const decided = [0, 1];
    for (const node of decided) {
      const winner = this.#winners[node];
      for (let edge = this.#lastEdgesInto[node]; edge !== NO_EDGE; edge = this.#earlierEdges[edge]) {
        const source = this.#sources[edge];
        if (this.#winners[source] !== UNDECIDED) continue;
        if (this.#turns[source] !== winner && --this.#unrefutedMoves[source] > 0) continue;
        this.#winners[source] = winner;
        this.#plies[source] = this.#plies[node] + 1;
        decided.push(source);
      }
    }
  }

  #bestLine(path: Path<Move>): Move[] {
    const game = this.#game;
    const met = new Set<number>();
    for (let node = ROOT; node >= ROOT && !met.has(node); node = this.#nodeHere() as number) {
      met.add(node);
      const keepsValue = (move: Move): boolean => {
        const next = after(game, move, () => this.#nodeHere() as number);
        const winner = this.#winners[node];
        return (
          this.#winners[next] === winner &&
          (winner === UNDECIDED || this.#plies[next] === this.#plies[node] - 1)
        );
      };
      path.play([...movesOf(game)].find(keepsValue) as Move);
    }
    return path.moves;
  }
}
