// Reads a file of Sokoban levels. A level is a run of rows, and titles, comments and blank lines lie between the levels.
import { GameError } from "@games/grid";
import { sokoban } from "./sokoban";

/** A row begins with a wall or a box on a goal, and has no words. */
const isRow = (line: string): boolean => /^[\s_-]*[#*]/.test(line) && !/\p{Letter}{2}/u.test(line);

export function readLevels(text: string): string[][] {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trimEnd());
  const levels: string[][] = [];
  for (let first = 0; first < lines.length; first++) {
    let end = first;
    while (end < lines.length && isRow(lines[end])) end++;
    // One such line alone is a rule between comments.
    if (end - first > 1) levels.push(checked(lines.slice(first, end), first + 1));
    first = end;
  }
  if (!levels.length) throw new GameError("malformed", "expected a level with walls (#), found none");
  return levels;
}

function checked(rows: string[], line: number): string[] {
  try {
    sokoban(rows);
    return rows;
  } catch (cause) {
    throw new GameError("malformed", `in the level that begins here, ${(cause as Error).message}`, {
      line,
      cause,
    });
  }
}
