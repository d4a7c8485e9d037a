import { createInterface, type Interface } from "node:readline";
import { GameError } from "../errors/error";
import { requireFunction, requireText } from "../internal/arguments";
import { printable } from "../internal/text";

class EndOfInput extends Error {}

/** Questions on standard input, typed or piped in. */
export class Prompt {
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string, unknown>;

  private constructor() {
    // The terminal's own line editing is enough, and leaves Ctrl-C to the shell.
    this.#reader = createInterface({ input: process.stdin, terminal: false });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  /** Runs a dialog. The end of input ends it quietly, at whatever question it has reached. */
  static async run(dialog: (prompt: Prompt) => Promise<void>): Promise<void> {
    requireFunction("dialog", dialog);
    const prompt = new Prompt();
    try {
      await dialog(prompt);
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
    } finally {
      prompt.#reader.close();
    }
  }

  /**
   * Asks until `parse` accepts the trimmed answer. The message of a `GameError` from it says what is wrong.
   * @returns What `parse` has returned.
   */
  async ask<Answer>(question: string, parse: (answer: string) => Answer): Promise<Answer> {
    requireText("question", question);
    requireFunction("parse", parse);
    for (;;) {
      process.stdout.write(question);
      const line = await this.#lines.next();
      if (line.done) {
        process.stdout.write("\n");
        throw new EndOfInput();
      }
      const answer = printable(line.value).trim();
      if (!process.stdin.isTTY) process.stdout.write(`${answer}\n`);
      try {
        return parse(answer);
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        // With nobody to read what is wrong, endless input would be refused for ever.
        if (process.stdout.errored) throw new EndOfInput();
        process.stdout.write(`${error.message}\n`);
      }
    }
  }
}
