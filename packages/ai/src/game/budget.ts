export interface Budget {
  /** The most milliseconds to work for. Each search says what it does without a budget. */
  readonly timeMs?: number;
  /** Positions visited. Unlike time, it gives the same result on every run. */
  readonly nodes?: number;
  /** The time in milliseconds; `performance.now` by default. */
  readonly clock?: () => number;
}

export interface AsyncOptions<Progress> {
  /** Rejects the call with a `GameError` of code `aborted`. */
  readonly signal?: AbortSignal;
  /** Called between slices of work, while the game stands at the caller's position. */
  readonly onProgress?: (progress: Progress) => void;
}

/** For a search that has an answer at any time. */
export interface AnytimeOptions<Progress> extends AsyncOptions<Progress> {
  /** With this, an abort does not reject the call, but ends it with the best answer so far. */
  readonly bestOnAbort?: boolean;
}
