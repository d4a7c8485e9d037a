import { expect, test } from "vitest";
import { runOnWorkers } from "@games/grid/internal/workers";

test.each([1, 2])("a worker's module that is missing is an error, on %i threads", async (workers) => {
  const running = runOnWorkers({
    worker: new URL("./missing-worker.js", import.meta.url),
    run: (job: number) => job,
    jobs: [1, 2, 3],
    onResult: () => undefined,
    workers,
  });
  await expect(running).rejects.toThrow(/a worker thread could not start: .*missing-worker/);
  await expect(running).rejects.toHaveProperty("code", "crashed");
});
