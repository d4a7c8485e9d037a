// The swap2 opening of `tictactoe play`.
import { GameError } from "@games/grid";
import type { Prompt } from "@games/grid/terminal";
import { chooseSwap2 } from "../bots/gomoku/swap2";
import { isGomoku } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { nameOf } from "../text/move-list";
import { drawBoard } from "./draw";
import { parseTypedMove } from "./typed-move";

const PLAYERS = ["The first player", "The second player"];

/** The table at which the opening is played. The engine decides for any bot. */
interface Table {
  readonly game: TicTacToe;
  readonly prompt: Prompt;
  readonly isHuman: readonly boolean[];
  readonly seed: number;
}

/** Plays the opening, and returns the player who has ended up with X: 0 or 1. Null if someone quits. */
export async function playSwap2(table: Table): Promise<number | null> {
  if (!isGomoku(table.game.rules) || table.game.played.length)
    throw new GameError("invalid-argument", "--swap2 needs an empty board of gomoku or renju");
  if (!(await place(table, 0, 3))) return null;
  let chooser = 1;
  let choice = await chooseSide(table, chooser, ["x", "o", "two", "quit"]);
  if (choice === "two") {
    if (!(await place(table, chooser, 2))) return null;
    chooser = 0;
    choice = await chooseSide(table, chooser, ["x", "o", "quit"]);
  }
  if (choice === "quit") return null;
  console.log(`${PLAYERS[chooser]} takes ${choice.toUpperCase()}.`);
  return choice === "x" ? chooser : 1 - chooser;
}

/** False if the player quits. A bot only ever places the first three. */
async function place(
  { game, prompt, isHuman, seed }: Table,
  player: number,
  count: number,
): Promise<boolean> {
  if (!isHuman[player]) {
    const { moves } = await chooseSwap2(game, { seed });
    console.log(`${PLAYERS[player]} places ${moves.map((move) => nameOf(game, move)).join(" ")}`);
    for (const move of moves) game.play(move);
    return true;
  }
  for (let placed = 0; placed < count; placed++) {
    console.log(drawBoard(game));
    const question = `${PLAYERS[player]} places ${"XO"[game.turn]} (or quit): `;
    const answer = await prompt.ask(question, (text) =>
      text === "quit" ? text : parseTypedMove(game, text),
    );
    if (answer === "quit") return false;
    game.play(answer);
  }
  return true;
}

async function chooseSide(
  { game, prompt, isHuman, seed }: Table,
  player: number,
  choices: readonly string[],
): Promise<string> {
  if (!isHuman[player]) return (await chooseSwap2(game, { seed })).swap ? "x" : "o";
  console.log(drawBoard(game));
  const more = choices.includes("two") ? ", or places two more stones (two)" : "";
  return prompt.ask(`${PLAYERS[player]} takes X (x), or takes O and moves (o)${more}: `, (text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new GameError("invalid-argument", `expected one of ${choices.join(", ")}`);
  });
}
