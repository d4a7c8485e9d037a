// Runs bgolly, the oracle of the conformance suites.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Grid } from "@games/grid";
import { testFolder } from "../../../scripts/test/run-source";
import { Life } from "../src";

export const PATTERNS = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
export const RULES = join(dirname(PATTERNS), "Rules");

/** Debian 12 has Golly 3, which lacks HROT and the Super algorithm. */
export const IS_GOLLY_5 = /bgolly [5-9]/.test(spawnSync("bgolly", { encoding: "utf8" }).output.join());

const folder = testFolder();

/** The text of a file's pattern at that generation. */
export function runGolly(path: string, generation: number | bigint, algorithm: string, rules = RULES) {
  const writesTrees = algorithm !== "QuickLife" && algorithm !== "Larger than Life";
  const output = join(folder, writesTrees && /\.mc(\.gz)?$/.test(path) ? "out.mc" : "out.rle");
  rmSync(output, { force: true });
  const flags = ["-a", algorithm, "-s", `${rules}/`, "-q", "-q", "-m", String(generation), "-o", output];
  execFileSync("bgolly", [...flags, path], { stdio: "pipe" });
  return readFileSync(output, "utf8");
}

/** As `runGolly`, for a file's text. */
export function byGolly(text: string, generation: number, algorithm: string, ending = "rle", rules = RULES) {
  const input = join(folder, `in.${ending}`);
  writeFileSync(input, text);
  return runGolly(input, generation, algorithm, rules);
}

const anyRuleOf = (states: number) => (states === 2 ? "B3/S23" : `/2/${states}`);

/** bgolly saves no position, so cells are compared with their corner at 0,0. Equal cells then give equal text. */
export function shapeOf(life: Life): string {
  // Pasting would drop the marks.
  if (/History|Super/.test(life.rule)) return shapeIn(life.toMacrocell(), life.states);
  const copy = Life.from(new Grid(1, 1), { rule: anyRuleOf(life.states) });
  copy.paste(life, 0, 0);
  return copy.toMacrocell();
}

export function shapeIn(saved: string, states: number) {
  return shapeOf(Life.from(saved.replace(/(^#R|rule =) .*/m, `$1 ${anyRuleOf(states)}`)));
}
