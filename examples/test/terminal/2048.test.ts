import { test } from "vitest";
import { sourceCommand, testFolder } from "../../../scripts/test/run-source";
import { openTerminal } from "../../../scripts/test/tmux";

const folder = testFolder();

test("2048 gives a hint, and its bot scores", async () => {
  const terminal = openTerminal(folder);
  terminal.run(sourceCommand("examples/2048/main.ts").join(" "));
  await terminal.shows("Score 0");
  terminal.keys("h");
  await terminal.shows(/Try (left|right|up|down)/);
  terminal.keys("b");
  await terminal.shows(/Score \d{3}[^]*stop the bot/);
  terminal.keys("q");
});
