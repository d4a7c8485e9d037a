// The swap2 opening of `tictactoe play`.
import { GameError } from "@games/grid";
import type { Prompt } from "@games/grid/terminal";
import { chooseSwap2 } from "../bots/gomoku/swap2";
import { isGomoku } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { nameOf, parseMove } from "../text/move-list";
import { drawBoard } from "./draw";

const PLAYERS = ["The first player", "The second player"];

/** Plays the opening, and returns whether the second player has ended up with X. The engine decides for any bot. */
export async function playSwap2(
  game: TicTacToe,
  prompt: Prompt,
  isHuman: readonly boolean[],
  seed: number,
): Promise<boolean> {
  if (!isGomoku(game.rules) || game.played.length)
    throw new GameError("invalid-argument", "--swap2 needs an empty board of gomoku or renju");

  async function placeByHand(player: number, count: number): Promise<void> {
    for (let placed = 0; placed < count; placed++) {
      console.log(drawBoard(game));
      game.play(
        await prompt.ask(`${PLAYERS[player]} places ${"XO"[game.turn]}: `, (text) => parseMove(game, text)),
      );
    }
  }

  async function chooseSide(player: number, choices: readonly string[]): Promise<string> {
    if (!isHuman[player]) return (await chooseSwap2(game, { seed })).swap ? "x" : "o";
    console.log(drawBoard(game));
    const more = choices.includes("two") ? ", or places two more stones (two)" : "";
    return prompt.ask(`${PLAYERS[player]} takes X (x), or takes O and moves (o)${more}: `, (text) => {
      if (choices.includes(text.toLowerCase())) return text.toLowerCase();
      throw new GameError("invalid-argument", `expected one of ${choices.join(", ")}`);
    });
  }

  if (isHuman[0]) await placeByHand(0, 3);
  else {
    const { moves } = await chooseSwap2(game, { seed });
    console.log(`${PLAYERS[0]} places ${moves.map((move) => nameOf(game, move)).join(" ")}`);
    for (const move of moves) game.play(move);
  }
  let chooser = 1;
  let choice = await chooseSide(chooser, ["x", "o", "two"]);
  if (choice === "two") {
    await placeByHand(chooser, 2);
    chooser = 0;
    choice = await chooseSide(chooser, ["x", "o"]);
  }
  console.log(`${PLAYERS[chooser]} takes ${choice.toUpperCase()}.`);
  return (choice === "x") === (chooser === 1);
}
