import { Grid } from "@games/grid";
import { wrongArgument } from "@games/grid/internal/arguments";
import { Blocks } from "../falling/blocks";
import { FORMAT_VERSION, perform, RealtimeGame, type RealtimeStats } from "../realtime/game";
import type { Replay } from "../realtime/replay";
import { sealSnapshot } from "../realtime/snapshot";
import type { BlocksInput } from "../rules/inputs";
import { GHOST_CELL } from "../rules/pieces";
import {
  Match,
  optionsOf,
  SIDES,
  storedOptions,
  type Side,
  type VersusOptions,
  type VersusSnapshot,
} from "./match";
import { performStep, type PlannedStep } from "./steps";

export type VersusInput = `p${1 | 2}.${BlocksInput}`;

/** Score, level and lines are the first player's. */
export interface VersusStats extends RealtimeStats {
  readonly winner: number | null;
  /** By player. */
  readonly pieces: readonly number[];
  readonly sent: readonly number[];
}

/** Between the wells: a column for the rows that wait to enter each. */
const METER_COLUMNS = 2;
const PENDING_CELL = 10;

function prefixOf(side: Side): "p1." | "p2." {
  return side ? "p2." : "p1.";
}

/** A match as one real-time game, with inputs such as `p1.left`. The console hosts it, and `Playback` opens a match as one. */
export class VersusGame extends RealtimeGame<VersusInput> {
  readonly #match: Match;

  constructor(options: VersusOptions = {}) {
    const stored = storedOptions(options);
    const match = new Match([new Blocks(optionsOf(0, stored)), new Blocks(optionsOf(1, stored))]);
    const inputs = SIDES.flatMap((side) =>
      match.players[side].inputs.map((input): VersusInput => `${prefixOf(side)}${input}`),
    );
    super("versus", inputs, stored);
    this.#match = match;
  }

  /** Only for looking at. Give inputs to this `VersusGame`, since its replay lacks any that a player is given directly. */
  get players(): readonly [Blocks, Blocks] {
    return this.#match.players;
  }

  /** Both wells side by side. Between them each has a column of 9s, with a 10 for every row that waits to enter. */
  get grid(): Grid {
    const { width, height } = this.players[0].rules;
    const grid = new Grid(2 * width + METER_COLUMNS, height);
    for (const side of SIDES) {
      const { grid: well, stats } = this.players[side];
      for (let y = 0; y < height; y++) {
        grid.cells.set(
          well.cells.subarray(y * width, (y + 1) * width),
          y * grid.width + side * (width + METER_COLUMNS),
        );
        grid.set(width + side, y, height - y <= stats.pending ? PENDING_CELL : GHOST_CELL);
      }
    }
    return grid;
  }

  get stats(): VersusStats {
    const both = this.players.map(({ stats }) => stats);
    const { score, level, lines } = both[0];
    const { winner } = this.#match;
    return {
      score,
      level,
      lines,
      winner,
      pieces: both.map(({ pieces }) => pieces),
      sent: both.map(({ sent }) => sent),
    };
  }

  /** From the tick that finds a game ended. Until then the other may end too. */
  get over(): boolean {
    return this.#match.over && this.players.every(({ paused }) => paused);
  }

  /** @internal */
  override [FORMAT_VERSION](): 1 | 2 {
    return 2;
  }

  protected get state(): unknown {
    return { ...this.#match.snapshot(), paused: this.players.map(({ paused }) => paused) };
  }

  protected set state(state: unknown) {
    const { paused, ...snapshot } = state as VersusSnapshot & { paused: boolean[] };
    this.#match.restore(snapshot);
    for (const side of SIDES) this.players[side].paused = paused?.[side] === true;
  }

  protected onPress(input: VersusInput): void {
    this.#pass("+", input);
  }

  protected override onRelease(input: VersusInput): void {
    this.#pass("-", input);
  }

  protected override onSignal(name: string): void {
    this.#pass("!", name);
  }

  protected onTick(): void {
    this.#match.tick();
  }

  #pass(sign: string, name: string): void {
    const side = SIDES.find((each) => name.startsWith(prefixOf(each)));
    if (side === undefined) throw wrongArgument("a signal of a match", 'for "p1." or "p2."', name);
    performStep(this.players[side], sign + name.slice(prefixOf(side).length));
  }
}

/** The replay of a match in which these steps were taken in `ticks` ticks, from its beginning or from `start`. */
export function replayOf(
  options: VersusOptions,
  start: VersusSnapshot | undefined,
  steps: readonly PlannedStep[],
  ticks: { readonly from: number; readonly to: number },
): Replay {
  const game = new VersusGame(options);
  if (start) {
    const held = SIDES.flatMap((side) => start.players[side].held.map((input) => prefixOf(side) + input));
    const { version, random } = game.snapshot();
    game.restore(
      sealSnapshot({ version, game: game.id, options, ticks: ticks.from, random, held, state: start }),
    );
  }
  const tickUntil = (tick: number): void => {
    while (game.ticks < tick && !game.over) game.tick();
  };
  for (const { tick, side, word } of steps) {
    tickUntil(tick);
    perform(game, word[0] + prefixOf(side) + word.slice(1));
  }
  tickUntil(ticks.to);
  return game.toReplay();
}
