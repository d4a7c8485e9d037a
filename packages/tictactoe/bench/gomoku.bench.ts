// The gomoku player at 100 ms a move, against the Gomocup engine whose path is GOMOCUP_ENGINE, or else generic MCTS.
// GOMOCUP_MS gives that engine another time, and GOMOCUP_NODES a limit of nodes, if it knows INFO max_node.
import { mctsPlayer } from "@games/ai";
import { presets } from "@games/tictactoe";
import { gomokuPlayer } from "@games/tictactoe/bots";
import { startEngine } from "./gomocup-engine";
import { contest, printContestHeader, type Contestant } from "./gomoku-contest";

const TIME_MS = 100;
const { GOMOCUP_ENGINE: path, GOMOCUP_MS: ms = TIME_MS, GOMOCUP_NODES: nodes = 0 } = process.env;

function makeRival(seed: number): Contestant | Promise<Contestant> {
  if (!path) return mctsPlayer({ timeMs: TIME_MS, seed });
  return startEngine([path], { timeout_turn: Number(ms), max_node: Number(nodes) });
}

printContestHeader();
await contest(path ? "the engine" : "mcts", presets.gomoku, [
  (seed) => gomokuPlayer({ timeMs: TIME_MS, seed }),
  makeRival,
]);
