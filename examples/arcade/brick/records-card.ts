// The table of records, with their import and export.
import { RECORD_COLUMNS, type GameRecord } from "@games/blocks/records";
import { byId, make, setChildren, setEnabled, setShown, setText, setValue } from "../shared/dom";
import { act, on, shelf, showError } from "../shared/page";
import { GAMES, type GameId } from "./games";
import { Records } from "./records";

const MAX_FILE_MB = 64;

const records = new Records(shelf);
let game: GameId = "build";
/** The last import, if it has lines that another encoding may read. */
let unreadFile: Uint8Array | null = null;

export function showRecordsOf(chosen: GameId): void {
  if (chosen !== game) setText("note", "");
  game = chosen;
  draw();
}

export function addRecord(record: GameRecord): void {
  act(() => records.add([record]), draw);
}

export function importFile(file: File): void {
  act(async () => {
    if (file.size > MAX_FILE_MB * 2 ** 20)
      throw new Error(`The file is larger than the limit of ${MAX_FILE_MB} MB.`);
    importRecords(new Uint8Array(await file.arrayBuffer()));
  }, draw);
}

function importRecords(file: Uint8Array, encoding?: string): void {
  const { added, summary, problems } = records.review(file, encoding);
  unreadFile = problems && !encoding ? file : null;
  setText("note", summary);
  showError(problems);
  records.add(added);
}

function exportRecords(): void {
  const href = URL.createObjectURL(new Blob([records.text], { type: "application/octet-stream" }));
  make("a", { href, download: "records.dat" }).click();
}

function draw(): void {
  const { rows, caption } = records.tableOf(game);
  const { column, descending } = records.order;
  const [sign, direction] = descending ? [" ▼", "descending"] : [" ▲", "ascending"];
  setText("records-title", `Records of ${GAMES[game]}`);
  setText("caption", game === "bot" ? "A game that is watched leaves none" : caption);
  for (const name of RECORD_COLUMNS) {
    setText(`by-${name}`, name === column ? name + sign : name);
    byId(`by-${name}`).parentElement?.setAttribute("aria-sort", name === column ? direction : "none");
  }
  const rowOf = (record: GameRecord): Node =>
    make("tr", {}, ...RECORD_COLUMNS.map((name) => make("td", {}, String(record[name]))));
  setChildren("records", rows, () => rows.map(rowOf));
  setEnabled("export", records.all.length > 0);
  setShown("encoding", unreadFile !== null);
  setValue("encoding", "");
}

for (const name of RECORD_COLUMNS)
  byId("columns").append(make("th", { scope: "col" }, make("button", { value: name, id: `by-${name}` })));
on("click", { import: () => byId("file").click(), export: exportRecords });
on(
  "click",
  Object.fromEntries(RECORD_COLUMNS.map((name) => [`by-${name}`, () => records.sortBy(name)])),
  draw,
);
on("change", { encoding: () => unreadFile && importRecords(unreadFile, byId("encoding").value) }, draw);
for (const type of ["storage", "focus"]) addEventListener(type, draw);
