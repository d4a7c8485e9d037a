import type { Grid } from "@games/grid";
import type { Cartridge, Panel } from "./cartridge";

export type ConsoleScreen = "menu" | "name" | "playing" | "paused" | "over" | "records";

/** All that a front end draws. */
export interface ConsoleView {
  readonly screen: ConsoleScreen;
  readonly cartridge: Cartridge;
  readonly grid: Grid;
  readonly panel: Panel;
  /** The menu, a question, or the state of play. */
  readonly lines: readonly string[];
  /** Keys and what they do. */
  readonly help: readonly (readonly [keys: string, label: string])[];
  /** On the records screen: a row of headings, then one page of records. */
  readonly table: readonly (readonly (string | number)[])[];
}

export const KEY_SIGNS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };

const HELP: Record<ConsoleScreen, ConsoleView["help"]> = {
  menu: [
    ["↑ ↓", "game"],
    ["← →", "difficulty"],
    ["enter", "start"],
    ["r", "records"],
    ["q", "quit"],
  ],
  name: [
    ["enter", "start"],
    ["esc", "back"],
  ],
  playing: [
    ["p", "pause"],
    ["esc", "stop"],
    ["q", "quit"],
  ],
  paused: [
    ["p", "go on"],
    ["esc", "stop"],
    ["q", "quit"],
  ],
  over: [
    ["enter", "again"],
    ["r", "records"],
    ["esc", "menu"],
    ["q", "quit"],
  ],
  records: [
    ["1-5", "sort"],
    ["↑ ↓", "page"],
    ["← →", "game"],
    ["esc", "menu"],
    ["q", "quit"],
  ],
};

export function helpFor(screen: ConsoleScreen, { controls }: Cartridge): ConsoleView["help"] {
  if (screen !== "playing" && screen !== "paused") return HELP[screen];
  const keysOf = (label: string): string =>
    controls
      .filter((control) => control.label === label)
      .flatMap(({ keys }) => keys.map((key) => KEY_SIGNS[key] ?? key))
      .join(" ");
  return [
    ...[...new Set(controls.map(({ label }) => label))].map((label) => [keysOf(label), label] as const),
    ...HELP[screen],
  ];
}
