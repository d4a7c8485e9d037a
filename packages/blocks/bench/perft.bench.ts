// Move generation beside a plain breadth-first search, and beside Cobra if COBRA_BENCH is the path of its bench program.
import { perft, rulesets } from "@games/blocks";
import { Grid } from "@games/grid";
import { measureProcess, printHeader, printRow, timed } from "../../../scripts/bench/measure";
import { plainPerft } from "../test/reference";

const QUEUE = "IOLJSZ";
const well = new Grid(10, 20);
const rows = Array.from({ length: 20 }, () => new Array<number>(10).fill(0));

const ours = timed(() => perft(well, QUEUE), 5);
const rate = ours.result / ours.seconds;
const plain = timed(() => plainPerft(rows, QUEUE.slice(0, 4), rulesets.guideline));
if (plain.result !== perft(well, QUEUE.slice(0, 4))) throw new Error("the plain search counts otherwise");

printHeader("Generator", "Million nodes a second", "Ours as a multiple");
printRow("perft, depth 6", rate / 1e6, 1);
printRow("Plain search, depth 4", plain.result / plain.seconds / 1e6, (rate * plain.seconds) / plain.result);
if (process.env.COBRA_BENCH) {
  const { stdout, seconds } = measureProcess([process.env.COBRA_BENCH, QUEUE], { runs: 5 });
  if (!stdout.includes(`Nodes: ${ours.result} `)) throw new Error(`Cobra counts otherwise: ${stdout}`);
  printRow("Cobra, depth 6", ours.result / seconds / 1e6, seconds / ours.seconds);
}
