import { stripVTControlCharacters } from "node:util";
import { onExit } from "signal-exit";
import { GameError } from "../errors/error";
import { requireFunction, requireNumber, requireOptions, requireText } from "../internal/arguments";
import { fixedSteps, type LoopOptions } from "../view/loop";
import { KeyDecoder, type Key } from "./keys";

export interface ScreenOptions {
  /** The least room that the program needs. */
  readonly columns?: number;
  readonly rows?: number;
}

/** Alternate screen, no cursor, no wrapping; then ask for kitty key events, and whether we got them. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[>31u\x1b[?u";
/** Undoes each of those, and any color. */
const LEAVE = "\x1b[<u\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const ERASE_SCREEN = "\x1b[2J";
const ERASE_REST_OF_LINE = "\x1b[K";
/** A terminal shows what lies between these two all at once, without flicker. */
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";
/** What shells report for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;
/** An escape with nothing after it for this long is the Escape key, and not the start of a sequence. */
const ESCAPE_WAIT_MS = 25;
const FRAME_MS = 8;

/** The whole terminal, with key input. It is restored on `close`, on any signal or exception, and on exit. */
export class Screen {
  readonly #needs: Required<ScreenOptions>;
  readonly #decoder = new KeyDecoder();
  readonly #keyListeners: ((key: Key) => void)[] = [];
  readonly #cleanUps: (() => void)[] = [];
  #frame = "";
  #shown: string[] | null = null;
  #escapeTimer: NodeJS.Timeout | undefined;
  #open = true;
  /** Resolves on `close`. */
  readonly closed: Promise<void>;

  /**
   * Takes over the terminal.
   * @throws `unsupported` if there is no terminal, or if it is too small.
   */
  constructor(options: ScreenOptions = {}) {
    const { columns = 1, rows = 1 } = requireOptions(options, ["columns", "rows"]);
    this.#needs = { columns: requireNumber("columns", columns, 0), rows: requireNumber("rows", rows, 0) };
    const { stdin, stdout } = process;
    if (!stdin.isTTY || !stdout.isTTY) {
      throw new GameError("unsupported", "this needs a terminal, but input or output is redirected");
    }
    if (this.#shortfall) throw new GameError("unsupported", this.#shortfall);

    this.closed = new Promise((resolve) => this.#cleanUps.push(resolve));
    this.#cleanUps.push(onExit(() => this.close()));
    this.#listen(stdin.setEncoding("utf8"), "data", (chunk: string) => this.#read(chunk));
    this.#listen(stdin, "end", () => this.close());
    this.#listen(stdout, "resize", () => this.#redraw());
    this.#enter();
  }

  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  /** Shows a frame of lines, writing only those that changed. */
  draw(frame: string): void {
    if (!this.#open) return;
    this.#frame = requireText("frame", frame);
    const lines = (this.#shortfall?.replace(": ", ":\n") ?? frame).split("\n").slice(0, this.rows);
    const shown = this.#shown ?? [];
    let output = this.#shown ? "" : ERASE_SCREEN;
    for (let row = 0; row < Math.max(lines.length, shown.length); row++) {
      if (lines[row] === shown[row]) continue;
      const line = lines[row] ?? "";
      // After a full line the cursor is still on its last cell, which erasing would take with it.
      const isFull = stripVTControlCharacters(line).length === this.columns;
      const moveToRow = `\x1b[${row + 1}H`;
      output += moveToRow + line + (isFull ? "" : ERASE_REST_OF_LINE);
    }
    this.#shown = lines;
    if (output) process.stdout.write(BEGIN_FRAME + output + END_FRAME);
  }

  /** Ctrl-C and Ctrl-Z are not passed on: they interrupt and suspend, as ever. */
  onKey(listener: (key: Key) => void): void {
    this.#keyListeners.push(requireFunction("listener", listener));
  }

  /** Runs a fixed-step loop until the screen closes. It stands still while the terminal is too small. */
  loop(options: LoopOptions): Promise<void> {
    const frame = fixedSteps(options, () => this.#open && !this.#shortfall);
    if (this.#open) {
      const timer = setInterval(() => frame(performance.now()), FRAME_MS);
      this.#cleanUps.push(() => clearInterval(timer));
    }
    return this.closed;
  }

  /** Gives the terminal back as it was, and ends any `loop`. */
  close(): void {
    if (!this.#open) return;
    this.#open = false;
    clearTimeout(this.#escapeTimer);
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.#leave();
  }

  get #shortfall(): string | null {
    const { columns, rows } = this.#needs;
    if (this.columns >= columns && this.rows >= rows) return null;
    return `the terminal is too small: ${this.columns}x${this.rows}, and this needs ${columns}x${rows}`;
  }

  #listen(emitter: NodeJS.EventEmitter, event: string, listener: (data: string) => void): void {
    emitter.on(event, listener);
    this.#cleanUps.push(() => emitter.off(event, listener));
  }

  #enter(): void {
    process.stdin.setRawMode(true).resume();
    process.stdout.write(ENTER);
  }

  #leave(): void {
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false).pause();
  }

  #redraw(): void {
    this.#shown = null;
    this.draw(this.#frame);
  }

  #read(chunk: string): void {
    clearTimeout(this.#escapeTimer);
    this.#escapeTimer = setTimeout(() => this.#dispatch(this.#decoder.flush()), ESCAPE_WAIT_MS);
    this.#dispatch(this.#decoder.read(chunk));
  }

  #dispatch(keys: readonly Key[]): void {
    for (const key of keys) {
      if (!this.#open) return;
      const control = key.ctrl && key.action !== "release" ? key.name : "";
      if (control === "c") {
        process.exitCode = INTERRUPTED;
        this.close();
      } else if (control === "z" && process.platform !== "win32") {
        this.#leave();
        // The whole job stops, wrappers such as npx included. This returns when it is continued.
        process.kill(0, "SIGTSTP");
        this.#enter();
        this.#redraw();
      } else {
        for (const listener of this.#keyListeners) listener(key);
      }
    }
  }
}
