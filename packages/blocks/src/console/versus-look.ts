// How a match looks on the console, whoever plays it.
import type { Versus } from "../versus/versus";
import { blocksPictures, COLORS, showHiddenPiece } from "./blocks-cartridge";
import { GHOST_CELL } from "../rules/pieces";
import type { Cartridge, Panel } from "./cartridge";

const PENDING_COLOR = "#f04848";

export const VERSUS_LOOK = {
  colors: [...COLORS, PENDING_COLOR],
  ghost: GHOST_CELL,
  picturesFirst: true,
  grid({ grid, players: [left, right] }) {
    showHiddenPiece(grid, left);
    showHiddenPiece(grid, right, grid.width - right.rules.width);
    return grid;
  },
  panel({ players }, names) {
    const values = players.flatMap(({ stats }, side): Panel => [
      [side ? "Right" : "Left", names[side]],
      ["Sent", stats.sent],
      ["Chain", stats.chain],
    ]);
    return [...values, ...blocksPictures(players[0])];
  },
  result: ({ stats }, names) => ({
    message: stats.winner === null ? "A draw" : `${names[stats.winner]} wins`,
    stats: [stats],
  }),
} satisfies Partial<Cartridge<Versus>>;
