import { Grid } from "@games/grid";
import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { requireDifficulty } from "../data/difficulty";
import { RealtimeGame, type RealtimeOptions, type RealtimeStats } from "../realtime/game";
import { TICKS_PER_SECOND } from "../data/time";
import { SCREEN } from "../realtime/screen";
import { fight, type Battle } from "./battle";
import { computerAction } from "./computer";
import { ACTIONS, COSTS, HEADINGS, tankCells, type TankAction, type TankPlace } from "./tank";

/** An action of the first or the second player, such as `p1.fire`. A dash goes left or right, or up or down for a tank that faces sideways. */
export type TanksInput = `p${1 | 2}.${TankAction}`;

export interface TanksOptions extends RealtimeOptions {
  /** With 1, the default, the computer drives the second tank; with 0 it drives both. */
  readonly humans?: number;
  /** What each tank starts with: 1,000, 3 and 3 by default. */
  readonly points?: number;
  readonly health?: number;
  readonly dashes?: number;
}

export interface TankView extends TankPlace {
  readonly points: number;
  readonly health: number;
  readonly dashes: number;
  readonly hits: number;
}

const INPUTS = (["p1", "p2"] as const).flatMap((player) =>
  ACTIONS.map((action) => `${player}.${action}` as const),
);
const STARTS: TankPlace[] = [
  { x: 4, y: SCREEN.height - 1, heading: "up" },
  { x: 5, y: 0, heading: "down" },
];
const DRIVE_TICKS = 6;
const MAX_ORDERS = 4;
const MATCH_TICKS = 5 * 60 * TICKS_PER_SECOND;
const SHOT_CELL = 3;

/** A duel of two tanks. In `grid` they are 1 and 2, and shots are 3. */
export class Tanks extends RealtimeGame<TanksInput> {
  protected state: unknown;
  readonly #options: Required<TanksOptions>;

  constructor(given: TanksOptions = {}) {
    requireOptions(given, ["seed", "difficulty", "humans", "points", "health", "dashes"]);
    const { seed = 0, difficulty, humans = 1, points = 1000, health = 3, dashes = 3 } = given;
    const options = {
      seed,
      difficulty: requireDifficulty(difficulty),
      humans: requireInteger("humans", humans, 0, 2),
      points: requireInteger("points", points, COSTS.fire, 1e9),
      health: requireInteger("health", health, 1, 1000),
      dashes: requireInteger("dashes", dashes, 0, 1000),
    };
    super("tanks", INPUTS, options);
    this.#options = options;
    const tanks = STARTS.map((place) => ({
      place,
      points,
      health,
      dashes,
      hits: 0,
      reload: 0,
      rest: 0,
      orders: [],
    }));
    this.state = { tanks, shots: [] } satisfies Battle;
  }

  get tanks(): TankView[] {
    return this.#battle.tanks.map(({ place, points, health, dashes, hits }) => ({
      ...place,
      points,
      health,
      dashes,
      hits,
    }));
  }

  get grid(): Grid {
    const grid = new Grid(SCREEN.width, SCREEN.height);
    for (const { x, y } of this.#battle.shots) grid.set(x, y, SHOT_CELL);
    this.#battle.tanks.forEach(({ place }, side) =>
      tankCells(place).forEach(([x, y]) => grid.set(x, y, side + 1)),
    );
    return grid;
  }

  /** The first player's points, health and hits, under the names that a record has. */
  get stats(): RealtimeStats {
    return tankStats(this.tanks[0]);
  }

  /** A tank is destroyed, or neither can ever be hit again, or five minutes have passed. */
  get over(): boolean {
    const { tanks, shots } = this.#battle;
    const disarmed = !shots.length && tanks.every(({ points }) => points < COSTS.fire);
    return disarmed || tanks.some(({ health }) => !health) || this.ticks >= MATCH_TICKS;
  }

  /** 0 or 1, by health and then by points. Null until the end, and for a draw, as when both are destroyed at once. */
  get winner(): number | null {
    const [first, second] = this.#battle.tanks;
    const lead = first.health - second.health || (first.health && first.points - second.points);
    if (!this.over || !lead) return null;
    return lead > 0 ? 0 : 1;
  }

  protected onPress(input: TanksInput): void {
    const { side, action } = partsOf(input);
    const { orders } = this.#battle.tanks[side];
    if (side < this.#options.humans && orders.length < MAX_ORDERS) orders.push(action);
  }

  protected onTick(): void {
    const { humans, difficulty } = this.#options;
    const actions = [0, 1].map((side) =>
      side < humans
        ? this.#humanAction(side)
        : computerAction(this.#battle, side, difficulty, this.ticks, this.random),
    );
    fight(this.#battle, actions, this.ticks);
  }

  get #battle(): Battle {
    return this.state as Battle;
  }

  #humanAction(side: number): TankAction | undefined {
    const tank = this.#battle.tanks[side];
    if (tank.rest) tank.rest--;
    const driving = this.held.map(partsOf).findLast((held) => held.side === side && held.action in HEADINGS);
    const action = tank.orders.shift() ?? (tank.rest ? undefined : driving?.action);
    // A turn waits longer, so that a short press turns the tank without driving it.
    if (action && action in HEADINGS)
      tank.rest = action === tank.place.heading ? DRIVE_TICKS : 2 * DRIVE_TICKS;
    return action;
  }
}

function partsOf(input: TanksInput): { side: number; action: TankAction } {
  const [player, action] = input.split(".");
  return { side: player === "p1" ? 0 : 1, action: action as TankAction };
}

export function tankStats({ points, health, hits }: TankView): RealtimeStats {
  return { score: points, level: health, lines: hits };
}
