// Play Sokoban, and ask the puzzle solver for a hint. An argument names a file of your own levels.
import { readFile } from "node:fs/promises";
import { solvePuzzle } from "@games/ai";
import { GameError } from "@games/grid";
import { runCommand, Screen, toText } from "@games/grid/terminal";
import { readLevels } from "./levels";
import { BOX, GOAL, KEEPER, sokoban, STEPS, WALL, type Step } from "./sokoban";

const LOOKS = {
  [WALL]: "██",
  [GOAL]: "··",
  [BOX]: "[]",
  [BOX + GOAL]: "{}",
  [KEEPER]: "@@",
  [KEEPER + GOAL]: "@·",
};
const SYMBOLS = Array.from({ length: KEEPER + GOAL + 1 }, (_, value) => LOOKS[value] ?? "  ");
const HINT_MS = 3000;

async function levelsIn(path: string | URL): Promise<string[][]> {
  const bytes = await readFile(path).catch((cause: Error) => {
    throw new GameError("io", `cannot read the levels: ${cause.message}`);
  });
  return readLevels(new TextDecoder().decode(bytes));
}

runCommand(async () => {
  const levels = await levelsIn(process.argv[2] ?? new URL("levels.txt", import.meta.url));
  const screen = new Screen({ columns: 60, rows: 12 });
  let index = 0;
  let level = sokoban(levels[index]);
  let steps = 0;

  function hint(): string {
    try {
      const { line } = solvePuzzle(level.game, { timeMs: HINT_MS });
      return line ? `Go ${line[0]}. It takes ${line.length} more.` : "There is no way from here. Undo!";
    } catch (error) {
      if (error instanceof GameError && error.code === "budget") return "This is too hard for a quick hint.";
      throw error;
    }
  }

  function draw(note = ""): void {
    const board = toText(level.picture(), SYMBOLS);
    const keys = "Arrows move.  u: undo  h: hint  n: next level  q: quit";
    const title = `Level ${index + 1} of ${levels.length}, step ${steps}`;
    screen.draw([title, board, level.game.outcome ? "Solved!" : note, keys].join("\n"));
  }

  function walk(step: Step): void {
    const before = level.game.key?.();
    level.game.play(step);
    if (level.game.key?.() === before) level.game.undo();
    else steps++;
  }

  screen.onKey(({ name, action }) => {
    if (action === "release") return;
    if (name === "q") return screen.close();
    if (name === "n") {
      index = (index + 1) % levels.length;
      level = sokoban(levels[index]);
      steps = 0;
    } else if (name === "u" && steps > 0) {
      level.game.undo();
      steps--;
    } else if (name in STEPS && !level.game.outcome) walk(name as Step);
    draw(name === "h" && !level.game.outcome ? hint() : "");
  });
  draw();
  return screen.closed;
});
