import { recenter } from "../tree/edit";
import { LEAF_LEVEL } from "../tree/tree";
import { stateAt } from "../tree/walk";
import { noteLines } from "./document";
import { MACROCELL_CENTER } from "./macrocell-reader";
import { Output, type Subject } from "./writing";

export function writeMacrocell({ store, tree: original, rule, generation, notes }: Subject): string {
  const tree = recenter(store, original, MACROCELL_CENTER.x, MACROCELL_CENTER.y);
  const output = new Output("macrocell");
  const header = ["[M2] (@games/life)", `#R ${rule.name}`, ...(generation ? [`#G ${generation}`] : [])];
  for (const line of [...header, ...noteLines(notes, ["#N ", "#O ", "#C "])]) output.line(line);

  let count = 0;
  const add = (line: string): number => {
    output.line(line);
    return ++count;
  };
  const smallSquares = new Map([["", 0]]);
  const addSmall = (line: string): number => {
    const number = smallSquares.get(line) ?? add(line);
    smallSquares.set(line, number);
    return number;
  };
  const writePart = (rows: Uint16Array, level: number, left: number, top: number): number => {
    if (level === 0) return stateAt(rows, 0, store.planes, left, top);
    if (level === 3 && rule.states === 2) return addSmall(picture(rows, left, top));
    const half = 1 << (level - 1);
    const parts = [0, 1, 2, 3].map((quarter) =>
      writePart(rows, level - 1, left + (quarter & 1) * half, top + (quarter >> 1) * half),
    );
    return addSmall(parts.some(Boolean) ? `${level} ${parts.join(" ")}` : "");
  };
  const numbers = new Map([[0, 0]]);
  const write = (square: number, level: number): number => {
    let number = numbers.get(square);
    if (number === undefined && level === LEAF_LEVEL) number = writePart(store.rows(square), level, 0, 0);
    if (number === undefined) {
      const [nw, ne, sw, se] = store.children(square);
      number = add(
        `${level} ${write(nw, level - 1)} ${write(ne, level - 1)} ${write(sw, level - 1)} ${write(se, level - 1)}`,
      );
    }
    numbers.set(square, number);
    return number;
  };
  write(tree.root, tree.level);
  return output.text;
}

/** An 8x8 square, or "" if it is empty. */
function picture(rows: Uint16Array, left: number, top: number): string {
  let text = "";
  for (let y = top; y < top + 8; y++) {
    for (let bits = (rows[y] >> left) & 255; bits; bits >>= 1) text += bits & 1 ? "*" : ".";
    text += "$";
  }
  return text.slice(0, text.lastIndexOf("*") + 2).replace(/^\$$/, "");
}
