import { fromBase64 } from "@games/grid/internal/wasm";
import { Book, pliesOfCode } from "./book";
import { BOOK } from "./book.generated";
import { PackedEntries } from "./packed-entries";

let book: Book | undefined;

/** The book that tools/book has computed: the early positions that cost most to solve. It is decoded on first use. */
export function openingBook(): Book {
  if (book) return book;
  const entries = new PackedEntries(fromBase64(BOOK));
  // More stones make a longer code, so the last position is a deepest one.
  book = new Book(entries, pliesOfCode(entries.codes[entries.codes.length - 1] ?? 0));
  return book;
}
