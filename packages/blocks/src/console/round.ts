// One game of a cartridge, from its start to its records.
import { requireArray } from "@games/grid/internal/arguments";
import type { Difficulty } from "../data/difficulty";
import { toClock } from "../data/time";
import type { RealtimeGame } from "../realtime/game";
import { cleanName, MAX_NAME_LENGTH, type GameRecord } from "../records/record";
import { basicPanel, type Cartridge } from "./cartridge";
import type { ConsoleView } from "./view";

export type Picture = Pick<ConsoleView, "cartridge" | "grid" | "panel" | "lines">;

export function cleanNames(names: readonly string[]): string[] {
  return Array.from(requireArray("names", names), (name) =>
    [...cleanName(String(name ?? ""))].slice(0, MAX_NAME_LENGTH).join(""),
  );
}

export function nameOfSide(names: readonly string[], side: number): string {
  return names[side] || `Player ${side + 1}`;
}

export class Round {
  readonly cartridge: Cartridge;
  readonly game: RealtimeGame;
  /** One for each player. */
  readonly names: readonly string[];
  /** How it has ended, or empty while it goes on. */
  verdict = "";
  readonly #difficulty: Difficulty;

  constructor(cartridge: Cartridge, seed: number, difficulty: Difficulty, names: readonly string[]) {
    const cleaned = cleanNames(names);
    this.cartridge = cartridge;
    this.game = cartridge.create({ seed, difficulty });
    this.names = Array.from({ length: cartridge.players ?? 1 }, (_, side) => nameOfSide(cleaned, side));
    this.#difficulty = difficulty;
  }

  get picture(): Picture {
    const { cartridge, game, names, verdict } = this;
    const line = verdict || (game.paused ? "Paused" : "");
    return {
      cartridge,
      grid: cartridge.grid?.(game) ?? game.grid,
      panel: [["Time", toClock(game.ticks)], ...(cartridge.panel?.(game, names) ?? basicPanel(game))],
      lines: line ? [line] : [],
    };
  }

  /** Keys that were down are let go. */
  pause(isPaused: boolean): void {
    for (const input of this.game.inputs) this.game.release(input);
    this.game.paused = isPaused;
  }

  tick(): void {
    this.cartridge.beforeTick?.(this.game);
    this.game.tick();
  }

  /** Returns its records. A game for one that is stopped early leaves one if it has scored. */
  end(): GameRecord[] {
    const { cartridge, game, names } = this;
    const result = game.over ? cartridge.result?.(game, names) : undefined;
    const counts = game.over || (!cartridge.result && game.stats.score > 0);
    this.verdict = result?.message || (game.over ? "Game over" : "Stopped");
    return (counts ? names : []).map((name, player) => {
      const { score, level, lines } = result?.stats[player] ?? game.stats;
      return { game: cartridge.id, name, score, level, lines, difficulty: this.#difficulty };
    });
  }
}
