import { progressLine } from "@games/grid/internal/command";
import { toTable } from "@games/grid/terminal";
import { Blocks } from "../falling/blocks";
import { makeBot, type BotFlags } from "./bots";
import type { GameFlags } from "./play";

export interface BenchFlags extends GameFlags, BotFlags {
  readonly games: number;
  readonly pieces: number;
  readonly json?: boolean;
}

export function bench(flags: BenchFlags): void {
  const { rules, mode, difficulty, level, width, height } = flags;
  const player = makeBot(flags);
  const progress = progressLine();
  const games = Array.from({ length: flags.games }, (_, index) => {
    const seed = Number(flags.seed ?? 1) + index;
    const game = new Blocks({ rules, mode, difficulty, level, width, height, seed });
    const start = performance.now();
    while (!game.over && game.stats.pieces < flags.pieces) {
      if (game.piece) game.tap(...player.choose(game));
      else game.tick();
      progress.show(() => `seed ${seed}: ${game.stats.pieces} pieces`);
    }
    const { pieces, lines, score, sent } = game.stats;
    const piecesPerSecond = Math.round((1000 * pieces) / (performance.now() - start));
    return { seed, pieces, lines, score, ending: game.ending ?? "survived", piecesPerSecond, sent };
  });
  progress.clear();
  const headings = ["seed", "pieces", "lines", "score", "ending", "pieces/s", "sent"];
  console.log(
    flags.json ? JSON.stringify(games) : toTable([headings, ...games.map((game) => Object.values(game))]),
  );
}
