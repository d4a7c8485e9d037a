import { fixedSteps, type LoopOptions } from "../view/loop";

/**
 * Runs a fixed-step loop on animation frames. No time passes while the tab is hidden. Returns what stops it. It ticks 60
 * times a second by default.
 */
export function startLoop(options: LoopOptions): () => void {
  let running = true;
  const restart = (): ((now: number) => void) => fixedSteps(options, () => running && !document.hidden);
  let advance = restart();
  const onVisibilityChange = (): void => {
    advance = restart();
  };
  const frame = (now: number): void => {
    if (!document.hidden) advance(now);
    if (running) requestAnimationFrame(frame);
  };
  document.addEventListener("visibilitychange", onVisibilityChange);
  requestAnimationFrame(frame);
  return () => {
    running = false;
    document.removeEventListener("visibilitychange", onVisibilityChange);
  };
}
