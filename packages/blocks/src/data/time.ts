export const TICKS_PER_SECOND = 60;

/** Ticks as minutes and seconds. */
export function toClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
