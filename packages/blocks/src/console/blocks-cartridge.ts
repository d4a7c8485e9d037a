import { Grid } from "@games/grid";
import { Blocks } from "../falling/blocks";
import { setUp, type BlocksOptions } from "../falling/options";
import { geometryOf } from "../placements/geometry";
import { bottomOf, spawn } from "../rules/falling-piece";
import { inputsOf, type BlocksInput } from "../rules/inputs";
import { cellsOf, cellValue, GHOST_CELL, type Piece } from "../rules/pieces";
import type { Ruleset } from "../rules/ruleset";
import { basicPanel, type Cartridge, type Control, type Panel } from "./cartridge";

export const COLORS = [
  "#00c8e0",
  "#f0c800",
  "#b060e8",
  "#48c048",
  "#f04848",
  "#4878f0",
  "#f09020",
  "#909090",
  "#909090",
];

const CONTROLS: readonly Control<BlocksInput>[] = [
  { keys: ["left"], input: "left", label: "move" },
  { keys: ["right"], input: "right", label: "move" },
  { keys: ["up", "x"], input: "clockwise", label: "turn" },
  { keys: ["z"], input: "counterclockwise", label: "turn back" },
  { keys: ["a"], input: "halfTurn", label: "half turn" },
  { keys: ["down"], input: "softDrop", label: "down" },
  { keys: ["space"], input: "hardDrop", label: "drop" },
  { keys: ["c"], input: "hold", label: "hold" },
];

/**
 * A cartridge for falling blocks under any rules. The console supplies the difficulty, and the seed unless one is given.
 * `id` names its records. The options are those of `Blocks`, and so the rules are `guideline` by default.
 */
export function blocksCartridge(id: string, title: string, options: BlocksOptions = {}): Cartridge<Blocks> {
  const { rules } = setUp(options);
  return {
    id,
    title,
    controls: CONTROLS.filter(({ input }) => hasUseFor(rules, input)),
    colors: COLORS,
    ghost: GHOST_CELL,
    create: (chosen) => new Blocks({ ...options, ...chosen, seed: options.seed ?? chosen.seed }),
    grid(game) {
      const { grid } = game;
      showHiddenPiece(grid, game);
      return grid;
    },
    panel: blocksPanel,
  };
}

/**
 * Under some rules a new piece is wholly above the well, where a screen has no room. It is then drawn in the top rows, in
 * its true columns, until it has fallen that far. The well begins at column `left` of the grid.
 */
export function showHiddenPiece(grid: Grid, { piece, rules }: Blocks, left = 0): void {
  if (!piece) return;
  const spawned = spawn({ rules, stack: [] }, piece.type);
  const top = Math.min(...piece.cells.map(([, y]) => y));
  if (top >= 0 || bottomOf(cellsOf(rules.rotation, spawned.pose)) >= 0) return;
  // There is no room for it if it would land above the well.
  if (piece.ghost.some(([, y]) => y < 0)) return;
  for (const [x, y] of piece.cells) if (y >= 0) grid.set(left + x, y, 0);
  for (const [x, y] of piece.cells) grid.set(left + x, y - top, cellValue(piece.type));
}

function hasUseFor(rules: Ruleset, input: BlocksInput): boolean {
  return input === "hold" || input === "hardDrop" ? rules[input] : inputsOf(rules).includes(input);
}

function blocksPanel(game: Blocks): Panel {
  const { sent, chain, finesseFaults } = game.stats;
  const attack: Panel =
    game.rules.garbage.surgeFrom === undefined
      ? []
      : [
          ["Sent", sent],
          ["Chain", chain],
        ];
  const finesse: Panel = finesseFaults === undefined ? [] : [["Faults", finesseFaults]];
  return [...basicPanel(game), ...attack, ...finesse, ...blocksPictures(game)];
}

export function blocksPictures(game: Blocks): Panel {
  const { previews, hold } = game.rules;
  const pictures: Panel = [
    ["Next", pictureOf(game, game.queue.slice(0, 5))],
    ["Hold", pictureOf(game, [game.hold])],
  ];
  return pictures.filter(([label]) => (label === "Next" ? previews : hold));
}

/** Pieces one below the other, three rows each. */
function pictureOf({ rules }: Blocks, pieces: readonly (Piece | null)[]): Grid {
  const grid = new Grid(4, Math.max(0, 3 * pieces.length - 1));
  pieces.forEach((piece, index) => {
    if (!piece) return;
    for (const [x, up] of geometryOf(rules.rotation[piece]).shapes[0].cells)
      if (up < 2) grid.set(x, 3 * index + 1 - up, cellValue(piece));
  });
  return grid;
}
