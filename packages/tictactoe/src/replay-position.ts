import { GameError, type Grid } from "@games/grid";
import type { TicTacToe } from "./tictactoe";

const MAX_ATTEMPTS = 200_000;

/** Finds an order of moves that leads to `target`, and plays it on a new game. */
export function replayPosition(game: TicTacToe, target: Grid): void {
  const { width, height, cells } = target;
  const { gravity, k, exact } = game.rules;
  const [xs, os] = [1, 2].map((stone) => cells.filter((cell) => cell === stone).length);
  if (xs !== os && xs !== os + 1)
    throw unreachable(`X has ${xs} stones and O has ${os}, but X moves first and they alternate`);
  const floating = cells.findIndex((cell, i) => gravity && cell > 0 && cells[i + width] === 0);
  if (floating >= 0) throw unreachable(`the stone in column ${floating % width} has nothing under it`);

  // Stones are lifted off in reverse order of play. No position before the last may have a line.
  const left = target.clone();
  const linesThrough = (cell: number): number[][] =>
    left.lines(cell % width, Math.floor(cell / width)).flatMap((line) => {
      const indexes = line.map(([x, y]) => y * width + x);
      const stones = indexes.map((index) => left.cells[index]).join("");
      return [...stones.matchAll(/1+|2+/g)]
        .filter(([run]) => (exact ? run.length === k : run.length >= k))
        .map(({ 0: run, index }) => indexes.slice(index, index + run.length));
    });
  const stones = [...cells.keys()].filter((cell) => cells[cell]);
  const finalLines = stones.flatMap((cell) => linesThrough(cell).filter((line) => line[0] === cell));
  const deadEnds = new Set<string>();
  const order: number[] = [];
  let attempts = 0;

  const candidates = (stone: number): number[] => {
    const free = stones.filter(
      (cell) => left.cells[cell] === stone && !(gravity && left.cells[cell - width]),
    );
    // The last move made every line. Under gravity, the top of the highest column goes first.
    return order.length ? free : free.filter((cell) => finalLines.every((line) => line.includes(cell)));
  };
  const lift = (): boolean => {
    if (order.length === stones.length) return true;
    const key = gravity || exact ? left.cells.join("") : String(order[0]);
    if (deadEnds.has(key)) return false;
    const stone = 2 - ((stones.length - order.length) % 2);
    for (const cell of candidates(stone)) {
      if (++attempts * Math.max(1, (width * height) / 64) > MAX_ATTEMPTS)
        throw new GameError("limit", "no order of moves to this position was found within the limit");
      left.cells[cell] = 0;
      order.push(cell);
      // Lifting a stone can leave a line only by shortening a longer one.
      if (((order.length > 1 && !exact) || !linesThrough(cell).length) && lift()) return true;
      left.cells[order.pop() as number] = stone;
    }
    deadEnds.add(key);
    return false;
  };
  if (!lift())
    throw unreachable(
      finalLines.length ? "the game would have ended earlier" : "no order of alternating moves leads to it",
    );
  for (const cell of order.reverse()) game.play(gravity ? cell % width : cell);
}

function unreachable(reason: string): GameError {
  return new GameError("malformed", `this position cannot arise: ${reason}`);
}
