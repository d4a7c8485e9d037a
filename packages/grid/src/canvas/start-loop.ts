import { fixedSteps, type LoopOptions } from "../view/loop";

/**
 * Runs a fixed-step loop on animation frames. No time passes while the tab is hidden, unless `catchUp` is set. Returns what
 * stops it. It ticks 60 times a second by default.
 */
export function startLoop(options: LoopOptions): () => void {
  let running = true;
  const restart = (): ((now: number) => void) => fixedSteps(options, () => running && !document.hidden);
  let advance = restart();
  const onVisibilityChange = (): void => {
    // The missed ticks are made at once, since a key may be pressed before the next frame.
    if (options.catchUp) advance(performance.now());
    else advance = restart();
  };
  const frame = (now: number): void => {
    if (!document.hidden) advance(now);
    if (running) requestAnimationFrame(frame);
  };
  // A loop that begins in a hidden tab gets no frame from which to count.
  if (options.catchUp && document.hidden) advance(performance.now());
  document.addEventListener("visibilitychange", onVisibilityChange);
  requestAnimationFrame(frame);
  return () => {
    running = false;
    document.removeEventListener("visibilitychange", onVisibilityChange);
  };
}
