// The players that the command knows by name. Worker threads load this module for the arena.
import { LEVELS, mctsPlayer, randomPlayer, searchPlayer, type ArenaSetup, type Player } from "@games/ai";
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal";
import { analyze, blockingPlayer, gomokuPlayer, opponent } from "../bots";
import type { TicTacToeOptions } from "../rules";
import { TicTacToe } from "../tictactoe";

type Maker = (options: { seed: string; timeMs: number }) => Player<number, TicTacToe>;

const MAKERS = new Map<string, Maker>([
  ...LEVELS.map((level): [string, Maker] => [level, (options) => opponent(level, options)]),
  ["random", randomPlayer],
  ["blocking", blockingPlayer],
  ["perfect", () => ({ choose: (game) => analyze(game).move as number })],
  ["search", searchPlayer],
  ["mcts", mctsPlayer],
  ["gomoku", gomokuPlayer],
]);

export const PLAYER_NAMES: readonly string[] = [...MAKERS.keys()];

export function makerOf(name: string): Maker {
  const maker = MAKERS.get(name);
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
  const players = names.map((name) => {
    const make = makerOf(name);
    return [name, ({ seed }: { seed: string }) => make({ seed, timeMs })] as const;
  });
  return { game: () => new TicTacToe(rules), players: Object.fromEntries(players) };
}
