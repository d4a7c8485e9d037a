// `blocks perfect-clear` and `blocks cover` over all orders of a bag, as whole processes. If SOLUTION_FINDER is the command of
// knewjade/solution-finder, such as "java -jar /opt/sfinder.jar", that is timed beside them, and the counts must agree.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { toFumen } from "@games/blocks/fumen";
import { Grid } from "@games/grid";
import { measureProcess, printHeader, printRow, scratchFolder } from "../../../scripts/bench/measure";

/** Each leaves room for six pieces in four lines. */
const SETUPS = {
  "A box": ["####......", "####......", "####......", "####......"],
  "A hill": ["#.........", "###.......", "#####.....", "#######..."],
  "Two walls": ["#........#", "#.......##", "##.....###", "###....###"],
};
const COVERED = ["v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"];

const ours = [process.execPath, resolve("packages/blocks/dist/bin.js")];
const peer = process.env.SOLUTION_FINDER?.split(" ");
// The peer writes its results into the folder where it runs.
process.chdir(scratchFolder());

/** `count` finds the number of solved orders in what the peer prints. */
function printBeside(work: string, ourWords: string[], itsWords: string[], count?: RegExp): void {
  const our = measureProcess([...ours, ...ourWords, "*p7", "--json"]);
  const { solved, solutions } = JSON.parse(our.stdout) as { solved: number; solutions?: unknown[] };
  const row = [work, solved, solutions?.length ?? "", our.seconds];
  if (!peer) return printRow(...row);
  const its = measureProcess([...peer, ...itsWords, "--patterns", "*p7"]);
  if (count) assert.equal(solved, Number(count.exec(its.stdout)?.[1]), work);
  printRow(...row, its.seconds, its.seconds / our.seconds);
}

printHeader(
  "Work",
  "Orders solved",
  "Solutions",
  "Ours, s",
  ...(peer ? ["solution-finder, s", "Ratio"] : []),
);
for (const [name, rows] of Object.entries(SETUPS)) {
  const fumen = toFumen([{ stack: Grid.fromRows(rows) }]);
  const solving = ["perfect-clear", fumen, "--lines", "4"];
  printBeside(`${name}: the chance`, solving, ["percent", "--tetfu", fumen], /success = .*\((\d+)\//);
  printBeside(`${name}: a minimal set`, [...solving, "--minimal"], ["path", "--tetfu", fumen]);
}
printBeside(
  "The cover of two openers",
  ["cover", ...COVERED],
  ["cover", "--tetfu", ...COVERED],
  /OR .*\[(\d+)\//,
);
