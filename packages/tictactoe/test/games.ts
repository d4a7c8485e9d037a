import fc from "fast-check";
import { TicTacToe, type TicTacToeOptions } from "../src";

export function playAll(game: TicTacToe, moves: number[]) {
  for (const move of moves) game.play(move);
  return game;
}

/** Random play under random rules, stopped anywhere. */
export function games(maxSize: number, fixed: TicTacToeOptions = {}) {
  const size = fc.integer({ min: 1, max: maxSize });
  const rules = fc.record({
    width: size,
    height: size,
    k: fc.integer({ min: 1, max: 5 }),
    gravity: fc.boolean(),
    misere: fc.boolean(),
    exact: fc.boolean(),
  });
  return fc
    .tuple(rules, fc.array(fc.nat(), { maxLength: maxSize ** 2, size: "max" }))
    .map(([options, picks]) => {
      const game = new TicTacToe({ ...options, ...fixed });
      for (const pick of picks) if (!game.outcome) game.play(game.moves()[pick % game.moves().length]);
      return game;
    });
}
