import { Grid } from "@games/grid";
import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { requireDifficulty } from "../data/difficulty";
import { RealtimeGame, type RealtimeOptions, type RealtimeStats } from "../realtime/game";
import { SCREEN } from "../realtime/screen";

const INPUTS = ["left", "right", "faster"] as const;

export type RacingInput = (typeof INPUTS)[number];

export interface RacingOptions extends RealtimeOptions {
  /** The level to start at; 1 by default. */
  readonly level?: number;
}

interface Race {
  lane: number;
  /** Cars side by side, nearest first. `y` is their top row. */
  waves: { y: number; lanes: number[] }[];
  /** Rows driven, and ticks toward the next. */
  distance: number;
  progress: number;
  score: number;
  passed: number;
  crashed: boolean;
}

const CAR = Grid.fromRows([".#.", "###", ".#.", "#.#"]);
const LANES = [0, 1, 2];
const PLAYER_Y = SCREEN.height - CAR.height;
const CELLS = { player: 1, traffic: 2, curb: 3 };
const FIRST_TICKS_PER_ROW = { easy: 12, medium: 9, hard: 6 };
const MIN_TICKS_PER_ROW = 2;
const CARS_PER_LEVEL = 15;
/** Between two waves there is always this long to cross the whole road. */
const CROSSING_TICKS = 30;

/** Three lanes of oncoming cars. In `grid` the player is 1, other cars are 2 and the curb is 3. `lines` counts cars passed. */
export class Racing extends RealtimeGame<RacingInput> {
  protected state: unknown;
  readonly #options: Required<RacingOptions>;

  constructor(given: RacingOptions = {}) {
    const { seed = 0, difficulty, level = 1 } = requireOptions(given, ["seed", "difficulty", "level"]);
    const options = {
      seed,
      difficulty: requireDifficulty(difficulty),
      level: requireInteger("level", level, 1, 1000),
    };
    super("racing", INPUTS, options);
    this.#options = options;
    this.state = {
      lane: 1,
      waves: [],
      distance: 0,
      progress: 0,
      score: 0,
      passed: 0,
      crashed: false,
    } satisfies Race;
    this.#addWaves();
  }

  get grid(): Grid {
    const { waves, lane, distance } = this.#race;
    const grid = new Grid(SCREEN.width, SCREEN.height);
    const drawCar = (carLane: number, top: number, value: number): void =>
      CAR.cells.forEach((filled, index) => {
        const x = carLane * CAR.width + (index % CAR.width);
        const y = top + Math.floor(index / CAR.width);
        if (filled && grid.contains(x, y)) grid.set(x, y, value);
      });
    for (let y = 0; y < grid.height; y++) if ((y - distance) & 3) grid.set(grid.width - 1, y, CELLS.curb);
    for (const wave of waves) for (const other of wave.lanes) drawCar(other, wave.y, CELLS.traffic);
    drawCar(lane, PLAYER_Y, CELLS.player);
    return grid;
  }

  get stats(): RealtimeStats {
    const { score, passed } = this.#race;
    return { score, level: this.#options.level + Math.floor(passed / CARS_PER_LEVEL), lines: passed };
  }

  get over(): boolean {
    return this.#race.crashed;
  }

  protected onPress(input: RacingInput): void {
    const race = this.#race;
    if (input === "faster") return this.#drive();
    race.lane = Math.max(0, Math.min(race.lane + (input === "left" ? -1 : 1), LANES.length - 1));
    this.#checkCrash();
  }

  protected onTick(): void {
    const ticksPerRow = this.held.includes("faster")
      ? MIN_TICKS_PER_ROW
      : this.#ticksPerRow(this.stats.level);
    if (++this.#race.progress >= ticksPerRow) this.#drive();
  }

  get #race(): Race {
    return this.state as Race;
  }

  #ticksPerRow(level: number): number {
    return Math.max(MIN_TICKS_PER_ROW, FIRST_TICKS_PER_ROW[this.#options.difficulty] - (level - 1));
  }

  #drive(): void {
    const race = this.#race;
    race.progress = 0;
    race.distance++;
    for (const wave of race.waves) wave.y++;
    if (race.waves[0].y >= SCREEN.height) {
      const [{ lanes }] = race.waves.splice(0, 1);
      race.score += 100 * lanes.length * this.stats.level;
      race.passed += lanes.length;
    }
    this.#addWaves();
    this.#checkCrash();
  }

  #addWaves(): void {
    const { waves } = this.#race;
    const last = waves.at(-1);
    if (last && last.y < -CAR.height) return;
    // The level can rise once before this gap is reached.
    const crossingRows = Math.ceil(CROSSING_TICKS / this.#ticksPerRow(this.stats.level + 1));
    const y = last ? last.y - 2 * CAR.height - crossingRows - this.random.int(3) : -CAR.height;
    waves.push({ y, lanes: this.random.shuffle(LANES).slice(0, 1 + this.random.int(LANES.length - 1)) });
  }

  #checkCrash(): void {
    const race = this.#race;
    race.crashed = race.waves.some(
      ({ y, lanes }) => Math.abs(y - PLAYER_Y) < CAR.height && lanes.includes(race.lane),
    );
  }
}
