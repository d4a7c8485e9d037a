// All that a model sees of a game: its grid, and whose turn it is.
import { GameError } from "@games/grid";
import { requireGrid, type CheckedGrid } from "@games/grid/internal/arguments";
import { MAX_CELLS, MAX_PLAYERS } from "../../kernel/layout";
import { hasSecrets, playerCount } from "../game/abilities";
import { requireGame } from "../game/contract";
import type { Game } from "../game/game";

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly players: number;
}

/** Throws unless a model can be made for this game. */
export function boardOf(game: Game<unknown>): Board {
  requireGame(game);
  if (hasSecrets(game))
    throw new GameError(
      "unsupported",
      "a model would see what this game hides, so a game with secrets (informationKey or resample) cannot be learned; use mcts or equilibrium",
    );
  const { width, height } = gridOf(game);
  const players = playerCount(game);
  if (width * height === 0 || width * height > MAX_CELLS)
    throw new GameError("limit", `a model takes a grid of 1 to ${MAX_CELLS} cells, found ${width}×${height}`);
  if (players > MAX_PLAYERS)
    throw new GameError("limit", `a model takes at most ${MAX_PLAYERS} players, found ${players}`);
  return { width, height, players };
}

export function requireBoard(game: Game<unknown>, board: Board): void {
  const found = nameOf(boardOf(game));
  if (found !== nameOf(board))
    throw new GameError("invalid-argument", `this model is for ${nameOf(board)}, but the game has ${found}`);
}

/** The array may be the game's own, which changes with its next move. */
export function cellsOf(game: Game<unknown>, { width, height }: Board): Uint8Array {
  const cells = game.grid?.cells;
  if (cells instanceof Uint8Array && cells.length === width * height) return cells;
  const grid = gridOf(game);
  if (grid.width === width && grid.height === height) return grid.cells;
  throw new GameError(
    "invalid-argument",
    `a game's grid must keep its size, but ${width}×${height} has become ${grid.width}×${grid.height}`,
  );
}

function gridOf({ grid }: Game<unknown>): CheckedGrid {
  try {
    return requireGrid("it", grid as CheckedGrid);
  } catch (cause) {
    throw new GameError(
      "invalid-argument",
      `a model learns from a game's grid: ${(cause as Error).message}`,
      { cause },
    );
  }
}

function nameOf({ width, height, players }: Board): string {
  return `a grid of ${width}×${height} and ${players === 1 ? "one player" : `${players} players`}`;
}
