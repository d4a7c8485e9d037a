// All positions that the book's builder has solved, kept in a file that only grows, so that it can stop and go on.
// A line is the moves that lead to a position, its score, a best move, and the nodes that it took.
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, keyOf, mirror, type BookEntry } from "../../src/bots/solver/book";

export interface Solved extends BookEntry {
  readonly played: readonly number[];
  readonly nodes: number;
}

const PATH = ".cache/connect4-book.txt";

/** By code. Each is turned to the image of the position that has its code. */
export function readJournal(): Map<number, Solved> {
  mkdirSync(dirname(PATH), { recursive: true });
  const journal = new Map<number, Solved>();
  // A line that a crash has cut short lacks the full stop.
  const lines = readFileSync(PATH, { encoding: "utf8", flag: "a+" }).matchAll(
    /^(\d*) (-?\d+) (\d) (\d+)\.$/gm,
  );
  for (const [, columns, score, move, nodes] of lines) {
    const played = [...columns].map(Number);
    const { code, isMirrored } = codeOf(keyOf(played));
    journal.set(code, {
      played: isMirrored ? played.map(mirror) : played,
      score: Number(score),
      move: isMirrored ? mirror(Number(move)) : Number(move),
      nodes: Number(nodes),
    });
  }
  return journal;
}

export function addToJournal({ played, score, move, nodes }: Solved): void {
  appendFileSync(PATH, `\n${played.join("")} ${score} ${move} ${nodes}.`);
}
