// Golly's macrocell format: a quadtree with one square a line, each numbered from 1 and made of earlier ones.
//
//   .*$..*$***$    a square of 8x8 cells of two states, as rows
//   4 0 1 0 2      a level and four quarters. At level 1 the quarters are states; above it, 0 is the empty square
//
// Source: Help/formats.html of Golly.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { MAX_STATES } from "../rules/model/rule";
import { SnapshotBuilder } from "../tree/snapshot";
import {
  columnOf,
  halfSide,
  LEAF_LEVEL,
  MAX_LEVEL,
  NORTHEAST,
  NORTHWEST,
  rowOf,
  SOUTHEAST,
  SOUTHWEST,
} from "../tree/tree";
import {
  addTaggedNote,
  emptyNotes,
  linesOf,
  parseBigInt,
  type Document,
  type Line,
  type Notes,
} from "./document";
import { taggedRule } from "./rule-line";

/** Golly puts the top left cell of the root's southeast quarter at 0,1. */
export const MACROCELL_CENTER = { x: 0n, y: 1n };

/** The squares that are written as rows. */
export const PICTURE_LEVEL = 3;
export const PICTURE_SIZE = 8;

interface Header {
  rule?: string;
  ruleLine?: number;
  generation?: bigint;
  /** A timeline of Golly's has a root for each frame: how many it announces, and how many have come. */
  frames?: { announced: number; found: number };
}

export function readMacrocell(text: string): Document {
  const notes = emptyNotes();
  const squares = new Squares();
  const header: Header = {};
  let lastLine = 0;
  for (const line of linesOf(text)) {
    if (!line.text || line.text.startsWith("[")) continue;
    lastLine = line.number;
    const first = line.text[0];
    if (first === "#") readHeaderLine(line, header, notes);
    else if (first === "$" || first === "*" || first === ".") squares.readPicture(line);
    else squares.readNode(line);
  }
  const { frames, ...facts } = header;
  const isCut = frames ? frames.found < frames.announced : !squares.endsInRoot(text.endsWith("\n"));
  if (isCut) {
    const fault = frames
      ? `its timeline has ${frames.found} of ${frames.announced} frames`
      : "its last node does not hold all the others";
    throw new GameError("malformed", `the file is cut short: ${fault}`, { line: lastLine });
  }
  return { ...notes, ...facts, ...squares.finish(), omitted: frames && "a timeline" };
}

