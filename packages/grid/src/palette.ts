/** CSS colors by cell value. A value past the end takes the last color. */
export type Palette = readonly string[];

export const DEFAULT_PALETTE: Palette = ["#ffffff", "#1b1f24"];

export function entryFor<Entry>(entries: readonly Entry[], value: number): Entry {
  return entries[Math.min(value, entries.length - 1)];
}
