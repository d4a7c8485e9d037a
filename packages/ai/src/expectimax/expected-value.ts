// The exact value of a game with chance. A depth-first search meets each position once, and finds the sets of positions
// that can lead to each other (Tarjan's strongly connected components). When it leaves such a set for good, all that lies
// beyond has its value, so the set can be solved by itself (cycles.ts). Most sets are a single position.
import { GameError } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, BUDGET_OPTIONS, finish, finishAsync, Meter } from "@games/grid/internal/budget";
import { abilitiesOf, playerCount, type Abilities } from "../game/abilities";
import type { AsyncOptions, Budget } from "../game/budget";
import { possibleMoves } from "../game/chance";
import { endless, requireGame, requireKey } from "../game/contract";
import { MAX_PLIES, type Game, type PositionKey } from "../game/game";
import { goalOf, moverOf, payoffFor, type Goal, type GoalOptions } from "../game/goal";
import { Path } from "../game/path";
import { requireNoSecrets } from "../game/secrets";
import { settle, settleCycles } from "./cycles";
import type { Vertex } from "./vertex";

export interface ExpectedValueOptions extends Budget, GoalOptions {}

export interface Expectation<Move> {
  /** For the player whom `turn` names, under best play by all. A chance p to win or else lose is 2p - 1. */
  readonly value: number;
  /** A best move. Null in a finished game, and where chance moves next. */
  readonly move: Move | null;
  /** The value of each move that can be made, for the same player, in the game's order. */
  readonly moves: readonly { readonly move: Move; readonly value: number }[];
  readonly nodes: number;
}

export const EXPECTATION_OPTIONS = [...BUDGET_OPTIONS, "goal"] as const;
/** A `Map` holds no more. */
const MAX_POSITIONS = 16_000_000;

/**
 * The exact value of a game with chance, or without. Positions may recur if the game has a `key`, and play that never
 * ends is worth 0. Throws if its budget ends (code `budget`), past 16 million positions (`limit`), if a game without a
 * key may go on forever (`endless`), and for a game with secrets (`unsupported`).
 * @returns The value for the side to move, from -1 (a loss) to 1 (a win) or with the goal "score" the expected score; a
 * best move; and the value of each move.
 */
export function expectedValue<Move>(game: Game<Move>, options: ExpectedValueOptions = {}): Expectation<Move> {
  return finish(expect(game, requireOptions(options, EXPECTATION_OPTIONS)));
}

/**
 * As `expectedValue`, in slices of a few milliseconds.
 * @throws `aborted` when the signal is.
 */
export async function expectedValueAsync<Move>(
  game: Game<Move>,
  options: ExpectedValueOptions & AsyncOptions<{ nodes: number }> = {},
): Promise<Expectation<Move>> {
  requireOptions(options, [...EXPECTATION_OPTIONS, ...ASYNC_OPTIONS]);
  return finishAsync(expect(game, options), options);
}

export function* expect<Move>(
  game: Game<Move>,
  options: ExpectedValueOptions,
): Generator<{ nodes: number }, Expectation<Move>, void> {
  requireGame(game);
  requireNoSecrets(game, "expectedValue");
  const goal = goalOf(options);
  const meter = new Meter(options);
  if (game.outcome)
    return { value: payoffFor(game, game.turn, game.outcome, goal), move: null, moves: [], nodes: 0 };
  return yield* new Exploration(game, goal, meter).run();
}

/** A position on the way from the root to where the search stands. */
interface Visit<Move> {
  readonly vertex: Vertex;
  readonly moves: readonly Move[];
  /** How many positions were waiting when it was opened. Those after them lie below it. */
  readonly waitingBefore: number;
  /** The earliest unsolved position that it is known to lead to. Infinity if there is none. */
  earliest: number;
}

class Exploration<Move> {
  readonly #game: Game<Move>;
  readonly #goal: Goal;
  readonly #meter: Meter;
  readonly #players: number;
  readonly #key: Abilities<Move>["key"];
  readonly #path: Path<Move>;
  /** Positions are numbered as they are met. */
  readonly #ids = new Map<PositionKey, number>();
  readonly #values: number[] = [];
  readonly #isSolved: boolean[] = [];
  readonly #visits: Visit<Move>[] = [];
  /** Positions that the search has left, and that lead back to one that it has not. */
  readonly #waiting: Vertex[] = [];

