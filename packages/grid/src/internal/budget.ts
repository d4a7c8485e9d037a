// Long work that keeps to a budget, and can be watched and stopped.
export { BUDGET_OPTIONS, Meter } from "./meter";
export {
  ANYTIME_OPTIONS,
  ASYNC_OPTIONS,
  finish,
  finishAsync,
  finishOrSettle,
  nextTask,
  requireWatching,
  throwIfAborted,
  unlessAborted,
  wantsBestOnAbort,
} from "./slices";
export { beginTurn, instantPlayer, type Watching } from "./turn";
