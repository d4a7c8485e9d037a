// The syntax of SGF. Source: https://www.red-bean.com/sgf/sgf4.html
//
//   (;SZ[15];B[hh](;W[ii];B[jg])(;W[gg]))
//
// A tree is a sequence of nodes and then its variations, which are trees too. Each node begins with ";", and has properties.
// A tree is known here by its places in the text. So a save can add to a file and leave all else of it as it was.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { splitLines } from "@games/grid/internal/text";
import { requireFewGames } from "./listed-game";

export interface Tree {
  readonly parent: Tree | null;
  /** Where its own nodes begin and end, and where its closing parenthesis is. */
  readonly start: number;
  endOfNodes: number;
  close: number;
}

export interface Node {
  readonly tree: Tree;
  /** Where its ";" is. */
  readonly start: number;
  readonly properties: Map<string, string[]>;
}

interface Token {
  /** "(", ")", ";", a property's name, or a value with its brackets. */
  readonly word: string;
  readonly start: number;
}

export function isSgf(text: string): boolean {
  return /^\s*\(/.test(text);
}

/** For each game, the last tree of each of its variations. The first is that of the main line. */
export function leavesOf(text: string): Tree[][] {
  const games: Tree[][] = [];
  let open: Tree | null = null;
  let previous = ")";
  let treeCount = 0;
  for (const { word, start } of tokensOf(text, 0, text.length)) {
    if (!mayFollow(previous, word) || (!open && word !== "("))
      throw faultAt(text, start, `SGF cannot have ${describe(word)} here`);
    if (open && (word === "(" || word === ")") && previous !== ")") open.endOfNodes = start;
    if (word === "(") {
      treeCount++;
      requireFewGames(treeCount);
      if (!open) games.push([]);
      open = { parent: open, start: start + 1, endOfNodes: 0, close: 0 };
    } else if (word === ")" && open) {
      if (previous !== ")") games[games.length - 1].push(open);
      open.close = start;
      open = open.parent;
    }
    previous = word;
  }
  if (open) throw new GameError("malformed", 'the SGF is cut short: a "(" is not closed');
  return games;
}

function mayFollow(previous: string, word: string): boolean {
  if (previous === "(") return word === ";";
  if (previous === ")") return word === "(" || word === ")";
  if (previous === ";") return !word.startsWith("[");
  return previous.startsWith("[") || word.startsWith("[");
}

/** Those of one tree, without its variations. */
export function* nodesOf(text: string, tree: Tree): Generator<Node, void> {
  let node: Node | undefined;
  let values: string[] = [];
  for (const { word, start } of tokensOf(text, tree.start, tree.endOfNodes)) {
    if (word === ";") {
      if (node) yield node;
      node = { tree, start, properties: new Map() };
    } else if (word.startsWith("[")) {
      values.push(
        word
          .slice(1, -1)
          .replace(/\\([^])/g, "$1")
          .trim(),
      );
    } else {
      // Old files spell names out, as in "AddBlack", and only the capitals count.
      const name = word.replace(/[a-z]/g, "") || word.toUpperCase();
      values = node?.properties.get(name) ?? [];
      node?.properties.set(name, values);
    }
  }
  if (node) yield node;
}

function* tokensOf(text: string, start: number, end: number): Generator<Token, void> {
  const next = /[A-Za-z]+|\S/g;
  next.lastIndex = start;
  for (let match = next.exec(text); match && match.index < end; match = next.exec(text)) {
    if (match[0] === "[") next.lastIndex = endOfValue(text, match.index);
    else if (!/[A-Za-z();]/.test(match[0]))
      throw faultAt(text, match.index, `SGF cannot have ${describe(match[0])} here`);
    yield { word: text.slice(match.index, next.lastIndex), start: match.index };
  }
}

/** A backslash takes the next character as it is, so a value may hold a "]". */
function endOfValue(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at += text[at] === "\\" ? 2 : 1)
    if (text[at] === "]") return at + 1;
  throw faultAt(text, start, 'the SGF is cut short: this "[" is not closed');
}

function faultAt(text: string, place: number, message: string): GameError {
  const lines = splitLines(text.slice(0, place));
  return new GameError("malformed", message, {
    line: lines.length,
    column: lines[lines.length - 1].length + 1,
  });
}