  constructor(game: Game<Move>, goal: Goal, meter: Meter) {
    this.#game = game;
    this.#goal = goal;
    this.#meter = meter;
    this.#players = playerCount(game);
    this.#key = abilitiesOf(game).key;
    this.#path = new Path(game);
  }

  *run(): Generator<{ nodes: number }, Expectation<Move>, void> {
    const meter = this.#meter;
    const visits = this.#visits;
    meter.startSlice();
    this.#open(this.#key && requireKey(this.#key()));
    const [root] = visits;
    try {
      while (visits.length) {
        const visit = visits[visits.length - 1];
        if (visit.vertex.children.length < visit.moves.length) {
          while (!meter.allows()) yield* this.#path.pause(meter);
          this.#descend(visit);
          continue;
        }
        const cycles = this.#close(visit);
        while (cycles && !cycles.next().done) if (!meter.allowance(1)) yield* this.#path.pause(meter);
      }
    } finally {
      this.#path.leave();
    }
    const { id, turn, children, odds, choice } = root.vertex;
    const valueAt = (position: number): number => this.#values[position * this.#players + turn] || 0;
    const moves = root.moves.map((move, index) => ({ move, value: valueAt(children[index]) }));
    return { value: valueAt(id), move: odds ? null : root.moves[choice], moves, nodes: meter.nodes };
  }

  #descend(visit: Visit<Move>): void {
    const game = this.#game;
    const { children } = visit.vertex;
    this.#path.play(visit.moves[children.length]);
    const { outcome } = game;
    const key = this.#key && !outcome ? requireKey(this.#key()) : undefined;
    const known = key === undefined ? undefined : this.#ids.get(key);
    children.push(known ?? this.#isSolved.length);
    if (known === undefined && !outcome) return this.#open(key);
    if (outcome) {
      this.#isSolved.push(true);
      for (let player = 0; player < this.#players; player++)
        this.#values.push(payoffFor(game, player, outcome, this.#goal));
    } else if (known !== undefined && !this.#isSolved[known]) {
      visit.earliest = Math.min(visit.earliest, known);
    }
    this.#path.undo();
  }

  #open(key: PositionKey | undefined): void {
    const id = this.#isSolved.length;
    if (id >= MAX_POSITIONS)
      throw new GameError(
        "limit",
        `this game has more than ${MAX_POSITIONS} positions and ways to end; search and mcts give an estimate`,
      );
    if (key === undefined && this.#path.length >= MAX_PLIES)
      throw endless("; if positions recur, give the game a key()");
    if (key !== undefined) this.#ids.set(key, id);
    this.#isSolved.push(false);
    for (let player = 0; player < this.#players; player++) this.#values.push(0);
    const { moves, odds } = possibleMoves(this.#game);
    const vertex = { id, turn: moverOf(this.#game, this.#players), children: [], odds, choice: 0 };
    this.#visits.push({ vertex, moves, waitingBefore: this.#waiting.length, earliest: Infinity });
  }

  /** Leaves a position whose moves have all been followed. If that completes some cycles, it returns the work to solve them. */
  #close({ vertex, earliest, waitingBefore }: Visit<Move>): Generator<void, void, void> | null {
    this.#visits.pop();
    const parent = this.#visits.at(-1);
    if (parent) this.#path.undo();
    if (parent && earliest < vertex.id) {
      parent.earliest = Math.min(parent.earliest, earliest);
      this.#waiting.push(vertex);
      return null;
    }
    this.#isSolved[vertex.id] = true;
    if (earliest === vertex.id) {
      const component = [...this.#waiting.splice(waitingBefore), vertex];
      for (const { id } of component) this.#isSolved[id] = true;
      return settleCycles(component, this.#values, this.#players);
    }
    settle(vertex, this.#values, this.#players);
    // Without keys, no position below this one is ever met again.
    if (parent && !this.#key) {
      this.#isSolved.length = vertex.id + 1;
      this.#values.length = (vertex.id + 1) * this.#players;
    }
    return null;
  }
}
