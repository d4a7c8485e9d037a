import { GameError } from "../errors/error";
import { requireFunction } from "../internal/arguments";
import { printable } from "../internal/text";

/**
 * Runs a program's body. A `GameError` or a failure of the file system becomes one line on standard error and exit
 * code 1. Any other error is a bug, and keeps its stack trace. If the reader of its output leaves, as `head` does, the
 * body still runs to its end, since it may have files to write.
 */
export function runCommand(main: () => unknown): void {
  requireFunction("main", main);
  process.stdout.on("error", ignore).once("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") report(error);
  });
  process.stderr.on("error", ignore);
  // Node exits with 0 when nothing is left to wait for, even if the body still waits.
  const reportUnfinished = (): void =>
    report(new GameError("crashed", "the program has ended before its work was done"));
  process.once("beforeExit", reportUnfinished);
  void Promise.resolve()
    .then(main)
    .finally(() => process.off("beforeExit", reportUnfinished))
    .catch(report);
}

function ignore(): void {}

function report(error: unknown): void {
  if (!(error instanceof GameError) && !(error instanceof Error && "syscall" in error)) throw error;
  process.stderr.write(`error: ${printable(error.message)}\n`);
  process.exitCode = 1;
}
