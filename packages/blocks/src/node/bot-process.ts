// A program that speaks in lines of JSON. Whatever goes wrong with it becomes an error that says what.
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { printable } from "@games/grid/internal/text";
import { onExit } from "signal-exit";
import { parseMessage, type Message } from "../protocol/messages";

const MAX_LINE_LENGTH = 1_000_000;
/** So much of the end of its standard error is shown when it dies. */
const LAST_WORDS_LENGTH = 300;
/** The time that it gets to end by itself. */
const QUIT_MS = 500;
const WAITING_STEP_MS = 20;
/** A program may be a script that starts the real bot. In a process group of their own, they can be ended together. */
const HAS_GROUPS = process.platform !== "win32";

export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  /** Says how it ended. */
  readonly #ended: Promise<string>;
  readonly #stopWatchingExit: () => void;
  #isKilled = false;
  #lastWords = "";

  constructor(program: string, args: readonly string[]) {
    const child = start(program, args);
    this.#child = child;
    this.#stopWatchingExit = onExit(() => this.#kill());
    this.#lines = linesOf(child.stdout.setEncoding("utf8"));
    this.#ended = new Promise((resolve) => {
      child.on("error", (error: NodeJS.ErrnoException) => resolve(whyNotStarted(error)));
      child.on("exit", (code, signal) =>
        resolve(signal ? `was ended by ${signal}` : `ended with status ${code}`),
      );
    });
    // Writing to one that has died fails. That is reported when its answer does not come.
    child.stdin.on("error", () => undefined);
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-LAST_WORDS_LENGTH);
    });
  }

  send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Its next message of this type. Others are passed over, as the protocol asks. */
  async receive(type: string, timeoutMs: number): Promise<Message> {
    const message = await within(timeoutMs, this.#next(type));
    if (message) return message;
    throw new GameError("budget", `it stalled: no ${type} came within ${timeoutMs} ms`);
  }

  /** Asks it to quit, and ends it if it does not. */
  async close(): Promise<void> {
    const child = this.#child;
    this.send({ type: "quit" });
    child.stdin.end();
    await within(QUIT_MS, this.#ended);
    this.#kill();
    this.#stopWatchingExit();
    await this.#ended;
    // A process that it has started may still hold these open.
    child.stdout.destroy();
    child.stderr.destroy();
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    if (!HAS_GROUPS) return void this.#child.kill("SIGKILL");
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // All of its group have ended already.
    }
  }

  async #next(type: string): Promise<Message> {
    for (;;) {
      const line = await this.#lines.next();
      if (line.done) throw await this.#death();
      const message: Message & { reason?: unknown } = parseMessage(line.value);
      if (message.type === type) return message;
      if (message.type === "error")
        throw new GameError("unsupported", `it reported the error ${describe(message.reason)}`);
    }
  }

  async #death(): Promise<GameError> {
    const how = (await within(QUIT_MS, this.#ended)) ?? "closed its output";
    // Its last words may be read a moment after its end is noticed.
    await delay(20);
    const words = printable(this.#lastWords.trim().replace(/\s+/g, " "));
    return new GameError("crashed", `it ${how}${words && `, and its last words were: ${words}`}`);
  }
}

function start(program: string, args: readonly string[]): ChildProcessWithoutNullStreams {
  try {
    return spawn(program, args, { detached: HAS_GROUPS });
  } catch (cause) {
    throw new GameError("crashed", `it ${whyNotStarted(cause as NodeJS.ErrnoException)}`, { cause });
  }
}

function whyNotStarted({ code, message }: NodeJS.ErrnoException): string {
  return `could not be started: ${code === "ENOENT" || code === "ENOTDIR" ? "there is no such program" : message}`;
}

/**
 * Undefined if it takes longer. The time is counted in small steps, so that a stretch in which this thread was busy, as with
 * the other bot's search, and could not read an answer, counts as one step.
 */
async function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<undefined>((resolve) => {
    let waited = 0;
    timer = setInterval(() => {
      if (waited >= ms) resolve(undefined);
      waited += WAITING_STEP_MS;
    }, WAITING_STEP_MS);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearInterval(timer);
  }
}

/** Unlike `readline`, this reads no more than is asked for, and refuses a line that has no end. */
async function* linesOf(output: AsyncIterable<string>): AsyncGenerator<string, void> {
  let begun = "";
  for await (const text of output) {
    const lines = (begun + text).split("\n");
    begun = lines.pop() as string;
    yield* lines;
    if (begun.length > MAX_LINE_LENGTH)
      throw new GameError("limit", `it sent a line of more than ${MAX_LINE_LENGTH} characters`);
  }
}
