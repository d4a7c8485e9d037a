import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { runOnWorkers } from "@games/grid/internal/workers";
import { testFolder } from "../../../scripts/test/run-source";

const folder = testFolder();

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

test.each([1, 2])("a thread that exits while it loads is an error, on %i threads", async (workers) => {
  const path = join(folder, "leaving.cjs");
  writeFileSync(path, "process.exit(0);");
  const running = runOnWorkers({
    worker: pathToFileURL(path),
    run: (job: number) => job,
    jobs: [1, 2, 3],
    onResult: () => undefined,
    workers,
  });
  await expect(running).rejects.toMatchObject({
    code: "crashed",
    message: "a worker thread could not start: it exited while it was loading",
  });
});
