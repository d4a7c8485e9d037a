// An error loses its class and its code on the way between threads. So a thread sends it back as a value, beside its code.
import { GameError, type GameErrorCode } from "../errors/error";

export type Reply<Result> = { result: Result } | { error: unknown; code?: GameErrorCode };

/** For the worker's side: the same function, which replies in place of returning or throwing. */
export function replying<Job, Result>(
  run: (job: Job) => Result | Promise<Result>,
): (job: Job) => Promise<Reply<Result>> {
  return async (job) => {
    try {
      return { result: await run(job) };
    } catch (error) {
      return { error: sendable(error), code: error instanceof GameError ? error.code : undefined };
    }
  };
}

/** For the caller's side: returns or throws what the worker's function did. */
export function resultOf<Result>(reply: Reply<Result>): Result {
  if ("result" in reply) return reply.result;
  throw reply.code ? new GameError(reply.code, (reply.error as Error).message) : reply.error;
}

/** An error that holds a function, say, cannot go between threads. Its message can. */
function sendable(error: unknown): unknown {
  try {
    return structuredClone(error);
  } catch {
    return new Error(error instanceof Error ? error.message : String(error));
  }
}
