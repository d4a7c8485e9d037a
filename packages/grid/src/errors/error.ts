/** Why a call failed. Codes are stable; messages are for people and may be reworded. */
export type GameErrorCode =
  | "invalid-argument"
  | "illegal-move"
  | "out-of-bounds"
  | "malformed"
  | "unsupported"
  | "missing-rule"
  | "limit"
  | "out-of-memory"
  | "budget"
  | "endless"
  | "aborted"
  | "crashed"
  | "io";

export interface GameErrorOptions {
  /** Where in a text the fault is, from 1. It is put before the message. */
  readonly line?: number;
  readonly column?: number;
  /** What a program needs to mend the fault: with `missing-rule`, the name of that rule. */
  readonly subject?: string;
  readonly cause?: unknown;
}

const BRAND = "@games/GameError";

/** The one error that every `@games` package throws. */
export class GameError extends Error {
  override readonly name: string = "GameError";
  declare readonly code: GameErrorCode;
  declare readonly line: number | undefined;
  declare readonly column: number | undefined;
  declare readonly subject: string | undefined;

  /** A `line` and `column` are put before the message. */
  constructor(code: GameErrorCode, message: string, options?: GameErrorOptions) {
    const { line, column, subject, cause } = options ?? {};
    super(prefixFor(line, column) + String(message), cause === undefined ? undefined : { cause });
    this.code = code;
    this.line = line;
    this.column = column;
    this.subject = subject;
    Object.defineProperty(this, Symbol.for(BRAND), { value: true });
  }

  /** `instanceof` also holds for an error from another copy of this package (ESM beside CJS). */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(this, GameError, value, BRAND);
  }
}

function prefixFor(line: number | undefined, column: number | undefined): string {
  if (line === undefined) return "";
  return `line ${String(line)}${column === undefined ? "" : `, column ${String(column)}`}: `;
}

/** `instanceof` by a brand that all copies of `base` share. Subclasses keep the ordinary test. */
export function isInstance(asked: object, base: object, value: unknown, brand: string): boolean {
  if (asked !== base) return Function.prototype[Symbol.hasInstance].call(asked, value);
  return typeof value === "object" && value !== null && Symbol.for(brand) in value;
}
