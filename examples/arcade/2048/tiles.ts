import type { Direction } from "../../2048/game";

const SIDE = 4;
const PLACES = [0, 1, 2, 3];

/** For each cell after a slide, the cell that its tile came from; of two that have joined, the farther. A new tile has none. */
export function originsOf(before: readonly number[], direction: Direction): (number | undefined)[] {
  const origins: (number | undefined)[] = [];
  const places = direction === "left" || direction === "up" ? PLACES : PLACES.toReversed();
  for (const line of PLACES) {
    const cells = places.map((place) =>
      direction === "left" || direction === "right" ? SIDE * line + place : SIDE * place + line,
    );
    const tiles = cells.filter((cell) => before[cell]);
    for (const cell of cells) {
      const joins = tiles.length > 1 && before[tiles[0]] === before[tiles[1]];
      origins[cell] = tiles.splice(0, joins ? 2 : 1).at(-1);
    }
  }
  return origins;
}
