// Console tic-tac-toe between people and computers.
import { perfectPlayer, playMatch, randomPlayer, winIfYouCanPlayer, type Player } from "@games/ai";
import { GameError } from "@games/grid";
import { Prompt, runCommand, toBoxedText } from "@games/grid/terminal";
import { TicTacToe } from "@games/tictactoe";

interface Seat extends Player<number, TicTacToe> {
  readonly name: string;
}

const COMPUTERS = [randomPlayer, winIfYouCanPlayer, perfectPlayer];
const TYPES = "human - 0, computer - 1, advanced computer player - 2, perfect - 3";

function numberUpTo(last: number, answer: string): number {
  if (/^\d+$/.test(answer) && Number(answer) <= last) return Number(answer);
  throw new GameError("invalid-argument", `expected a number from 0 to ${last}, found "${answer}"`);
}

function human(prompt: Prompt, name: string): Seat {
  return {
    name,
    choose: (game) =>
      prompt.ask("enter the square number: ", (answer) => {
        const square = numberUpTo(8, answer);
        game.clone().play(square);
        return square;
      }),
  };
}

async function askSeat(prompt: Prompt, number: number, mark: string): Promise<Seat> {
  const question = `select the type of the player #${number} (${mark}) (${TYPES}):`;
  const type = await prompt.ask(question, (answer) => numberUpTo(3, answer));
  const seat =
    type === 0
      ? human(prompt, await prompt.ask(" enter the name of the human player: ", (name) => name || "Player"))
      : { name: "Computer", ...COMPUTERS[type - 1]({ seed: Math.random() }) };
  return {
    name: seat.name,
    choose(game) {
      console.log(`${seat.name} (player #${number}) makes a move.`);
      return seat.choose(game);
    },
  };
}

runCommand(() =>
  Prompt.run(async (prompt) => {
    const seats = [await askSeat(prompt, 1, "X"), await askSeat(prompt, 2, "O")];
    const game = new TicTacToe();
    const draw = (): void => console.log(toBoxedText(game.grid, [" ", "X", "O"]));
    draw();
    const { winner } = await playMatch(game, seats, { onMove: draw });
    console.log(winner === null ? "Draw!" : `Player # ${winner + 1} ${seats[winner].name} wins!!!`);
  }),
);
