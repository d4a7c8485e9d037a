import { GameError } from "@games/grid";
import type { Design } from "../learn/design";
import { ValueFunction } from "../learn/value-function";
import { doTask, type GameMaker, type Task, type TaskResult } from "../learn/tasks";
import { setupFor } from "../worker/setup";
import { defaultExportOf } from "./modules";

export interface RemoteTask {
  readonly url: string;
  readonly data: unknown;
  readonly task: Task;
  readonly design: Design;
  readonly parameters: Float32Array;
  readonly worths: readonly Float64Array[];
}

export async function loadGameMaker(url: string, data: unknown): Promise<GameMaker> {
  const exported = (await defaultExportOf(url, "{ game }")) as { game?: GameMaker };
  const setup = await setupFor(exported, data);
  if (typeof setup?.game === "function") return setup.game.bind(setup);
  throw new GameError(
    "invalid-argument",
    `${url} must export { game } as its default, where game is a function that makes a game`,
  );
}

/** A thread serves one call of `learn`, and so one design. */
let valueFunction: ValueFunction | undefined;

export async function doRemoteTask({
  url,
  data,
  task,
  design,
  parameters,
  worths,
}: RemoteTask): Promise<TaskResult> {
  valueFunction ??= new ValueFunction(design);
  valueFunction.network.parameters.set(parameters);
  valueFunction.worths = worths;
  return doTask(task, valueFunction, await loadGameMaker(url, data));
}
