import type { Grid } from "@games/grid";
import { requireArray, requireFunction, requireObject } from "@games/grid/internal/arguments";
import type { RealtimeGame, RealtimeOptions, RealtimeStats } from "../realtime/game";
import { requireGameId } from "../records/record";

/** Labels with what stands beside them: a value, or a small picture. */
export type Panel = readonly (readonly [label: string, value: string | number | Grid])[];

/** Some keys, and the input that they press. */
export interface Control<Input extends string = string> {
  /** Characters in lower case, or: up, down, left, right, space, enter. The console keeps p, q and escape. */
  readonly keys: readonly string[];
  readonly input: Input;
  /** Controls with the same label share a line of help. */
  readonly label: string;
}

/** What the console needs to host a game. */
export interface Cartridge<Game extends RealtimeGame = RealtimeGame> {
  /** Names its records: lower-case letters, digits and "-". */
  readonly id: string;
  readonly title: string;
  readonly controls: readonly Control<Game["inputs"][number]>[];
  /** `#rrggbb` colors by cell value, from 1. */
  readonly colors?: readonly string[];
  /** The value of cells that are drawn faintly. */
  readonly ghost?: number;
  /** The panel's pictures belong on the left of the grid, and not on its right. */
  readonly picturesFirst?: boolean;
  /** The names to ask for; 1 by default. With 0 the game is only watched, and leaves no record. */
  readonly players?: number;
  /** A front end may also call it just to learn the size of the grid. */
  create(options: Required<RealtimeOptions>): Game;
  /** Called before each tick, for a bot to press its keys. */
  beforeTick?(game: Game): void;
  /** What to show in place of the game's `grid`, in the same size. */
  grid?(game: Game): Grid;
  /** The names of all sides, for a replay, where the computer has one beside the players. */
  names?(game: Game, names: readonly string[]): readonly string[];
  /** The statistics to show; by default score, level and lines. */
  panel?(game: Game, names: readonly string[]): Panel;
  /** For a contest: how it ended, and each player's record. A contest that is stopped leaves none. */
  result?(
    game: Game,
    names: readonly string[],
  ): { readonly message: string; readonly stats: readonly RealtimeStats[] };
}

export function requireCartridge(cartridge: Cartridge): Cartridge {
  requireGameId(requireObject("a cartridge", cartridge).id);
  requireFunction("a cartridge's create", Reflect.get(cartridge, "create"));
  for (const control of requireArray("a cartridge's controls", cartridge.controls))
    requireArray("a control's keys", control?.keys);
  return cartridge;
}

export function basicPanel({ stats }: RealtimeGame): Panel {
  return [
    ["Score", stats.score],
    ["Level", stats.level],
    ["Lines", stats.lines],
  ];
}
