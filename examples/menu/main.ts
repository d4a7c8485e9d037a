// `pnpm start` offers the examples. `pnpm start NAME ...` runs one, with its arguments.
import { isCancel, select } from "@clack/prompts";
import { GameError } from "@games/grid";
import { runCommand } from "@games/grid/terminal";
import { demonstrate } from "./demo";

const EXAMPLES = [
  { value: "tictactoe", label: "Tic-tac-toe", hint: "against a friend or the computer" },
  { value: "tictactoe-history", label: "Tic-tac-toe with history", hint: "travel back and forward" },
  { value: "life", label: "Life gallery", hint: "still lifes, oscillators, or your own file" },
  { value: "collisions", label: "Glider collisions", hint: "a search that finds all 71" },
  { value: "brick", label: "Brick Game console", hint: "Build, Tanks and Racing" },
  { value: "arcade", label: "Arcade", hint: "every game, in your browser" },
  { value: "snake", label: "Snake", hint: "a game added to the console" },
  { value: "reversi", label: "Reversi", hint: "against an opponent that learns it in ten seconds" },
  { value: "hex", label: "Hex", hint: "hexagons, and another opponent that teaches itself" },
  { value: "2048", label: "2048", hint: "chance and a score, with a hint and a bot" },
  { value: "battleship", label: "Battleship", hint: "secrets, with a hint and a bot" },
  { value: "sokoban", label: "Sokoban", hint: "a puzzle, with hints from the solver" },
  { value: "dungeon", label: "Dungeon", hint: "sight, and monsters that find their way to you" },
  { value: "trainer", label: "Trainer", hint: "a falling-block bot learns" },
];

async function choose(): Promise<string | null> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return demonstrate().then(() => null);
  const choice = await select({ message: "What would you like to run?", options: EXAMPLES });
  return isCancel(choice) ? null : choice;
}

runCommand(async () => {
  const name = process.argv.splice(2, 1)[0] ?? (await choose());
  if (name === null) return;
  const names = EXAMPLES.map(({ value }) => value);
  if (!names.includes(name))
    throw new GameError("invalid-argument", `there is no example "${name}"; there are ${names.join(", ")}`);
  await import(`../${name}/main.ts`);
});
