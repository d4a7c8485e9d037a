// Tic-tac-toe in which you can travel back and forward through the game.
import { Prompt, runCommand, toBoxedText } from "@games/grid/terminal";
import { History } from "@games/tictactoe";

const history = new History();

function status(): string {
  const { outcome, turn } = history.game;
  if (!outcome) return `${"XO"[turn]} to move`;
  return outcome.winner === null ? "Draw!" : `${"XO"[outcome.winner]} wins!`;
}

/** Returns false to quit. A move or a journey that is not possible throws, and the prompt asks again. */
function obey(line: string): boolean {
  if (!/^[+-]?\d+([\s,]+[+-]?\d+)?$/.test(line)) return false;
  const [first, column] = line.split(/[\s,]+/).map(Number);
  if (column === undefined) history.travel(first);
  else history.play(history.game.moveAt(column, first));
  return true;
}

runCommand(() =>
  Prompt.run(async (prompt) => {
    console.log("Two numbers are a move: row, then column, from 0.");
    console.log("One number travels back (-1) or forward (1). Anything else quits.");
    do {
      console.log(toBoxedText(history.game.grid, [" ", "X", "O"]));
      console.log(`Position ${history.index} of ${history.moves.length}: ${status()}`);
    } while (await prompt.ask("> ", obey));
  }),
);
