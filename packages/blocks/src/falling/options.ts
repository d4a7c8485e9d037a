import { GameError, type GridData } from "@games/grid";
import { requireChoice, requireInteger, requireOptions, wrongArgument } from "@games/grid/internal/arguments";
import { requireDifficulty } from "../data/difficulty";
import type { RealtimeOptions } from "../realtime/game";
import { fullHandling, requireHandling, type FullHandling, type Handling } from "../rules/handling";
import { PIECES, requireQueue, type Piece } from "../rules/pieces";
import { MAX_HEIGHT, MAX_LEVEL, resolveRules } from "../rules/resolve-rules";
import type { Ruleset } from "../rules/ruleset";
import type { RulesetName } from "../rules/rulesets";
import { gridToStack, requireStackGrid, type Stack } from "../rules/stack";

const GOALS = { endless: Infinity, marathon: 150, sprint: 40 };

export type BlocksMode = "endless" | "marathon" | "sprint";

export const MODES = Object.keys(GOALS) as BlocksMode[];

export interface BlocksOptions extends RealtimeOptions {
  /** `guideline` by default. */
  readonly rules?: RulesetName | Ruleset;
  /** In place of the ruleset's size: 4 to 32 wide, and 4 to 1,000 high. */
  readonly width?: number;
  readonly height?: number;
  /** `marathon` ends at 150 lines; `sprint` ends at 40, and stays at its first level. `endless` by default. */
  readonly mode?: BlocksMode;
  /** The level to start at, in place of the difficulty's. */
  readonly level?: number;
  /** Cells to start with, standing on the floor: a grid, or its rows of cell values from the top. It sets the default width. */
  readonly stack?: GridData | readonly (readonly number[])[];
  /** The first pieces, such as "TIO". The randomizer deals the rest. */
  readonly queue?: string | readonly Piece[];
  /** The piece on hold at the start; none by default. */
  readonly hold?: Piece | null;
  /** `grid` shows where the piece would land, as cells of value 9. */
  readonly ghost?: boolean;
  /** How the keys behave, where that is not as the ruleset has it. */
  readonly handling?: Handling;
  /** With false, a piece neither falls nor locks by itself, so that a player may take any time. */
  readonly gravity?: boolean;
}

export const BLOCKS_OPTIONS = [
  "seed",
  "difficulty",
  "rules",
  "width",
  "height",
  "mode",
  "level",
  "stack",
  "queue",
  "hold",
  "ghost",
  "handling",
  "gravity",
] as const;

export interface Setup {
  /** The options as plain JSON, with defaults filled in, so that a later change of default changes no replay. */
  readonly stored: BlocksOptions;
  readonly rules: Ruleset;
  readonly handling: FullHandling;
  readonly gravity: readonly number[];
  readonly startLevel: number;
  readonly goal: number;
  readonly stack: Stack;
  readonly queue: Piece[];
}

export function setUp(options: BlocksOptions): Setup {
  const { seed = 0, mode = "endless", hold = null } = requireOptions(options, BLOCKS_OPTIONS);
  const difficulty = requireDifficulty(options.difficulty);
  const { stack, width } =
    options.stack === undefined ? { stack: [], width: undefined } : readStack(options.stack);
  const rules = resolveRules(options.rules, { width: options.width ?? width, height: options.height });
  requireRoom(stack, rules);
  const queue = requireQueue(options.queue ?? []);
  const level = options.level ?? Math.max(rules.startLevels[difficulty], rules.firstLevel);
  if (hold !== null) requireChoice("hold", hold, PIECES);
  if (options.gravity !== undefined && typeof options.gravity !== "boolean")
    throw wrongArgument("gravity", "true or false", options.gravity);
  const handling = requireHandling(options.handling, rules);
  return {
    stored: {
      rules: typeof options.rules === "object" ? rules : (options.rules ?? "guideline"),
      width: rules.width,
      height: rules.height,
      mode,
      difficulty,
      level,
      seed,
      stack: stack.length ? stack.toReversed() : undefined,
      queue: queue.join("") || undefined,
      hold: hold ?? undefined,
      ghost: Boolean(options.ghost) || undefined,
      handling,
      gravity: options.gravity === false ? false : undefined,
    },
    rules,
    handling: fullHandling(rules, handling),
    gravity: "easy" in rules.gravity ? rules.gravity[difficulty] : rules.gravity,
    startLevel: requireInteger("level", level, rules.firstLevel, MAX_LEVEL),
    goal: GOALS[requireChoice("mode", mode, MODES)],
    stack,
    queue,
  };
}

function readStack(source: NonNullable<BlocksOptions["stack"]>): { stack: Stack; width: number | undefined } {
  const rows: unknown = source;
  if (!Array.isArray(rows) || !rows.every((row) => Array.isArray(row))) {
    const grid = requireStackGrid(source);
    requireInteger("a stack's height", grid.height, 0, 2 * MAX_HEIGHT);
    return { stack: gridToStack(grid), width: grid.width || undefined };
  }
  const stack = rows
    .map((row: unknown[]) => row.map((cell) => requireInteger("a cell", cell, 0, 255)))
    .reverse();
  return { stack, width: stack[0]?.length };
}

function requireRoom(stack: Stack, { width, height, buffer }: Ruleset): void {
  const wrong = (fault: string): GameError => new GameError("invalid-argument", `the stack ${fault}`);
  if (stack.length > height + buffer)
    throw wrong(`is ${stack.length} rows high, and the well ${height} with a buffer of ${buffer}`);
  stack.forEach((row, index) => {
    if (row.length !== width) throw wrong(`is ${row.length} cells wide, and the well ${width}`);
    if (row.every(Boolean)) throw wrong(`has a full row, number ${index + 1} from the floor`);
  });
}
