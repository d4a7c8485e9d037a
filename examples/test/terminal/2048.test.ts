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

test("Sokoban gives a hint, and knows when a level is solved", async () => {
  const terminal = openTerminal(folder);
  terminal.run(sourceCommand("examples/sokoban/main.ts").join(" "));
  await terminal.shows("Level 1 of 4");
  terminal.keys("h");
  await terminal.shows("Go right. It takes 3 more.");
  terminal.keys("Right", "Right", "Right");
  await terminal.shows("Solved!");
  terminal.keys("q");
});

test("the dungeon shows its hero in the light", async () => {
  const terminal = openTerminal(folder);
  terminal.run(`${sourceCommand("examples/dungeon/main.ts").join(" ")} 1`);
  await terminal.shows(/@ [^]*· [^]*The stairs/);
  terminal.keys("q");
});
