import { GameError } from "@games/grid";
import type { Design } from "../learn/design";
import { Judge } from "../learn/judge";
import { doTask, type GameMaker, type Task, type Yield } from "../learn/tasks";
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
let judge: Judge | undefined;

export async function doRemoteTask({
  url,
  data,
  task,
  design,
  parameters,
  worths,
}: RemoteTask): Promise<Yield> {
  judge ??= new Judge(design);
  judge.network.parameters.set(parameters);
  judge.worths = worths;
  return doTask(task, judge, await loadGameMaker(url, data));
}
