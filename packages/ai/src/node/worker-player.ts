import { Worker } from "node:worker_threads";
import type { WorkerLike } from "../worker/connection";
import { RemotePlayer, type WorkerPlayer, type WorkerPlayerOptions } from "../worker/worker-player";
import { urlOf } from "./modules";

/**
 * A player that thinks on a worker thread. `module` is the URL or path of a module whose default export is a
 * `WorkerSetup`, or a function from `data` to one. An abort ends the thread at once, whatever it is doing. While it is
 * idle, it does not keep the program from ending.
 * @returns A player whose `choose` rejects with the code `crashed` if the thread dies.
 */
export function workerPlayer<Board = unknown>(
  module: URL | string,
  options: WorkerPlayerOptions<Board> = {},
): WorkerPlayer<Board> {
  const url = urlOf(module);
  let thread: Worker | undefined;
  function start(): WorkerLike {
    // Flags such as --input-type and --eval are the main thread's own, and would stop a worker.
    thread = new Worker(new URL("./player-worker.js", import.meta.url), { workerData: url, execArgv: [] });
    return asInBrowser(thread);
  }
  return new RemotePlayer(start, options, (isBusy) => (isBusy ? thread?.ref() : thread?.unref()));
}

function asInBrowser(thread: Worker): WorkerLike {
  return {
    postMessage: (message) => thread.postMessage(message),
    terminate: () => void thread.terminate(),
    addEventListener(type, listener) {
      if (type === "message") {
        thread.on("message", (data: unknown) => listener({ data }));
        return;
      }
      thread.on("error", (error) => listener(Object(error) as object));
      thread.on("exit", (code) => listener({ message: `it has exited with the code ${code}` }));
    },
  };
}
