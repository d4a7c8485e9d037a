// Queue patterns, such as `[SZ]p2,*p4`. Source: docs/source/contents/patterns.rst of knewjade/solution-finder.
import { GameError } from "@games/grid";
import { describe, requireInteger, requireText } from "@games/grid/internal/arguments";
import { PIECES, type Piece } from "../../rules/pieces";
import { Orders } from "./orders";

/** `count` different pieces are drawn from `pieces`, in any order. */
interface Draw {
  readonly pieces: string;
  readonly count: number;
}

/** Each line stands for some queues, and the pattern for those of all its lines. */
export type QueuePattern = readonly (readonly Draw[])[];

/** `*p7,*p4` has 4,233,600 orders, and `*!,*!` six times as many. */
const MAX_ORDERS = 5_000_000;
const MAX_TEXT_LENGTH = 1_000_000;
const EVERY_PIECE = PIECES.join("");
/** A piece; or `*` or a list, with how many are drawn from it; or any other character. Commas and spaces are skipped. */
const TOKEN = /([IOTSZJL])|(?:\*|\[(\^?)([^[\]]*)\])\s*(?:(!)|p\s*(\d+))?|[^\s,]/giu;

/** Lines are parted by `;` or a line break, and `#` begins a comment. */
export function readPattern(text: string): QueuePattern {
  requireInteger("a pattern's length", requireText("a pattern", text).length, 0, MAX_TEXT_LENGTH);
  const lines = text.replace(/#.*/g, "").split(/[;\r\n]/);
  const pattern = lines.map(readLine).filter((line) => line.length);
  if (!pattern.length)
    throw new GameError("malformed", `expected a pattern such as "T,*p4", found ${describe(text)}`);
  const lengths = [...new Set(pattern.map(lengthOf))];
  if (lengths.length > 1)
    throw new GameError(
      "malformed",
      `the lines of a pattern must have equally many pieces, found ${lengths[0]} and ${lengths[1]}`,
    );
  if (pattern.reduce((sum, line) => sum + countOrders(line), 0) > MAX_ORDERS)
    throw new GameError(
      "limit",
      `the pattern ${describe(text)} has more than ${MAX_ORDERS} orders; shorten it, or name its first pieces`,
    );
  return pattern;
}

function readLine(line: string): Draw[] {
  return Array.from(
    line.matchAll(TOKEN),
    ({ 0: token, 1: single, 2: negation, 3: list, 4: all, 5: digits, index }) => {
      const refuse = (reason: string): GameError =>
        new GameError(
          "malformed",
          `the pattern ${describe(line.trim())}, at character ${index + 1}: ${reason}`,
        );
      if (single) return { pieces: single.toUpperCase(), count: 1 };
      const isEvery = token.startsWith("*");
      if (!isEvery && token.length === 1)
        throw refuse(`expected a piece, "*" or a list such as "[SZ]", found ${describe(token)}`);
      const pieces = isEvery ? EVERY_PIECE : readList(list, Boolean(negation), refuse);
      const count = all ? pieces.length : Number(digits || 1);
      if (count < 1 || count > pieces.length)
        throw refuse(`${describe(token)} draws ${count} of ${pieces.length} pieces`);
      return { pieces, count };
    },
  );
}

function readList(list: string, isNegated: boolean, refuse: (reason: string) => GameError): string {
  const letters = list.toUpperCase().replace(/[\s,]/g, "");
  for (const [index, letter] of [...letters].entries()) {
    if (!EVERY_PIECE.includes(letter))
      throw refuse(`${describe(letter)} is none of the pieces ${EVERY_PIECE}`);
    if (letters.indexOf(letter) < index) throw refuse(`the list has ${letter} twice`);
  }
  return PIECES.filter((piece) => letters.includes(piece) !== isNegated).join("");
}

export function lengthOf(line: readonly Draw[]): number {
  return line.reduce((sum, { count }) => sum + count, 0);
}

function countOrders(line: readonly Draw[]): number {
  let orders = 1;
  for (const { pieces, count } of line)
    for (let drawn = 0; drawn < count; drawn++) orders *= pieces.length - drawn;
  return orders;
}

/** A place within one line: the number of its draw, and the pieces that this draw has left. */
interface Cursor {
  readonly line: number;
  readonly draw: number;
  readonly left: string;
}

/**
 * The different beginnings, of up to `length` pieces, of a pattern's queues. A node stands for all cursors that one beginning
 * leads to, which is the subset construction of an automaton. So a queue that several lines have counts once.
 */
export function ordersOf(pattern: QueuePattern, length: number): Orders {
  const made = new Map<string, Orders>();
  const startOf = (line: number, draw: number): Cursor => ({
    line,
    draw,
    left: pattern[line].at(draw)?.pieces ?? "",
  });

  function after({ line, draw, left }: Cursor, piece: Piece): Cursor {
    const { pieces, count } = pattern[line][draw];
    const rest = left.replace(piece, "");
    return pieces.length - rest.length < count ? { line, draw, left: rest } : startOf(line, draw + 1);
  }

  function from(cursors: readonly Cursor[], piecesToGo: number): Orders {
    if (!piecesToGo || !cursors[0].left) return Orders.END;
    const key = cursors.map(({ line, draw, left }) => `${line} ${draw} ${left}`).join();
    const known = made.get(key);
    if (known) return known;
    const branches = PIECES.flatMap((piece) => {
      const next = cursors.filter(({ left }) => left.includes(piece)).map((cursor) => after(cursor, piece));
      return next.length ? [{ piece, rest: from(next, piecesToGo - 1) }] : [];
    });
    const orders = new Orders(branches);
    made.set(key, orders);
    return orders;
  }

  return from(
    pattern.map((_, line) => startOf(line, 0)),
    length,
  );
}
