// A program that speaks in lines of JSON. Whatever goes wrong with it becomes an error that says what.
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { printable } from "@games/grid/internal/text";
import { parseMessage, type Message } from "../protocol/messages";

const MAX_LINE_LENGTH = 1_000_000;
/** So much of the end of its standard error is shown when it dies. */
const LAST_WORDS_LENGTH = 300;
/** The time that it gets to end by itself. */
const QUIT_MS = 500;

export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  /** Says how it ended. */
  readonly #ended: Promise<string>;
  #lastWords = "";

  constructor(program: string, args: readonly string[]) {
    const child = spawn(program, args);
    this.#child = child;
    this.#lines = linesOf(child.stdout.setEncoding("utf8"));
    this.#ended = new Promise((resolve) => {
      child.on("error", (error: NodeJS.ErrnoException) =>
        resolve(
          `could not be started: ${error.code === "ENOENT" ? "there is no such program" : error.message}`,
        ),
      );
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
    if (!(await within(QUIT_MS, this.#ended))) child.kill("SIGKILL");
    await this.#ended;
    // A process that it has started may still hold these open.
    child.stdout.destroy();
    child.stderr.destroy();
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

/** Undefined if it takes longer. */
async function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, ms, undefined);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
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
