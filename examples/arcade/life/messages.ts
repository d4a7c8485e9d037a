// The library advises programmers. The page's user needs other words for the same faults.
import type { GameError } from "@games/grid";

/** An error from a worker has lost its class, but not its code. */
export function isMissingRule(error: unknown): error is GameError {
  return (error as Partial<GameError> | null)?.code === "missing-rule";
}

export function messageOf(error: unknown): string {
  if (!isMissingRule(error)) return (error as Error).message;
  return `the rule "${error.subject}" is not known here. Drop its .rule file on this page.`;
}
