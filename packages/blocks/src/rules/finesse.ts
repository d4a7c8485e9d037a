// Finesse: to bring a piece to its column and orientation with the fewest presses of the shift and turn keys. The fewest
// are found by breadth-first search in an empty well. A shift that is held to the wall is one press.
import { shift, spawn, turn, type Falling, type Well } from "./falling-piece";
import { cellsOf, type Piece, type Pose } from "./pieces";
import type { Ruleset } from "./ruleset";

export interface FinesseState {
  faults: number;
  /** For the falling piece. */
  presses: number;
  /** A piece that was soft dropped may have been tucked or spun, and is not judged. */
  isExempt: boolean;
}

type Press = (well: Well, piece: Falling) => void;

function slide(well: Well, piece: Falling, dx: number): void {
  while (shift(well, piece, dx));
}

/** A half turn counts as two presses, and so it is no shortcut. */
const PRESSES: readonly Press[] = [
  (well, piece) => shift(well, piece, -1),
  (well, piece) => shift(well, piece, 1),
  (well, piece) => slide(well, piece, -1),
  (well, piece) => slide(well, piece, 1),
  (well, piece) => turn(well, piece, "clockwise"),
  (well, piece) => turn(well, piece, "counterclockwise"),
];

/** The same for all poses that would land alike in an empty well. */
function landingKey({ rotation }: Ruleset, pose: Pose): string {
  const cells = cellsOf(rotation, pose);
  const top = Math.min(...cells.map(([, y]) => y));
  return String(cells.map(([x, y]) => `${x} ${y - top}`).sort());
}

function fewestPresses(rules: Ruleset, type: Piece): Map<string, number> {
  const well = { rules, stack: [] };
  const fewest = new Map<string, number>();
  const seen = new Set<string>();
  const queue = [{ piece: spawn(well, type), presses: 0 }];
  for (const { piece, presses } of queue) {
    const place = `${piece.pose.orientation} ${piece.pose.x}`;
    if (seen.has(place)) continue;
    seen.add(place);
    const key = landingKey(rules, piece.pose);
    if (!fewest.has(key)) fewest.set(key, presses);
    for (const press of PRESSES) {
      const moved = { ...piece };
      press(well, moved);
      queue.push({ piece: moved, presses: presses + 1 });
    }
  }
  return fewest;
}

const tables = new WeakMap<Ruleset, Partial<Record<Piece, Map<string, number>>>>();

/** How many of the presses that brought a piece to this pose were needless. */
export function finesseFaults(rules: Ruleset, pose: Pose, presses: number): number {
  const byPiece = tables.get(rules) ?? {};
  tables.set(rules, byPiece);
  const fewest = byPiece[pose.type] ?? fewestPresses(rules, pose.type);
  byPiece[pose.type] = fewest;
  return Math.max(0, presses - (fewest.get(landingKey(rules, pose)) ?? presses));
}
