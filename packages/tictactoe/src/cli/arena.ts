import { arena as runArena } from "@games/ai/node";
import { progressLine } from "@games/grid/internal/command";
import { toTable } from "@games/grid/terminal";
import type { Contest } from "./contestants";
import { rulesOf, type RuleFlags } from "./input";

export interface ArenaFlags extends RuleFlags {
  readonly rounds: number;
  readonly opening: number;
  readonly time: number;
  readonly seed: number;
  readonly workers?: number;
  readonly json?: boolean;
}

export async function arena(names: readonly string[], flags: ArenaFlags): Promise<void> {
  const { rounds, opening: openingPlies, seed, workers, time: timeMs } = flags;
  const module = new URL(`./contestants.${import.meta.url.endsWith(".ts") ? "ts" : "js"}`, import.meta.url);
  const progress = progressLine();
  const result = await runArena(module, {
    data: { rules: rulesOf(flags), names, timeMs } satisfies Contest,
    rounds,
    openingPlies,
    seed,
    workers,
    onProgress: ({ played, total }) => progress.show(() => `${played} of ${total} games`),
  }).finally(() => progress.clear());
  const rows = result.standings.map(({ name, elo, margin, wins, draws, losses }) => [
    name,
    elo,
    margin,
    wins,
    draws,
    losses,
  ]);
  console.log(
    flags.json
      ? JSON.stringify(result)
      : toTable([["player", "Elo", "±", "wins", "draws", "losses"], ...rows]),
  );
}
