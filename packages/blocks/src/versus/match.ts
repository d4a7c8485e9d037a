// Two games that tick together and send each other garbage. `Versus` and `VersusGame` are both built on this.
import { requireArray, requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { ANNOUNCER, type Blocks } from "../falling/blocks";
import { BLOCKS_OPTIONS, setUp, type BlocksOptions } from "../falling/options";
import { MAX_GARBAGE_ROWS } from "../falling/signals";
import { BOOKMARK, MOMENT, RETURN_TO, type Moment } from "../realtime/game";
import type { Snapshot } from "../realtime/snapshot";

export interface VersusOptions extends BlocksOptions {
  /** Where the second player's game differs from the first's. */
  readonly second?: Pick<BlocksOptions, "handling" | "gravity">;
}

export interface VersusSnapshot {
  readonly players: readonly Snapshot[];
  /** How many of the rows that each player has sent have reached the other. */
  readonly delivered: readonly number[];
  /** The attacks that each has sent since the last tick, under rules that keep attacks apart. */
  readonly underway?: readonly (readonly number[])[];
  /** The match's, if they are not the first player's: a game does not count ticks in a pause or after its end. */
  readonly ticks?: number;
  /** What a late input needs: the match up to 600 ticks ago, and every step since. Only `restore` reads it. */
  readonly past?: unknown;
  /** The inputs whose tick has not come yet. Only `restore` reads them. */
  readonly early?: unknown;
}

export interface MatchMoment {
  readonly players: readonly Moment[];
  readonly delivered: readonly number[];
  readonly underway: readonly (readonly number[])[];
}

export const SIDES = [0, 1] as const;

export type Side = (typeof SIDES)[number];

/** Checked, with the defaults filled in. Games made from the result are the same in every release. */
export function storedOptions(options: VersusOptions): VersusOptions {
  const first = setUp(optionsOf(0, requireOptions(options, [...BLOCKS_OPTIONS, "second"]))).stored;
  if (options.second === undefined) return first;
  requireOptions(options.second, ["handling", "gravity"], "second player's options");
  const { handling = first.handling, gravity = first.gravity } = options.second;
  const second = setUp({ ...first, handling, gravity }).stored;
  return { ...first, second: { handling: second.handling ?? {}, gravity: second.gravity ?? true } };
}

export function optionsOf(side: Side, { second, ...common }: VersusOptions): BlocksOptions {
  return side ? { ...common, ...second } : common;
}

/** To have reached the goal is best, and to be still playing is better than to have lost. */
function standingOf({ ending }: Blocks): number {
  if (!ending) return 0;
  return ending === "goal" ? 1 : -1;
}

export class Match {
  readonly players: readonly [Blocks, Blocks];
  #delivered: readonly number[] = [0, 0];
  #underway: readonly (readonly number[])[] = [[], []];

  constructor(players: readonly [Blocks, Blocks]) {
    this.players = players;
    if (!this.#keepsAttacksApart) return;
    for (const side of SIDES) {
      players[side][ANNOUNCER].onAttack = (rows) => {
        this.#underway = this.#underway.with(side, [...this.#underway[side], rows]);
      };
    }
  }

  get over(): boolean {
    return this.players.some((player) => player.over);
  }

  get winner(): number | null {
    const [first, second] = this.players.map(standingOf);
    if (first === second) return null;
    return first > second ? 0 : 1;
  }

  tick(): void {
    const { players } = this;
    if (!this.over) for (const player of players) player.tick();
    for (const side of SIDES) this.#deliver(side);
    this.#delivered = players.map(({ stats }) => stats.sent);
    this.#underway = [[], []];
    if (this.over) for (const player of players) player.paused = true;
  }

  snapshot(): VersusSnapshot {
    const players = this.players.map((player) => player.snapshot());
    const snapshot = { players, delivered: [...this.#delivered] };
    return this.#keepsAttacksApart ? { ...snapshot, underway: structuredClone(this.#underway) } : snapshot;
  }

  restore(snapshot: VersusSnapshot): void {
    const [first, second] = requireArray("a snapshot's players", snapshot?.players);
    const delivered = [...requireArray("a snapshot's delivered", snapshot.delivered)];
    for (const side of SIDES) requireInteger("the rows that a snapshot has delivered", delivered[side], 0);
    const underway = SIDES.map((side) =>
      requireArray("a snapshot's attacks", snapshot.underway?.[side] ?? []).map((rows) =>
        requireInteger("the rows of a snapshot's attack", rows, 1),
      ),
    );
    const wasOver = this.over;
    const goBack = this.players[0][BOOKMARK]();
    this.players[0].restore(first);
    try {
      this.players[1].restore(second);
    } catch (error) {
      goBack();
      throw error;
    }
    this.#delivered = delivered;
    this.#underway = underway;
    if (wasOver) for (const player of this.players) player.paused = this.over;
  }

  moment(): MatchMoment {
    const players = this.players.map((player) => player[MOMENT]());
    return { players, delivered: this.#delivered, underway: this.#underway };
  }

  returnTo({ players, delivered, underway }: MatchMoment): void {
    for (const side of SIDES) this.players[side][RETURN_TO](players[side]);
    this.#delivered = delivered;
    this.#underway = underway;
  }

  get #keepsAttacksApart(): boolean {
    return this.players[0].rules.garbage.travelTicks !== undefined;
  }

  #deliver(sender: Side): void {
    const allAtOnce = this.players[sender].stats.sent - this.#delivered[sender];
    for (const attack of this.#keepsAttacksApart ? this.#underway[sender] : [allAtOnce])
      for (let rows = attack; rows > 0; rows -= MAX_GARBAGE_ROWS)
        this.players[1 - sender].receiveGarbage(Math.min(rows, MAX_GARBAGE_ROWS));
  }
}
