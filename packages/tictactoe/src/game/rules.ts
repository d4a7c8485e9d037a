import { GameError } from "@games/grid";
import { requireInteger, wrongArgument } from "@games/grid/internal/arguments";

export interface TicTacToeOptions {
  /** From 1 to 32; 3 by default. */
  readonly width?: number;
  readonly height?: number;
  /** Stones in a row that end the game; 3 by default. */
  readonly k?: number;
  /** Stones fall to the bottom, and a move is a column. */
  readonly gravity?: boolean;
  /** Whoever makes the line loses. */
  readonly misere?: boolean;
  /** A line longer than k does not count. */
  readonly exact?: boolean;
  /** X needs exactly five, and may not play on a forbidden point. It takes k = 5, and none of the three flags above. */
  readonly renju?: boolean;
}

export const RULE_OPTIONS = ["width", "height", "k", "gravity", "misere", "exact", "renju"] as const;

/** Well-known games: `new TicTacToe(presets.connect4)`. */
export const presets: Readonly<Record<"tictactoe" | "connect4" | "gomoku" | "renju", TicTacToeOptions>> =
  /* @__PURE__ */ Object.freeze({
    tictactoe: /* @__PURE__ */ Object.freeze({ width: 3, height: 3, k: 3 }),
    connect4: /* @__PURE__ */ Object.freeze({ width: 7, height: 6, k: 4, gravity: true }),
    gomoku: /* @__PURE__ */ Object.freeze({ width: 15, height: 15, k: 5 }),
    renju: /* @__PURE__ */ Object.freeze({ width: 15, height: 15, k: 5, renju: true }),
  });

const MAX_SIZE = 32;
export const FIVE = 5;

/** Five in a row: freestyle, exact or renju. */
export function isGomoku({ k, gravity, misere }: Required<TicTacToeOptions>): boolean {
  return k === FIVE && !gravity && !misere;
}

export function resolveRules({
  width = 3,
  height = 3,
  k = 3,
  gravity = false,
  misere = false,
  exact = false,
  renju = false,
}: TicTacToeOptions): Required<TicTacToeOptions> {
  for (const [name, size] of Object.entries({ width, height, k })) requireInteger(name, size, 1, MAX_SIZE);
  for (const [name, flag] of Object.entries({ gravity, misere, exact, renju })) {
    if (typeof flag !== "boolean") throw wrongArgument(name, "true or false", flag);
  }
  if (renju && (k !== FIVE || gravity || misere || exact))
    throw new GameError("invalid-argument", `renju needs k = ${FIVE}, without gravity, misere or exact`);
  return Object.freeze({ width, height, k, gravity, misere, exact, renju });
}
