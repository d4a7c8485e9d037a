import { Random } from "@games/grid";
import * as v from "valibot";
import type { Direction } from "../../2048/game";
import type { Distant, Helper } from "../shared/helper";
import { Model, type Store } from "../shared/model";
import type { Position, Referee } from "./referee";

export interface Surroundings {
  readonly store: Store;
  readonly seed: string;
  readonly referee: Helper<Referee>;
  /** Between the bot's moves. */
  readonly pause: () => Promise<void>;
}

/** A position, and what its game is. */
interface Turn extends Position {
  /** Each game has chance of its own, so that a move that is undone and made again brings the same tile. */
  readonly seed: number;
  /** The bot has made a move of it, so its score is not the user's. */
  readonly isHelped: boolean;
}

interface Slide {
  readonly from: Position;
  readonly direction: Direction;
  readonly isBots: boolean;
}

const KEY = "arcade/2048";
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const KEPT = v.object({
  version: v.literal(1),
  best: COUNT,
  turns: v.array(
    v.object({
      cells: v.pipe(v.array(v.pipe(COUNT, v.maxValue(15))), v.length(16)),
      score: COUNT,
      isOver: v.boolean(),
      seed: COUNT,
      isHelped: v.boolean(),
    }),
  ),
});
const MAX_TURNS = 50;
const HINT_NODES = 300_000;
const WATCH_NODES = 30_000;

export class Model2048 extends Model {
  best: number;
  /** For the position shown. */
  hint: Direction | null = null;
  /** How the position shown came about, if by a slide. */
  slid: Slide | null = null;
  isWatching = false;
  readonly #surroundings: Surroundings;
  readonly #random: Random;
  /** The last is the one shown. Undo also leads back from a new game to the one before. */
  #turns: readonly Turn[];
  /** The user's moves are made in their order, however fast they come. */
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts how often watching has begun, so that the loop of an earlier time ends. */
  #watches = 0;

  constructor(surroundings: Surroundings) {
    super(surroundings.store);
    this.#surroundings = surroundings;
    this.#random = new Random(surroundings.seed);
    const kept = this.recall(KEY, KEPT);
    this.best = kept?.best ?? 0;
    this.#turns = kept?.turns ?? [];
  }

  /** Undefined until the first is dealt. */
  get position(): Turn | undefined {
    return this.#turns.at(-1);
  }

  get previous(): Position | undefined {
    return this.#turns.at(-2);
  }

  noticeStored(key: string): void {
    const kept = key === KEY && this.recall(KEY, KEPT);
    if (!kept) return;
    Object.assign(this, { best: kept.best, hint: null, slid: null, isWatching: false });
    this.#turns = kept.turns;
  }

  async begin(): Promise<void> {
    if (!this.position) await this.newGame();
  }

  newGame(): Promise<void> {
    this.isWatching = false;
    const seed = this.#random.int(2 ** 32);
    return this.#inTurn(async (referee) =>
      this.#show([...this.#turns, { ...(await referee.deal(String(seed))), seed, isHelped: false }]),
    );
  }

  slide(direction: Direction): Promise<void> {
    this.isWatching = false;
    return this.#inTurn((referee) => this.#slide(referee, direction, false));
  }

  undo(): Promise<void> {
    this.isWatching = false;
    return this.#inTurn(() => this.previous && this.#show(this.#turns.slice(0, -1)));
  }

  askForHint(): Promise<void> {
    this.isWatching = false;
    return this.#inTurn(async (referee) => {
      if (this.position?.isOver === false) this.hint = await referee.best(this.position, HINT_NODES);
    });
  }

  async watch(isWatching: boolean): Promise<void> {
    const watch = ++this.#watches;
    const goesOn = (): boolean =>
      this.isWatching && watch === this.#watches && this.position?.isOver === false;
    this.isWatching = isWatching;
    try {
      while (goesOn()) {
        const moved = this.#inTurn(async (referee) => {
          const direction = goesOn() && (await referee.best(this.position as Turn, WATCH_NODES));
          if (direction && goesOn()) await this.#slide(referee, direction, true);
        });
        await Promise.all([moved, this.#surroundings.pause()]);
      }
    } finally {
      if (watch === this.#watches) this.isWatching = false;
    }
  }

  #inTurn(work: (referee: Distant<Referee>) => unknown): Promise<void> {
    const done = this.#queue.then(() =>
      this.#surroundings.referee.ask(async (referee) => void (await work(referee))),
    );
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #slide(referee: Distant<Referee>, direction: Direction, isBots: boolean): Promise<void> {
    const from = this.position;
    const next = from && (await referee.slide(from, direction, `${from.seed} ${from.cells.join()}`));
    if (!next) return;
    // The bot's moves in a row are undone as one, so that they do not crowd out the user's.
    const earlier = isBots && this.slid?.isBots ? this.#turns.slice(0, -1) : this.#turns;
    const turn = { ...next, seed: from.seed, isHelped: from.isHelped || isBots };
    this.#show([...earlier, turn], { from, direction, isBots });
  }

  #show(turns: readonly Turn[], slid: Slide | null = null): void {
    const { score, isHelped } = turns[turns.length - 1];
    this.#turns = turns.slice(-MAX_TURNS);
    this.slid = slid;
    this.hint = null;
    if (!isHelped) this.best = Math.max(this.best, score);
    this.keep(KEY, { version: 1, best: this.best, turns: this.#turns });
    this.onChange();
  }
}
