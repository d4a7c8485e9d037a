// Whole m,n,k games, and renju.
import { forbiddenPoints, loadGame, presets, saveGame, type GameFormat } from "@games/tictactoe";
import type { Programs, StoredFile } from "./program";

const DOUBLE_THREE = "g8 a1 i8 a3 h7 a5 h9 a7";

function fileOf(format: GameFormat, rules: "gomoku" | "renju"): StoredFile {
  return {
    write() {
      const history = loadGame(DOUBLE_THREE, presets[rules]);
      history.travel(-2);
      return saveGame(history, format);
    },
    open(bytes) {
      const { game, moves, index } = loadGame(bytes, presets.gomoku);
      return { rules: game.rules, moves, index };
    },
  };
}

export const keptGamePrograms: Programs = {
  "the forbidden points of renju": () => {
    const { game } = loadGame(DOUBLE_THREE, presets.renju);
    return [forbiddenPoints(game.grid), game.moves().length];
  },
};

export const keptGameFiles: Readonly<Record<string, StoredFile>> = {
  "renju.json": fileOf("json", "renju"),
  "gomoku.psq": fileOf("psq", "gomoku"),
  "renju.sgf": fileOf("sgf", "renju"),
  "moves.txt": fileOf("moves", "gomoku"),
};
