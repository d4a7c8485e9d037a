// What the thread of a `workerPlayer` runs. It is built as player-worker.js.
import { parentPort, workerData } from "node:worker_threads";
import { servePlayer, type WorkerScope, type WorkerSetup } from "../worker/serve";
import { defaultExportOf } from "./modules";

// A failure ends the thread, and the player reports it. Questions wait in the port until there is a listener.
void defaultExportOf(workerData as string, "{ game, player }").then((setup) =>
  servePlayer(setup as WorkerSetup<unknown>, parentPort as WorkerScope),
);
