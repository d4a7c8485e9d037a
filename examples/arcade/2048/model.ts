import { Random } from "@games/grid";
import type { Remote } from "comlink";
import * as v from "valibot";
import type { Direction } from "../../2048/game";
import type { Shelf } from "../shared/shelf";
import type { Position, Referee } from "./referee";

export interface Surroundings {
  readonly shelf: Shelf;
  readonly seed: string;
  readonly referee: Remote<Referee>;
  /** Between the bot's moves. */
  readonly pause: () => Promise<void>;
  readonly onChange: () => void;
}

/** A position, and what its game is. */
interface Turn extends Position {
  /** Each game has chance of its own, so that a move that is undone and made again brings the same tile. */
  readonly seed: number;
  /** The bot has made a move of it, so its score is not the user's. */
  readonly isHelped: boolean;
  /** The bot has made the move that led here. */
  readonly isBotMove?: boolean;
}

interface Slide {
  readonly from: Position;
  readonly direction: Direction;
}

const KEY = "arcade/2048";
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const TURNS = v.array(
  v.object({
    cells: v.pipe(v.array(v.pipe(COUNT, v.maxValue(15))), v.length(16)),
    score: COUNT,
    isOver: v.boolean(),
    seed: COUNT,
    isHelped: v.boolean(),
    isBotMove: v.optional(v.boolean()),
  }),
);
const KEPT = v.object({ version: v.literal(1), best: COUNT, turns: TURNS, undone: v.optional(TURNS, []) });
/** Undo reaches back over so many of the user's moves, and over so many of the bot's. */
const MAX_TURNS = 100;
const HINT_NODES = 300_000;
const WATCH_NODES = 30_000;

export class Model2048 {
  best = 0;
  /** For the position shown. */
  hint: Direction | null = null;
  /** How the position shown came about, if by a slide. */
  slid: Slide | null = null;
  isWatching = false;
  readonly #surroundings: Surroundings;
  readonly #random: Random;
  /** The last is the one shown. Undo also leads back from a new game to the one before. */
  #turns: readonly Turn[] = [];
  /** The last is the one that Redo leads to. */
  #undone: readonly Turn[] = [];
  /** The user's moves are made in their order, however fast they come. */
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts how often watching has begun, so that the loop of an earlier time ends. */
  #watches = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    this.#random = new Random(surroundings.seed);
    this.noticeStored(KEY);
  }

  /** Undefined until the first is dealt. */
  get position(): Turn | undefined {
    return this.#turns.at(-1);
  }

  get canUndo(): boolean {
    return this.#turns.length > 1;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Another tab has stored something under this key. All tabs show one game. */
  noticeStored(key: string | null): void {
    const kept = key === KEY && this.#surroundings.shelf.recall(KEY, KEPT);
    if (!kept) return;
    Object.assign(this, { best: kept.best, hint: null, slid: null, isWatching: false });
    this.#turns = kept.turns;
    this.#undone = kept.undone;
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

  /** With `allOfBot`, it goes back over the bot's whole run. */
  undo({ allOfBot = false } = {}): Promise<void> {
    this.isWatching = false;
    return this.#inTurn(() => {
      const turns = this.#turns;
      const count = allOfBot ? turns.findLastIndex(({ isBotMove }) => !isBotMove) + 1 : turns.length - 1;
      if (count > 0) this.#show(turns.slice(0, count), [...this.#undone, ...turns.slice(count).reverse()]);
    });
  }

  redo(): Promise<void> {
    this.isWatching = false;
    return this.#inTurn(() =>
      this.#show([...this.#turns, ...this.#undone.slice(-1)], this.#undone.slice(0, -1)),
    );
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

  #inTurn(work: (referee: Remote<Referee>) => unknown): Promise<void> {
    const done = this.#queue.then(async () => void (await work(this.#surroundings.referee)));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #slide(referee: Remote<Referee>, direction: Direction, isBotMove: boolean): Promise<void> {
    const from = this.position;
    const next = from && (await referee.slide(from, direction, `${from.seed} ${from.cells.join()}`));
    if (!next) return;
    const turn = { ...next, seed: from.seed, isHelped: from.isHelped || isBotMove, isBotMove };
    this.#show([...this.#turns, turn], [], { from, direction });
  }

  #show(turns: readonly Turn[], undone: readonly Turn[] = [], slid: Slide | null = null): void {
    const { score, isHelped } = turns[turns.length - 1];
    // The bot's many moves must not crowd out the user's.
    const latest = [true, false].flatMap((byBot) =>
      turns.filter(({ isBotMove = false }) => isBotMove === byBot).slice(-MAX_TURNS),
    );
    this.#turns = turns.filter((turn) => latest.includes(turn));
    this.#undone = undone;
    this.slid = slid;
    this.hint = null;
    if (!isHelped) this.best = Math.max(this.best, score);
    this.#surroundings.shelf.keep(KEY, { version: 1, best: this.best, turns: this.#turns, undone });
    this.#surroundings.onChange();
  }
}
