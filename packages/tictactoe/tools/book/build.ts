// Computes the opening book of Connect Four. It runs until it is stopped, and goes on where it was when started again:
//
//   pnpm tool packages/tictactoe/tools/book/build.ts [PART PARTS]
//
// For several cores, start PARTS processes, each with its own PART from 0 up. After each batch of positions, the
// costliest of all that are solved are written into the source. plan.ts says which are tried. Without a journal it begins
// from nothing, and leaves the book in the source alone until its own is as large.
import { finish } from "@games/grid/internal/budget";
import { writeGenerated } from "../../../../scripts/write-generated";
import { prove } from "../../src/bots/solver/analyze";
import { Book, COLUMNS, ROWS } from "../../src/bots/solver/book";
import { BOOK } from "../../src/bots/solver/book.generated";
import { packEntries } from "../../src/bots/solver/packed-entries";
import { addToJournal, readJournal, type Solved } from "./journal";
import { FULL_PLIES, gameAfter, nextPositions } from "./plan";

const BOOK_PATH = "packages/tictactoe/src/bots/solver/book.generated.ts";
const BATCH = 1500;
/** As base64, this is just under 300 kB. */
const MAX_BYTES = 224_000;
/** A full book varies a little in size. */
const NEARLY = 0.99;
/** A position that is solved in fewer nodes is not worth its bytes. */
const MIN_NODES = 100_000;

/**
 * The costliest positions that fit. Those of the full layers all stay: the positions before them were found cheap only with
 * them in the book.
 */
function select(journal: ReadonlyMap<number, Solved>): Map<number, Solved> {
  const isDeep = ({ played }: Solved): number => Number(played.length > FULL_PLIES);
  let chosen = [...journal]
    .filter(([, { nodes }]) => nodes >= MIN_NODES)
    .sort(([, a], [, b]) => isDeep(a) - isDeep(b) || b.nodes - a.nodes);
  for (;;) {
    const bytes = packEntries(new Map(chosen)).length;
    if (bytes <= MAX_BYTES) return new Map(chosen);
    chosen = chosen.slice(0, Math.floor((chosen.length * MAX_BYTES) / bytes));
  }
}

function solve(played: readonly number[], book: Book): Solved {
  const { value, plies, move, nodes } = finish(prove(gameAfter(played), {}, book, false));
  const score = value * Math.floor((COLUMNS * ROWS + 2 - played.length - plies) / 2);
  return { played, score, move: move as number, nodes };
}

const [part = 0, parts = 1] = process.argv.slice(2).map(Number);
for (;;) {
  const journal = readJournal();
  const entries = select(journal);
  const bytes = packEntries(entries);
  if (bytes.length >= NEARLY * Buffer.byteLength(BOOK, "base64"))
    writeGenerated(BOOK_PATH, "BOOK", "packages/tictactoe/tools/book/build.ts", bytes);
  console.log(`${journal.size} positions solved, ${entries.size} in the book`);
  const deepest = [...entries.values()].reduce((most, { played }) => Math.max(most, played.length), 0);
  const book = new Book(entries, deepest);
  for (const played of nextPositions(journal, BATCH, (code) => code % parts === part))
    addToJournal(solve(played, book));
}
