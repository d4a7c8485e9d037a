import { expect, test } from "vitest";
import { sourceCommand, testFolder } from "../../../../scripts/test/run-source";
import { openTerminal } from "../../../../scripts/test/tmux";
import { PATTERNS } from "../golly";

const folder = testFolder();

// The numbers are the terminal's for pure red, blue and cyan, and for WireWorld's orange, blue and white.
test.each([
  ["Loops/Langtons-Loops.rle", [196, 21, 51]],
  ["WireWorld/primes.mc", [208, 33, 231]],
])("play shows %s in its rule's colors, with no option", async (file, colors) => {
  const terminal = openTerminal(folder);
  const command = sourceCommand("packages/life/src/bin.ts").join(" ");
  terminal.run(`env -u NO_COLOR -u FORCE_COLOR ${command} play ${PATTERNS}/${file}`);
  await terminal.shows("q quit");
  for (const color of colors)
    await expect.poll(terminal.coloredText, { timeout: 10_000 }).toContain(`8;5;${color}m`);
  terminal.keys("q");
});

test("with no pattern, play offers a board to draw on, and prints the drawing at the end", async () => {
  const terminal = openTerminal(folder);
  terminal.run(`${sourceCommand("packages/life/src/bin.ts").join(" ")} play --rule B3/S23:T6,6`);
  await terminal.shows(/a soup[^]*an empty board[^]*glider/);
  terminal.keys("Down", "Enter");
  await terminal.shows("enter flips a cell");
  // The cursor stops at the edge of the torus.
  terminal.keys("Enter", "Right", "Enter", "Right", "Right", "Right", "Enter", "Space");
  await terminal.shows(/generation [1-9]\d* +population 3/);
  terminal.keys("q");
  await terminal.shows("3o!");
});
