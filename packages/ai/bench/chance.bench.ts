// Leduc poker and Pig, with rules written as a user would, beside OpenSpiel if OPEN_SPIEL is the path of a program on it.
// Given `leduc EXPLOITABILITY` or `pig SIMULATIONS`, that program prints the seconds and the iterations or simulations
// of its CFRPlusSolver or MCTSBot. The seconds are without its checks of the exploitability.
import { execFileSync } from "node:child_process";
import { equilibrium, expectedValue, mcts } from "@games/ai";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";
import { pig, poker } from "../test/chance-games";

const EXPLOITABILITY = 0.002;
const SIMULATIONS = 100_000;

function askPeer(game: string, goal: number): number[] {
  const path = process.env.OPEN_SPIEL;
  return path
    ? execFileSync(path, [game, String(goal)], { encoding: "utf8" })
        .split(" ")
        .map(Number)
    : [NaN, NaN];
}

// The first run is the one that counts, with the walk through the game and the compiler's warming up.
const { result, seconds } = timed(() =>
  equilibrium(poker("leduc"), { goal: "score", exploitability: EXPLOITABILITY }),
);
const [theirSeconds, theirIterations] = askPeer("leduc", EXPLOITABILITY);
const after1000 = equilibrium(poker("leduc"), { goal: "score", iterations: 1000 }).exploitability;
printHeader(
  "Leduc: iterations",
  "Seconds",
  "OpenSpiel's iterations",
  "Seconds",
  "Ratio",
  "Exploitability at 1,000",
);
printRow(result.iterations, seconds, theirIterations, theirSeconds, theirSeconds / seconds, after1000);

// With four points in hand, so that there is a choice.
const ours = SIMULATIONS / timed(() => mcts(pig(100, [0, 0], 4), { simulations: SIMULATIONS }), 3).seconds;
const [pigSeconds, simulations] = askPeer("pig", SIMULATIONS);
const exactSeconds = timed(() => expectedValue(pig(100))).seconds;
console.log();
printHeader("Pig: simulations a second", "OpenSpiel", "Ratio", "Seconds for the exact value");
printRow(ours, simulations / pigSeconds, (ours * pigSeconds) / simulations, exactSeconds);
