// How time and memory grow with ten times the cells.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Life, soup } from "@games/life";
import { measureProcess, printHeader, printRow, scratchFolder } from "../../../scripts/bench/measure";

const folder = scratchFolder();
const node = measureProcess([process.execPath, "-e", "0"]);
const files = [2048, 6476].map((width) => {
  const path = join(folder, `${width}.rle`);
  writeFileSync(path, Life.from(soup({ width, seed: 1 })).toRle());
  return path;
});
printHeader("Work", "2048², s", "6476², s", "Growth", "2048², MB", "6476², MB", "Growth");
for (const [name, generations] of [
  ["Load", "0"],
  ["Load and run 1,000 generations", "1000"],
]) {
  const [small, large] = files.map((path) => {
    const { seconds, peakMb } = measureProcess([
      process.execPath,
      "packages/life/dist/bin.cjs",
      "run",
      path,
      "-g",
      generations,
      "--threads",
      "1",
    ]);
    return { seconds: seconds - node.seconds, mb: peakMb - node.peakMb };
  });
  printRow(
    name,
    small.seconds,
    large.seconds,
    large.seconds / small.seconds,
    small.mb,
    large.mb,
    large.mb / small.mb,
  );
}
