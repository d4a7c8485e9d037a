// A game of one's own, in play and against a model.
import { fromRules, Session, solvePuzzle, type Game } from "@games/ai";
import { learn, learnedPlayer, loadModel } from "@games/ai/learn";
import { distances, findPath, Grid, regions, visibleFrom } from "@games/grid";
import { fromPosition, TicTacToe } from "@games/tictactoe";
import type { Programs, StoredFile } from "./program";

const MAP = Grid.fromRows(["..#..", ".##..", "....#"]);

/** Two take turns to roll a die or to pass, until there are twelve moves. */
function dice(): Game<string> {
  return fromRules<string[], string>({
    initial: [],
    turn: (moves) => moves.filter((move) => /roll|pass/.test(move)).length % 2,
    moves: (moves) => (moves.at(-1) === "roll" ? [..."123456"] : ["roll", "pass"]),
    chanceOdds: (moves) => (moves.at(-1) === "roll" ? new Array<number>(6).fill(1 / 6) : null),
    next: (moves, move) => [...moves, move],
    outcome: (moves) => (moves.length < 12 ? null : { winner: null }),
  });
}

function sessionFile(textOf: (session: Session<string>) => string): StoredFile {
  return {
    write() {
      const session = new Session({ game: dice, seed: "kept" });
      for (const move of ["roll", "pass", "roll"]) session.play(move);
      session.undo();
      return textOf(session);
    },
    open(bytes) {
      const session = new Session({ game: dice });
      session.load(String(bytes));
      const shown = session.moves;
      session.redo();
      session.play("roll");
      return [shown, session.moves];
    },
  };
}

export const ownOpponentPrograms: Programs = {
  "paths, regions and sight": () => [
    findPath(MAP, [0, 0], [4, 0], { adjacency: "hex" })?.cost,
    distances(MAP, [[0, 0]], { wrap: true }).join(),
    regions(MAP).labels.join(),
    visibleFrom(MAP, [0, 2]),
  ],

  "the length of a puzzle's solution": () => {
    const puzzle = fromRules({
      initial: 1,
      players: 1,
      turn: () => 0,
      moves: () => ["double", "add"],
      next: (number, move) => (move === "double" ? 2 * number : number + 1),
      outcome: (number) => (number < 77 ? null : { winner: number === 77 ? 0 : 1 }),
      key: (number) => number,
    });
    return solvePuzzle(puzzle).line?.length;
  },
};

export const ownOpponentFiles: Readonly<Record<string, StoredFile>> = {
  "session.json": sessionFile((session) => JSON.stringify(session)),
  "session-link.txt": sessionFile((session) => session.toLink()),
  "tictactoe.model": {
    write: async () => (await learn(() => new TicTacToe(), { games: 3000, seed: 1 })).toBytes(),
    async open(bytes) {
      const model = loadModel(bytes);
      const { games, width, height, strength } = model;
      // After a corner, only the middle holds the draw. This search is too short to see that without the model.
      const answer = await learnedPlayer(model, { simulations: 12, seed: 1 }).choose(
        fromPosition("X../.../..."),
      );
      return { games, width, height, strength, answer };
    },
  },
};
