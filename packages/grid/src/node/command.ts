// What the packages' commands share: flags, progress and JSON.
import { requireInteger, wrongArgument } from "../internal/arguments";
import { printable } from "../internal/text";

export { runCommand } from "../terminal/command";

/** Work that ends sooner than this shows no progress. */
const QUIET_MS = 1000;
/** The pause between reports on a terminal, and in a log. */
const REDRAW_MS = 100;
const LOG_MS = 2000;
const ERASE_REST_OF_LINE = "\x1b[K";

/** For commander's `configureOutput`. Its errors repeat what was typed, which may hold a terminal's escapes. */
export const SAFE_OUTPUT = {
  outputError: (message: string, write: (text: string) => void): void =>
    write(message.split("\n").map(printable).join("\n")),
};

/** What a command's help begins with: some first things to type, each with what it does. */
export function startWith(examples: readonly (readonly [line: string, meaning: string])[]): string {
  const width = Math.max(...examples.map(([line]) => line.length));
  const lines = examples.map(([line, meaning]) => `  ${line.padEnd(width)}  ${meaning}`);
  return ["Start with one of these:", ...lines, ""].join("\n");
}

/** A parser for a flag that takes a whole number. */
export function integerFlag(name: string, min: number, max?: number): (text: string) => number {
  return (text) => requireInteger(name, /^-?\d+$/.test(text) ? Number(text) : text, min, max);
}

/** A parser for a flag that takes a number such as 7 or 7.5. */
export function numberFlag(name: string): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text)) return Number(text);
    throw wrongArgument(name, "a number", text);
  };
}

/** For `--json`. A bigint becomes a string of digits, which no reader rounds. */
export function toJson(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) => (typeof part === "bigint" ? String(part) : part));
  // JSON leaves these control characters bare, and a terminal would obey them.
  return text.replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}

/** Reports on standard error: in place on a terminal, and else a line at a time. */
export function progressLine(): { show(text: () => string): void; clear(): void } {
  let due = Date.now() + QUIET_MS;
  let isShown = false;
  return {
    show(text) {
      if (Date.now() < due) return;
      const { isTTY } = process.stderr;
      due = Date.now() + (isTTY ? REDRAW_MS : LOG_MS);
      isShown = isTTY;
      process.stderr.write(isTTY ? `\r${text()}${ERASE_REST_OF_LINE}` : `${text()}\n`);
    },
    clear() {
      if (isShown) process.stderr.write(`\r${ERASE_REST_OF_LINE}`);
    },
  };
}
