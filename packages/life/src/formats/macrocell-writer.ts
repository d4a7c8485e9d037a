// Writes the format that macrocell-reader.ts describes.
import { GameError } from "@games/grid";
import { recenter } from "../tree/frame";
import { columnsBetween, type Leaf } from "../tree/leaf";
import { bySquare, memoized } from "../tree/memoized";
import type { Store } from "../tree/store";
import { columnOf, LEAF_LEVEL, QUARTERS, rowOf, type Tree } from "../tree/tree";
import { formatBigInt, noteLines } from "./document";
import { MACROCELL_CENTER, PICTURE_LEVEL, PICTURE_SIZE } from "./macrocell-reader";
import { writeRuleFile } from "./own-rule";
import { Output, type Subject } from "./writing";

/** With `withRule`, a rule's file is written wherever it came from. */
export function writeMacrocell(
  { store, tree: original, rule, generation, notes }: Subject,
  withRule: boolean,
): string {
  const tree = centered(store, original);
  const output = new Output("macrocell");
  const header = ["[M2] (@games/life)", `#R ${rule.name}`];
  if (generation) header.push(`#G ${formatBigInt(generation, "the generation")}`);
  for (const line of [...header, ...noteLines(notes, ["#N ", "#O ", "#C "])]) output.line(line);

  let count = 0;
  const add = (line: string): number => {
    output.line(line);
    return ++count;
  };
  // Squares smaller than a leaf have no address, so like ones are known by their lines.
  const smallSquares = new Map([["", 0]]);
  const addSmall = (line: string): number => {
    const number = smallSquares.get(line) ?? add(line);
    smallSquares.set(line, number);
    return number;
  };
  const writePart = (leaf: Leaf, level: number, left: number, top: number): number => {
    if (level === 0) return leaf.stateAt(left, top);
    if (level === PICTURE_LEVEL && rule.states === 2) return addSmall(picture(leaf, left, top));
    const half = 2 ** (level - 1);
    const parts = QUARTERS.map((quarter) =>
      writePart(leaf, level - 1, left + columnOf(quarter) * half, top + rowOf(quarter) * half),
    );
    return addSmall(parts.some(Boolean) ? `${level} ${parts.join(" ")}` : "");
  };
  const write = memoized(bySquare, (square: number, level: number): number => {
    if (!square) return 0;
    if (level === LEAF_LEVEL) return writePart(store.leafAt(square), level, 0, 0);
    const children = store.children(square).map((child) => write(child, level - 1));
    return add(`${level} ${children.join(" ")}`);
  });
  write(tree.root, tree.level);
  if (withRule) writeRuleFile(rule, rule.file ?? rule.ownFile, "", output);
  else writeRuleFile(rule, rule.ownFile, "#|", output);
  return output.text;
}

/** The format has no position: it holds all the space between its center and the pattern. */
function centered(store: Store, tree: Tree): Tree {
  try {
    return recenter(store, tree, MACROCELL_CENTER);
  } catch (error) {
    if (!(error instanceof GameError && error.code === "limit")) throw error;
    throw new GameError("limit", "the pattern is too far from 0,0 for macrocell; write it as RLE");
  }
}

/** An 8x8 square, or "" if it is empty. */
function picture(leaf: Leaf, left: number, top: number): string {
  const columns = columnsBetween(left, left + PICTURE_SIZE);
  let text = "";
  for (let y = top; y < top + PICTURE_SIZE; y++) {
    for (let bits = (leaf.occupied(y) & columns) >> left; bits; bits >>= 1) text += bits & 1 ? "*" : ".";
    text += "$";
  }
  // Empty rows at the end are left out.
  const lastCell = text.lastIndexOf("*");
  return lastCell < 0 ? "" : `${text.slice(0, lastCell)}*$`;
}
