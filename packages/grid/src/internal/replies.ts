// An error loses its class and its code on the way between threads. So a thread sends it back as a value, beside its code.
import { GameError, type GameErrorCode } from "../errors/error";

export type Reply<Result> = { result: Result } | { error: unknown; code?: GameErrorCode; subject?: string };

/** For the worker's side: the same function, which replies in place of returning or throwing. */
export function replying<Job, Result>(
  run: (job: Job) => Result | Promise<Result>,
): (job: Job) => Promise<Reply<Result>> {
  return async (job) => {
    try {
      return { result: await run(job) };
    } catch (error) {
      const { code, subject }: Partial<GameError> = error instanceof GameError ? error : {};
      return { error: sendable(error), code, subject };
    }
  };
}

/** For the caller's side: returns or throws what the worker's function did. */
export function resultOf<Result>(reply: Reply<Result>): Result {
  if ("result" in reply) return reply.result;
  const { error, code, subject } = reply;
  throw code ? new GameError(code, (error as Error).message, { subject }) : error;
}

/** An error that holds a function, say, cannot go between threads. Its message can. */
function sendable(error: unknown): unknown {
  try {
    return structuredClone(error);
  } catch {
    return new Error(error instanceof Error ? error.message : String(error));
  }
}
