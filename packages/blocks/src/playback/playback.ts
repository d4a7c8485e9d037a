import { GameError } from "@games/grid";
import { describe, requireInteger, requireOptions, wrongArgument } from "@games/grid/internal/arguments";
import { finish, finishAsync } from "@games/grid/internal/budget";
import { checksum } from "../data/plain-data";
import { Blocks } from "../falling/blocks";
import { Racing } from "../racing/racing";
import { LOAD, perform, resultOf, SAVE, type RealtimeGame, type SavedGame } from "../realtime/game";
import { ticksOf } from "../realtime/input-log";
import { MAX_REPLAY_TICKS, readReplay, type Replay } from "../realtime/replay";
import { cleanName, MAX_NAME_LENGTH } from "../records/record";
import { Tanks } from "../tanks/tanks";
import { Versus } from "../versus/versus";

export const BUILT_IN_GAMES = { blocks: Blocks, tanks: Tanks, racing: Racing, versus: Versus };

export interface PlaybackOptions {
  /** Classes of your own games, by `id`. */
  readonly games?: Readonly<Record<string, new (options: never) => RealtimeGame>>;
}

interface Place {
  /** The next word of the inputs, and how many of its ticks have passed. */
  word: number;
  waited: number;
  tick: number;
}

/** Among the options, it leaves the playing through to the caller. */
const PLAY_THROUGH = /* @__PURE__ */ Symbol("play through");
const MAX_NAMES = 2;
const MAX_CHECKPOINTS = 256;
const MIN_CHECKPOINT_TICKS = 600;

/** A replay that can be sought back and forth. Opening one plays it through, and refuses it unless it ends as it says. */
export class Playback {
  /** The game at `position`, whose `toReplay` is the replay up to there. It is for looking at: input to it spoils the playback. */
  readonly game: RealtimeGame;
  /** In ticks. */
  readonly length: number;
  /** Of the players, by side. It is empty if the replay has none. */
  readonly names: readonly string[];
  readonly #result: Replay["result"];
  readonly #words: (string | number)[];
  readonly #checkpoints: { place: Place; saved: SavedGame }[] = [];
  readonly #interval: number;
  #place: Place = { word: 0, waited: 0, tick: 0 };

  /**
   * Opens a replay, or its JSON as text or bytes, at its first tick.
   * @throws `malformed` if it is damaged or does not end as it says, `unsupported` for an unknown game or a newer
   * version, and `limit` past 32 MB or 10,000,000 ticks.
   */
  constructor(source: Replay | string | Uint8Array, options: PlaybackOptions = {}) {
    const { games } = requireOptions(options, ["games"]);
    const replay = readReplay(source);
    const known = { ...BUILT_IN_GAMES, ...games };
    const Game = Object.entries(known).find(([id]) => id === replay.game)?.[1];
    if (!Game) {
      throw new GameError(
        "unsupported",
        `this is a replay of ${describe(replay.game)}; the known games are ${Object.keys(known).join(", ")}`,
      );
    }
    if (!Game.prototype) throw wrongArgument(`the class of ${describe(replay.game)}`, "a class", Game);
    this.#words = (replay.inputs.match(/\S+/g) ?? []).map((word) =>
      /^\d+$/.test(word) ? Number(word) : word,
    );
    this.length = ticksOf(this.#words);
    if (this.length > MAX_REPLAY_TICKS)
      throw new GameError("limit", `a replay has at most ${MAX_REPLAY_TICKS} ticks, found ${this.length}`);
    this.#interval = Math.max(MIN_CHECKPOINT_TICKS, Math.ceil(this.length / MAX_CHECKPOINTS));
    this.names = (replay.names ?? [])
      .slice(0, MAX_NAMES)
      .map((name) => cleanName(name.slice(0, MAX_NAME_LENGTH)));
    this.#result = replay.result;
    try {
      this.game = new Game(replay.options);
      if (replay.start !== undefined) this.game.restore(replay.start);
    } catch (cause) {
      throw asDamage(cause);
    }
    if (!(PLAY_THROUGH in options)) finish(this[PLAY_THROUGH]());
  }

  /** @internal */
  *[PLAY_THROUGH](): Generator<void, void, void> {
    try {
      for (let tick = 0; tick <= this.length; tick += this.#interval) {
        this.#advance(tick);
        this.#checkpoints.push({ place: { ...this.#place }, saved: this.game[SAVE]() });
        yield;
      }
      this.#advance(this.length);
      verify(this.game, this.#result);
    } catch (cause) {
      throw asDamage(cause);
    }
    this.seek(0);
  }

  /** Ticks from the replay's beginning. */
  get position(): number {
    return this.#place.tick;
  }

  /** Goes to just before the next tick. A position outside the replay means its nearest end. */
  seek(position: number): void {
    requireInteger("position", position, -Number.MAX_SAFE_INTEGER);
    const tick = Math.max(0, Math.min(position, this.length));
    const { place, saved } = this.#checkpoints[Math.floor(tick / this.#interval)];
    if (tick < this.position || place.tick > this.position) {
      this.game[LOAD](saved);
      this.#place = { ...place };
    }
    this.#advance(tick);
  }

  #advance(tick: number): void {
    const game = this.game;
    const place = this.#place;
    for (; place.word < this.#words.length; place.word++) {
      const word = this.#words[place.word];
      if (typeof word === "string") {
        perform(game, word);
        continue;
      }
      for (; place.waited < word; place.waited++) {
        if (place.tick === tick) return;
        game.tick();
        place.tick++;
      }
      place.waited = 0;
    }
  }
}

/** Opens a replay in slices, so that a page stays alive through one that is hours long. */
export async function openPlayback(
  source: Replay | string | Uint8Array,
  options: PlaybackOptions,
  signal: AbortSignal,
): Promise<Playback> {
  const playback = new Playback(source, Object.assign({ [PLAY_THROUGH]: true }, options));
  await finishAsync(playback[PLAY_THROUGH](), { signal });
  return playback;
}

function asDamage(cause: unknown): unknown {
  if (!(cause instanceof GameError) || cause.code === "unsupported") return cause;
  return new GameError("malformed", `the replay is damaged: ${cause.message}`, { cause });
}

/** Only what was stored is compared, so a game may gain statistics later. */
function verify(game: RealtimeGame, claimed: Replay["result"]): void {
  const flatten = ({ stats, ...rest }: Replay["result"]): Record<string, unknown> => ({ ...stats, ...rest });
  const actual = flatten(resultOf(game));
  for (const [name, value] of Object.entries(flatten(claimed))) {
    if (checksum([value]) === checksum([actual[name]])) continue;
    throw new GameError(
      "malformed",
      `it says that ${describe(name)} ends as ${describe(value)}, but its inputs give ${describe(actual[name])}`,
    );
  }
}
