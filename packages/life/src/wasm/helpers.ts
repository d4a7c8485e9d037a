// Starts the helper threads that run a kernel's `help` on a shared memory. Node and pages each have their own way, and neither
// may be imported into a core, so this file asks the host at run time. Where it gets no answer, one thread does the work.
//
// A helper is a few lines of text that link the modules which it is sent. So it needs no file, and survives any bundler.
import type { Part } from "../compiler/rule-module";

export const MAX_THREADS = 64;
/** For `threads`: as many as pay on this machine. */
export const EVERY_CORE = Infinity;
/** A tenth of a pass is done on one thread, so more would gain little. */
const MAX_THREADS_BY_DEFAULT = 8;

/** What a helper is sent. The last part is the kernel. */
export interface Brief {
  readonly memory: WebAssembly.Memory;
  readonly parts: readonly Part[];
  readonly imports: WebAssembly.ModuleImports;
}

const enum Seat {
  free,
  /** A helper that fails to start keeps its seat, so that none is tried again. */
  starting,
  working,
}

/** It links as `link` of compiler/rule-module.ts does. */
const HELP = `({ memory, parts, imports, seats, seat }) => {
  let own;
  for (const { module, ownPages } of parts) {
    const env = { memory: ownPages ? (own ??= new WebAssembly.Memory({ initial: ownPages })) : memory };
    Object.assign(imports, new WebAssembly.Instance(module, { env, rule: imports, area: imports }).exports);
  }
  Atomics.store(seats, seat, ${Seat.working});
  imports.help(seat);
  Atomics.store(seats, seat, ${Seat.free});
}`;

interface Host {
  readonly cores: number;
  /** `onFailure` is called if the thread ends in any way but by returning. */
  start(message: object, onFailure: () => void): void;
}

// eslint-disable-next-line no-restricted-globals -- Threads change how long a run takes, and nothing of its result.
const scope = globalThis as Partial<typeof globalThis>;

/** Node has `getBuiltinModule` from 20.16 on. */
function nodeHost(): Host | null {
  if (!scope.process?.getBuiltinModule) return null;
  const { Worker, isMainThread } = scope.process.getBuiltinModule("node:worker_threads");
  return {
    // A program that has workers of its own has plans for the other cores.
    cores: isMainThread ? scope.process.getBuiltinModule("node:os").availableParallelism() : 1,
    start(workerData, onFailure) {
      const source = `(${HELP})(process.getBuiltinModule("node:worker_threads").workerData)`;
      // It has no use for the loaders and flags of the program.
      const worker = new Worker(source, { eval: true, workerData, execArgv: [], env: {} });
      // An error is followed by an exit.
      worker.on("error", () => undefined);
      worker.on("exit", (code) => code && onFailure());
      worker.unref();
    },
  };
}

/** Only an isolated page has shared memory, and its main thread may not wait. */
function pageHost(): Host | null {
  const { crossOriginIsolated, document, navigator, Worker } = scope;
  if (!crossOriginIsolated || document || !navigator || !Worker) return null;
  const source = `onmessage = ({ data }) => { (${HELP})(data); close(); }`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return {
    cores: navigator.hardwareConcurrency,
    start(message, onFailure) {
      const worker = new Worker(url);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        onFailure();
      };
      worker.postMessage(message);
    },
  };
}

let host: Host | null | undefined;
/** All patterns share these, so however many there are, the helpers are no more than the cores. */
let seats: Int32Array | undefined;

/** How many threads can work, of so many that are asked for. */
export function threadsToUse(asked: number): number {
  if (host === undefined) host = nodeHost() ?? pageHost();
  if (!host) return 1;
  return asked === EVERY_CORE ? Math.min(host.cores, MAX_THREADS_BY_DEFAULT) : asked;
}

/** The first seat below `threads` that no helper has, or 0. */
export function freeSeat(threads: number): number {
  for (let seat = 1; seat < threads; seat++)
    if (!seats || Atomics.load(seats, seat) === Seat.free) return seat;
  return 0;
}

/** Sets `fate.hasDied` if the helper dies at work. It holds on to nothing else, so it keeps no memory from being freed. */
export function startHelper(brief: Brief, seat: number, fate: { hasDied: boolean }): void {
  seats ??= new Int32Array(new SharedArrayBuffer(MAX_THREADS * Int32Array.BYTES_PER_ELEMENT));
  const table = seats;
  Atomics.store(table, seat, Seat.starting);
  host?.start({ ...brief, seats, seat }, () => {
    if (Atomics.compareExchange(table, seat, Seat.working, Seat.free) === Seat.working) fate.hasDied = true;
  });
}
