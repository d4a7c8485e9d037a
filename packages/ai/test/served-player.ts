import { servePlayer, workerPlayer, type WorkerSetup } from "../src";

/** A `workerPlayer` whose worker is at the other end of a channel in this thread. */
export function servedPlayer<Move>(setup: WorkerSetup<Move> | (() => Promise<WorkerSetup<Move>>)) {
  return workerPlayer(() => {
    const { port1, port2 } = new MessageChannel();
    servePlayer(setup, port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  });
}
