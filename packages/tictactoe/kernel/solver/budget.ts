// The host grants nodes in batches. When it grants none, the search unwinds and stores nothing more.

/** Reports the nodes done since the last call, and returns how many more are allowed. */
declare function grant(done: i32): i32;

export let stopped = false;
/** Only differences are used, so it may wrap. */
export let nodes: u32 = 0;
let reported: u32 = 0;
let limit: u32 = 0;

export function resume(): void {
  stopped = false;
  limit = nodes;
}

export function report(): i32 {
  const granted = grant(nodes - reported);
  reported = nodes;
  return granted;
}

/** Counts a node, or returns false if the search must stop. */
export function enter(): bool {
  if (nodes === limit && !renew()) return false;
  nodes++;
  return true;
}

function renew(): bool {
  limit = nodes + report();
  stopped = limit === nodes;
  return !stopped;
}
