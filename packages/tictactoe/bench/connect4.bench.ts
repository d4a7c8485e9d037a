// The solver, without its book, on Pascal Pons' benchmark, beside his own if PONS_SOLVER is the path of a build of it.
import { analyze } from "@games/tictactoe/bots";
import { measureProcess, printHeader, printRow, timed } from "../../../scripts/bench/measure";
import { referenceLines } from "../../../scripts/test/reference-data";
import { ponsScore, readLine } from "../test/pons";

const SETS = { L3_R1: 1000, L2_R1: 1000, L2_R2: 1000, L1_R1: 1000, L1_R2: 100, L1_R3: 10 };
const peer = process.env.PONS_SOLVER;
// Its start, which clears a large table, is not counted against it.
const startSeconds = peer ? measureProcess([peer]).seconds : NaN;

printHeader("Set", "Positions", "Mean nodes", "Seconds", "Pons' solver", "Ratio");
for (const [set, count] of Object.entries(SETS)) {
  const lines = referenceLines(`connect4/Test_${set}`).slice(0, count).map(readLine);
  const runs = count === 1000 ? 3 : 1;
  const { result, seconds } = timed(() => lines.map(({ game }) => analyze(game, { book: false })), runs);
  lines.forEach(({ game, columns, score }, index) => {
    if (ponsScore(game, result[index]) !== score) throw new Error(`wrong score for ${columns}`);
  });
  const input = lines.map(({ columns }) => `${columns}\n`).join("");
  const theirs = peer ? measureProcess([peer], { input, runs }).seconds - startSeconds : NaN;
  // A set that the peer solves within the noise of its own start cannot be timed.
  const isTimed = theirs > startSeconds / 2;
  printRow(
    set,
    count,
    result.reduce((sum, { nodes }) => sum + nodes, 0) / count,
    seconds,
    isTimed ? theirs : "-",
    isTimed ? theirs / seconds : "-",
  );
}
