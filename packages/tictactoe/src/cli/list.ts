// `tictactoe list`: the games and variations of a file.
import { GameError } from "@games/grid";
import { toTable } from "@games/grid/terminal";
import { listGames } from "../text/formats";
import type { ListedGame } from "../text/listed-game";
import { nameOf } from "../text/move-list";
import { rulesOf, textOf, type RuleFlags } from "./input";

const SHOWN_MOVES = 6;

export async function list(path: string, flags: RuleFlags): Promise<void> {
  const games = listGames(await textOf(path), rulesOf(flags));
  // What is no file of games at all counts as one game, and its fault is then the answer.
  if (games.length === 1) games[0].load();
  const table = games.map((listed, index) => {
    const { game, variation, title } = listed;
    return [
      index + 1,
      variation ? `${game + 1}, variation ${variation}` : String(game + 1),
      title,
      summaryOf(listed),
    ];
  });
  console.log(toTable([["--pick", "game", "title", "moves"], ...table]));
}

/** Variations differ at their ends, so it shows the last moves. */
function summaryOf(listed: ListedGame): string {
  try {
    const { game, moves } = listed.load();
    const winner = game.outcome?.winner;
    const last = moves.slice(-SHOWN_MOVES).map((move) => nameOf(game, move));
    const shown = moves.length > SHOWN_MOVES ? ["…", ...last] : last;
    const ending = winner === null ? ", a draw" : `, ${"XO"[winner ?? 0]} has won`;
    return `${moves.length}: ${shown.join(" ")}${game.outcome ? ending : ""}`;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return `cannot be read: ${error.message}`;
  }
}
