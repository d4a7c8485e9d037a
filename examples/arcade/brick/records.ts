// The table of records. The browser keeps them as the text of a records.dat.
import {
  appendRecords,
  chooseOrder,
  missingRecords,
  parseRecords,
  sortRecords,
  type GameRecord,
  type RecordColumn,
  type RecordOrder,
} from "@games/blocks/records";
import type { Shelf } from "../shared/shelf";
import { counted } from "../shared/words";
import { GAMES, type GameId } from "./games";

const KEY = "brick-game/records.dat";
const MAX_ROWS = 100;
const SHOWN_PROBLEMS = 5;
const SHOWN_GAMES = 10;

export class Records {
  order: RecordOrder = chooseOrder("score");
  readonly #shelf: Shelf;
  /** What the browser would not store. It stays in the table and the export until the page closes. */
  #unsaved: readonly GameRecord[] = [];
  #parsed: { text: string; records: readonly GameRecord[] } = { text: "", records: [] };

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  get text(): string {
    return appendRecords(this.#shelf.read(KEY), this.#unsaved);
  }

  /** The storage is read each time, since another tab or the user may have changed it. */
  get all(): GameRecord[] {
    const text = this.#shelf.read(KEY);
    if (text !== this.#parsed.text) this.#parsed = { text, records: parseRecords(text).records };
    return [...this.#parsed.records, ...this.#unsaved];
  }

  sortBy(column: RecordColumn): void {
    this.order = chooseOrder(column, this.order);
  }

  tableOf(game: GameId): { rows: GameRecord[]; caption: string } {
    const own = this.all.filter((record) => record.game === game);
    const { column, descending } = this.order;
    const [first, last] = column === "name" ? ["A", "Z"] : ["the lowest", "the highest"];
    const amount =
      own.length > MAX_ROWS
        ? `The first ${MAX_ROWS} of ${counted(own.length, "record")}`
        : counted(own.length, "record");
    const caption = own.length ? `${amount}, by ${column} from ${descending ? last : first}` : "None yet";
    return { rows: sortRecords(own, this.order).slice(0, MAX_ROWS), caption };
  }

  /** Throws if they are not stored. They are in the table all the same. */
  add(records: readonly GameRecord[]): void {
    if (this.#shelf.write(KEY, appendRecords(this.#shelf.read(KEY), records))) return;
    this.#unsaved = [...this.#unsaved, ...records];
    throw new Error("The browser did not store the new records. Export them to keep them.");
  }

  /** Says what a file has that is new, and what is wrong in it. Nothing is added yet. */
  review(file: Uint8Array, encoding?: string): { added: GameRecord[]; summary: string; problems: string } {
    const { records, problems } = parseRecords(file, { encoding });
    const added = missingRecords(this.all, records);
    const counts = new Map<string, number>();
    for (const { game } of added) counts.set(game, (counts.get(game) ?? 0) + 1);
    const places = [...counts]
      .slice(0, SHOWN_GAMES)
      .map(([game, count]) =>
        Object.hasOwn(GAMES, game)
          ? `${count} under ${GAMES[game as GameId]}`
          : `${count} of “${game}”, which is not played here and shows only in Export`,
      );
    const summary = added.length
      ? `${counted(added.length, "new record")}: ${places.join("; ")}.`
      : "The file has no new records.";
    const faults = problems.slice(0, SHOWN_PROBLEMS).map(({ message }) => message);
    const heading = `${counted(problems.length, "line")} cannot be read:`;
    return { added, summary, problems: problems.length ? [heading, ...faults].join("\n") : "" };
  }
}
