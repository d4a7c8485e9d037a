import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal";
import { emptyNotes, linesOf, type Document } from "./document";
import { RunReader } from "./runs";

export function readMcell(text: string): Document {
  const notes = emptyNotes();
  const reader = new RunReader(text, "a");
  const fields = new Map<string, { value: string; line: number }>();
  for (const { text: line, number, offset } of linesOf(text)) {
    const [, tag, value] = /^#(\w*)\s?(.*)$/.exec(line) ?? [];
    if (tag === undefined && line)
      throw new GameError("malformed", `expected a line that begins with "#", found ${describe(line)}`, {
        line: number,
      });
    if (tag === "D") notes.comments.push(value);
    else if (tag === "N") notes.name = value.trim() || undefined;
    else if (tag !== "L") fields.set(tag, { value: value?.trim(), line: number });
    else if (reader.read(offset + 2, offset + line.length) < offset + line.length && !line.endsWith("!")) {
      throw new GameError("malformed", `expected cells, found ${describe(value)}`, { line: number });
    }
  }
  reader.finish(text.trimEnd().length);

  const [game, rule] = [fields.get("GAME"), fields.get("RULE")];
  if (game && !/^(Life|Generations)$/i.test(game.value)) {
    throw new GameError(
      "unsupported",
      `the MCell game ${describe(game.value)} is not supported; Life and Generations are`,
      { line: game.line },
    );
  }
  // As in Golly, a board is a bounded grid with the pattern in its middle.
  const [, width, height] = /^(\d+)x(\d+)$/.exec(fields.get("BOARD")?.value ?? "") ?? [];
  const grid = width ? `:${fields.get("WRAP")?.value === "1" ? "T" : "P"}${width},${height}` : "";
  return {
    ...notes,
    rule: (rule?.value ?? "B3/S23") + grid,
    ruleLine: rule?.line,
    cells: reader.collector.finish(),
    floating: "by bounds",
  };
}
