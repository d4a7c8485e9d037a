import { mctsPlayer, servePlayer } from "@games/ai";
import { presets, TicTacToe } from "@games/tictactoe";

servePlayer({ game: () => new TicTacToe(presets.connect4), player: mctsPlayer({ timeMs: 100 }) }, self);
