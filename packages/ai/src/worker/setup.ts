import { GameError } from "@games/grid";

/** A worker's module gives its setup, or a function that makes the setup from the caller's option `data`. */
export async function setupFor<Setup, Data>(
  given: Setup | ((data: Data) => Setup | Promise<Setup>),
  data: Data,
): Promise<Setup> {
  if (typeof given === "function") return (given as (data: Data) => Setup | Promise<Setup>)(data);
  if (data === undefined) return given;
  throw new GameError(
    "invalid-argument",
    "the option data would be lost; the worker's setup must be a function that takes it",
  );
}
