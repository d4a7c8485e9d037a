// The players that the command knows by name. Worker threads load this module for the arena.
import { LEVELS, mctsPlayer, randomPlayer, searchPlayer, type ArenaSetup, type Player } from "@games/ai";
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { blockingPlayer } from "../bots/blocking";
import { gomokuPlayer } from "../bots/gomoku/player";
import { analyze } from "../bots/solver/analyze";
import { Kernel } from "../bots/solver/kernel";
import { tunedPlayer } from "../bots/tuned";
import type { TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { PLAYER_NAMES } from "./player-names";

type PlayerName = (typeof PLAYER_NAMES)[number];
type Maker = (options: { seed: string; timeMs: number }) => Player<number, TicTacToe>;

function perfectMove(game: TicTacToe): number {
  if (Kernel.fits(game)) return analyze(game).move as number;
  throw new GameError("unsupported", "this board is too large for the perfect player; try expert");
}

const MAKERS = new Map<PlayerName, Maker>([
  ...LEVELS.map((level): [PlayerName, Maker] => [level, ({ seed }) => tunedPlayer(level, { seed })]),
  ["random", ({ seed }) => randomPlayer({ seed })],
  ["blocking", ({ seed }) => blockingPlayer({ seed })],
  ["perfect", () => ({ choose: perfectMove })],
  ["search", searchPlayer],
  ["mcts", mctsPlayer],
  ["gomoku", gomokuPlayer],
]);

export function makerOf(name: string): Maker {
  const maker = MAKERS.get(name as PlayerName);
  if (maker) return maker;
  throw new GameError(
    "invalid-argument",
    `there is no player ${describe(name)}; there are ${PLAYER_NAMES.join(", ")}`,
  );
}

export interface Contest {
  readonly rules: TicTacToeOptions;
  readonly names: readonly string[];
  readonly timeMs: number;
}

export default function setUp({ rules, names, timeMs }: Contest): ArenaSetup<number, TicTacToe> {
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new GameError("invalid-argument", `the player ${describe(twice)} is named twice`);
  const players = names.map((name) => {
    const make = makerOf(name);
    return [name, ({ seed }: { seed: string }) => make({ seed, timeMs })] as const;
  });
  return { game: () => new TicTacToe(rules), players: Object.fromEntries(players) };
}