function readHeaderLine({ text, number }: Line, header: Header, notes: Notes): void {
  const rule = taggedRule(text, "#R");
  if (/^#FRAMES \d/.test(text))
    header.frames = { announced: parseInt(text.slice("#FRAMES".length)), found: 0 };
  else if (header.frames && text.startsWith("#FRAME ")) header.frames.found++;
  else if (/^#G(\b|\d+$)/.test(text))
    header.generation = parseBigInt(text.slice("#G".length), "the generation", number);
  else if (rule) Object.assign(header, { rule, ruleLine: number });
  else addTaggedNote(notes, text);
}

/** The file's squares by number. Those smaller than a leaf wait until a larger one draws them. */
class Squares {
  readonly #builder = new SnapshotBuilder();
  readonly #levels = [0];
  /** For a leaf or a larger square, its number in the builder. For a smaller one, its index in `#small`. */
  readonly #values = [0];
  /** The rows of a picture, or else four quarters. */
  readonly #small: ({ rows: number[] } | { quarters: number[] })[] = [];
  #lastChildren: number[] = [];

  readPicture({ text, number: line, indent }: Line): void {
    const rows = [0, 0, 0, 0, 0, 0, 0, 0];
    let x = 0;
    let y = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (character === "$") {
        x = 0;
        y++;
      } else if (character === ".") {
        x++;
      } else if (character === "*" && x < PICTURE_SIZE && y < PICTURE_SIZE) {
        rows[y] |= 1 << x;
        x++;
      } else {
        const fault =
          character === "*"
            ? "this cell lies outside its 8x8 leaf"
            : `expected ".", "*" or "$", found ${describe(character)}`;
        throw new GameError("malformed", fault, { line, column: indent + at + 1 });
      }
    }
    this.#levels.push(PICTURE_LEVEL);
    this.#values.push(this.#small.push({ rows }) - 1);
  }

  readNode({ text, number: line }: Line): void {
    const fields = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(text);
    const level = Number(fields?.[1]);
    if (!fields || !level) {
      const hint = /^[\d\s]+$/.test(text) ? "; the file may be cut short" : "";
      throw new GameError(
        "malformed",
        `expected a leaf, or a level and four nodes, found ${describe(text)}${hint}`,
        { line },
      );
    }
    if (level > MAX_LEVEL)
      throw new GameError("limit", `the deepest level is ${MAX_LEVEL}, found ${describe(level)}`, {
        line,
        column: 1,
      });
    const quarters = [Number(fields[2]), Number(fields[3]), Number(fields[4]), Number(fields[5])];
    for (const quarter of quarters) {
      const fault = this.#faultOf(quarter, level - 1);
      if (fault) throw new GameError("malformed", fault, { line });
    }
    this.#lastChildren = level > 1 ? quarters : [];
    this.#values.push(this.#add(level, quarters));
    this.#levels.push(level);
  }

  /** Why a number cannot stand for a square of this level, if it cannot. */
  #faultOf(square: number, level: number): string | null {
    if (level === 0)
      return square < MAX_STATES ? null : `the highest state is ${MAX_STATES - 1}, found ${square}`;
    if (square >= this.#levels.length) return `node ${square} is not defined before this line`;
    if (square && this.#levels[square] !== level)
      return `node ${square} is of level ${this.#levels[square]}, not ${level}`;
    return null;
  }

  /** Returns the new square's entry for `#values`. */
  #add(level: number, quarters: number[]): number {
    if (level < LEAF_LEVEL) return this.#small.push({ quarters }) - 1;
    if (level > LEAF_LEVEL) {
      const values = this.#values;
      return this.#builder.addNode(
        values[quarters[NORTHWEST]],
        values[quarters[NORTHEAST]],
        values[quarters[SOUTHWEST]],
        values[quarters[SOUTHEAST]],
      );
    }
    const leaf = this.#builder.addLeaf();
    this.#drawQuarters(leaf, quarters, LEAF_LEVEL, 0, 0);
    return leaf;
  }

  /**
   * Whether the last square is the single largest, as a root is. If its line has no end, its last number may be cut too.
   * Then it must name the square before it, as every root does that was written right after its children.
   */
  endsInRoot(isLineEnded: boolean): boolean {
    const levels = this.#levels;
    const last = levels.length - 1;
    if (levels.findIndex((level) => level >= levels[last]) < last) return false;
    return isLineEnded || last <= 1 || this.#lastChildren.includes(last - 1);
  }

  finish(): Pick<Document, "cells"> {
    const last = this.#levels.length - 1;
    const level = this.#levels[last];
    let tree = { root: this.#values[last], level, ...MACROCELL_CENTER };
    if (level <= LEAF_LEVEL) {
      // A root that is no node becomes the southeast leaf of one.
      const leaf = level === LEAF_LEVEL ? tree.root : this.#builder.addLeaf();
      if (level < LEAF_LEVEL) this.#draw(leaf, last, level, 0, 0);
      const half = level ? halfSide(level) : 0n;
      tree = {
        root: this.#builder.addNode(0, 0, 0, leaf),
        level: LEAF_LEVEL + 1,
        x: tree.x - half,
        y: tree.y - half,
      };
    }
    return { cells: this.#builder.finish(tree) };
  }

  /** Draws a square smaller than a leaf, with its corner at left, top. A square of level 0 is a state. */
  #draw(leaf: number, square: number, level: number, left: number, top: number): void {
    if (!square) return;
    if (level === 0) return this.#builder.addCells(leaf, top, 1 << left, square);
    const content = this.#small[this.#values[square]];
    if ("quarters" in content) return this.#drawQuarters(leaf, content.quarters, level, left, top);
    for (let y = 0; y < PICTURE_SIZE; y++) this.#builder.addBits(leaf, top + y, 0, content.rows[y] << left);
  }

  #drawQuarters(leaf: number, quarters: readonly number[], level: number, left: number, top: number): void {
    const half = 1 << (level - 1);
    for (let quarter = NORTHWEST; quarter <= SOUTHEAST; quarter++)
      this.#draw(
        leaf,
        quarters[quarter],
        level - 1,
        left + columnOf(quarter) * half,
        top + rowOf(quarter) * half,
      );
  }
}
