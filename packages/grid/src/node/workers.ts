// Runs a batch of jobs on a pool of threads, which is piscina's.
import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { GameError } from "../errors/error";
import { requireInteger } from "../internal/arguments";
import { resultOf, type Reply } from "../internal/replies";
import { nextTask, throwIfAborted, unlessAborted } from "../internal/slices";
import { printable } from "../internal/text";

interface Threads {
  /** Threads to use; by default one a core, up to 256. */
  readonly workers?: number;
  /** A module whose default export is `replying(run)`. */
  readonly worker: URL;
  /** Caps the heap that a thread keeps for new objects, which otherwise grows to 48 MB in a long run. */
  readonly youngHeapMb?: number;
}

export interface Pool<Job, Result> {
  readonly size: number;
  run(job: Job): Promise<Result>;
}

interface Batch<Job, Result> extends Threads {
  readonly signal?: AbortSignal;
  /** With 0 workers, this does the jobs in this thread. */
  readonly run: (job: Job) => Result | Promise<Result>;
  /** Each is taken only when a thread is free, so there may be billions. */
  readonly jobs: Iterable<Job>;
  /** Called in the order in which jobs end. The thread waits for it. */
  readonly onResult: (result: Result, job: Job) => void | Promise<void>;
}

const MAX_WORKERS = 256;
const MAX_REASON_LENGTH = 200;

/** No thread outlives the call. */
export async function runOnWorkers<Job, Result>(batch: Batch<Job, Result>): Promise<void> {
  const { signal, onResult } = batch;
  if (batch.workers === 0) return runHere(batch);
  throwIfAborted(signal);
  return withWorkers(batch, async (pool: Pool<Job, Result>) => {
    const jobs = batch.jobs[Symbol.iterator]();
    const keepOneThreadBusy = async (): Promise<void> => {
      for (let job = jobs.next(); !job.done; job = jobs.next())
        await onResult(await pool.run(job.value), job.value);
    };
    await unlessAborted(Promise.all(Array.from({ length: pool.size }, keepOneThreadBusy)), signal);
  });
}

/** Lends a pool to `use`, and ends its threads afterwards. A job that is still running then never settles. */
export async function withWorkers<Job, Result, Product>(
  threads: Threads,
  use: (pool: Pool<Job, Result>) => Promise<Product>,
): Promise<Product> {
  const { workers = Math.min(availableParallelism(), MAX_WORKERS) } = threads;
  const size = requireInteger("workers", workers, 0, MAX_WORKERS);
  const pool = await startPool(threads.worker, size, threads.youngHeapMb);
  let hasEnded = false;
  async function run(job: Job): Promise<Result> {
    const reply = (await pool.run(job).catch(explain)) as Reply<Result>;
    return hasEnded ? new Promise(() => undefined) : resultOf(reply);
  }
  try {
    return await Promise.race([use({ size, run }), failureToStart(pool)]);
  } finally {
    hasEnded = true;
    await pool.destroy();
  }
}

async function startPool(worker: URL, maxThreads: number, youngHeapMb?: number): Promise<Piscina> {
  // It takes 25 ms to load, which a program that starts no thread should not pay.
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads,
    idleTimeout: Infinity,
    resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb },
    // Otherwise an idle thread blocks, and what a user's player has printed may never arrive.
    atomics: "disabled",
    // Flags such as --input-type and --eval are the main thread's own, and would stop a worker.
    execArgv: [],
  });
  // An error during a job rejects that job. One in an idle thread harms no result.
  return pool.on("error", () => undefined);
}

/**
 * If a thread throws or exits while it loads, the pool lets its jobs wait for ever. We notice it when more threads have
 * ended than were ever ready. If the thread threw, the pool tells of that error just after its end.
 */
function failureToStart(pool: Piscina): Promise<never> {
  return new Promise((_, reject) => {
    let readyThreads = 0;
    let cause = new Error("it exited while it was loading");
    pool.on("error", (error: Error) => (cause = error));
    pool.on("workerCreate", () => readyThreads++);
    pool.on("workerDestroy", () => {
      readyThreads--;
      if (readyThreads >= 0) return;
      queueMicrotask(() =>
        reject(new GameError("crashed", `a worker thread could not start: ${reasonOf(cause)}`, { cause })),
      );
    });
  });
}

function reasonOf(cause: Error): string {
  return printable(String(cause?.message).slice(0, MAX_REASON_LENGTH));
}

/** For a job that got no reply. */
function explain(cause: Error): never {
  const reason = reasonOf(cause);
  if (cause?.name === "DataCloneError")
    throw new GameError("invalid-argument", `only plain data can go to a worker thread: ${reason}`, {
      cause,
    });
  if (reason.startsWith("worker exited"))
    throw new GameError("crashed", `a worker thread ended before its job was done: ${reason}`, { cause });
  // The user's own code has thrown outside the job, as in a timer.
  throw cause;
}

async function runHere<Job, Result>({ jobs, run, onResult, signal }: Batch<Job, Result>): Promise<void> {
  for (const job of jobs) {
    await nextTask();
    throwIfAborted(signal);
    await onResult(await unlessAborted(run(job), signal), job);
  }
}
