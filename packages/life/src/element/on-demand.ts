// The element loads this file when Identify is first used.
import type { WorkerModule } from "@games/grid/internal/helper";

export function loadNamingWorker(): WorkerModule {
  return import("./naming.worker?worker");
}
