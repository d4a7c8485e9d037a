// Each level against the one below it on Hex 11×11, and against a bot that only fills a straight line.
import { arena, levelPlayer, LEVELS, type ArenaSetup } from "@games/ai";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { Hex, lineFiller } from "../test/boards/hex";

const SIZE = 11;
const ROUNDS = { beginner: 0, easy: 10, medium: 10, hard: 5, expert: 2 };
type MakePlayer = ArenaSetup<number, Hex>["players"][string];

async function scoreOf(upper: MakePlayer, lower: MakePlayer, rounds: number): Promise<string> {
  const { pairings } = await arena({ game: () => new Hex(SIZE), players: { upper, lower } }, { rounds });
  return `${pairings[0].wins}-${pairings[0].losses}`;
}

printHeader("Wins-losses", "Against the level below", "Against the line");
for (const [below, level] of LEVELS.slice(1).entries()) {
  const upper: MakePlayer = (options) => levelPlayer(level, options);
  const lower: MakePlayer = (options) => levelPlayer(LEVELS[below], options);
  const againstLine =
    level === "easy" || level === "medium" ? await scoreOf(upper, lineFiller, ROUNDS[level]) : "-";
  printRow(level, await scoreOf(upper, lower, ROUNDS[level]), againstLine);
}
