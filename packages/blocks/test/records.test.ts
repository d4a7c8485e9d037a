import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runSource, testFolder } from "../../../scripts/test/run-source";
import { addRecord, loadRecords } from "../src/node";
import { appendRecords, chooseOrder, parseRecords, sortRecords, type GameRecord } from "../src/records";
import { cleanName } from "../src/records/record";

const folder = testFolder();
const ORIGINAL = "Nick 2350 5 21 2\nName 4032 7 34 3\n";
const NICK: GameRecord = {
  game: "build",
  name: "Nick",
  score: 2350,
  level: 5,
  lines: 21,
  difficulty: "medium",
};
const BOTH = [NICK, { game: "build", name: "Name", score: 4032, level: 7, lines: 34, difficulty: "hard" }];

test.each([
  ["as it is", ORIGINAL],
  ["CRLF", ORIGINAL.replaceAll("\n", "\r\n")],
  ["CR", ORIGINAL.replaceAll("\n", "\r")],
  ["a BOM", `\ufeff${ORIGINAL}`],
  ["tabs", ORIGINAL.replaceAll(" ", "\t")],
  ["blank lines", `\n \n${ORIGINAL.replaceAll("\n", "  \n\n")}`],
  ["a header", `Name Score Level Lines Difficulty\n${ORIGINAL}`],
  ["no final newline", ORIGINAL.trim()],
  ["UTF-16", Buffer.from(`\ufeff${ORIGINAL}`, "utf16le")],
])("the original layout opens and grows: %s", async (name, content) => {
  const path = join(folder, name);
  writeFileSync(path, content);
  expect(await loadRecords(path)).toEqual({ records: BOTH, problems: [] });
  await addRecord({ ...NICK, name: "Zoë" }, path);
  expect(await loadRecords(path)).toEqual({ records: [...BOTH, { ...NICK, name: "Zoë" }], problems: [] });
});

test("a stored file of version 1 opens", () => {
  const { records } = parseRecords(readFileSync(new URL("fixtures/records-1.dat", import.meta.url)));
  expect(records.map((record) => Object.values(record).join("|"))).toEqual([
    "build|Ada Lovelace|2350|5|21|medium",
    'tanks|#1 "fan"|840|3|3|hard',
    "racing|小明 2|100|1|1|easy",
  ]);
});

test("any name makes one line, free of control characters, and comes back", () => {
  const part = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(...'# " \\ 7 easy name score'.split(" "), " ", "\n", "\x1b[2J", "\u3000"),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 8 }), (parts) => {
      const name = parts.join("");
      fc.pre(cleanName(name) !== "");
      const line = appendRecords(ORIGINAL, [{ ...NICK, name }]).slice(ORIGINAL.length);
      expect(line).toMatch(/^\P{Cc}*\n$/u);
      expect(parseRecords(line)).toEqual({ records: [{ ...NICK, name: cleanName(name) }], problems: [] });
    }),
    { numRuns: 2000 },
  );
});

test("a line that cannot be read is reported by number, and stays byte for byte", async () => {
  const path = join(folder, "damaged");
  const old = Buffer.from("Ren\xe9 1 1 1 1\nBob ten 1 1 1\n\xff\xfe junk\nEve 1 1 1 4", "latin1");
  writeFileSync(path, old);
  await addRecord({ ...NICK, name: "Zoë" }, path);
  const { records, problems } = await loadRecords(path, { encoding: "windows-1252" });
  expect(records.map(({ name }) => name)).toEqual(["René", "Zoë"]);
  expect(problems.map(({ line }) => line)).toEqual([2, 3, 4]);
  expect(problems[0].message).toBe('line 2: expected a whole number for score, found "ten"');
  expect(readFileSync(path).subarray(0, old.length)).toEqual(old);
});

test("what can be read can be written again", () => {
  const { records, problems } = parseRecords(
    [100, 101].map((length) => `${"x".repeat(length)} 1 1 1 1`).join("\n"),
  );
  expect([parseRecords(appendRecords("", records)).records.length, problems[0].line]).toEqual([1, 2]);
});

test("a newer file is refused and left alone, as is a wrong record", async () => {
  const path = join(folder, "newer");
  writeFileSync(path, "# Brick Game records, version 2\n");
  await expect(loadRecords(path)).rejects.toThrow("newer version");
  await expect(addRecord(NICK, path)).rejects.toThrow("newer version");
  await expect(addRecord({ ...NICK, score: 1.5 }, path)).rejects.toThrow("score must be");
  expect(readFileSync(path, "utf8")).toBe("# Brick Game records, version 2\n");
});

test("numbers sort as numbers, and difficulties by how hard they are", () => {
  const records = (
    [
      [9, "hard"],
      [100, "easy"],
      [20, "medium"],
    ] as const
  ).map(([score, difficulty]) => ({ ...NICK, score, difficulty }));
  const scores = (...order: Parameters<typeof chooseOrder>) =>
    sortRecords(records, chooseOrder(...order)).map(({ score }) => score);
  expect([scores("score"), scores("score", chooseOrder("score")), scores("difficulty")]).toEqual([
    [100, 20, 9],
    [9, 20, 100],
    [9, 20, 100],
  ]);
});

test("Windows-1252 is not Latin-1", () => {
  const { records } = parseRecords(Buffer.from("\x8Aimon \x80\x9C 1 1 1 1\n", "latin1"), {
    encoding: "windows-1252",
  });
  expect(records[0].name).toBe("Šimon €œ");
});

test("records read back the same, and a part of the file has all its whole lines", () => {
  const record = fc.record({
    game: fc.constantFrom("build", "tanks-duel"),
    name: fc.stringMatching(/^[A-Zé小#"]{1,5}( [a-z0-9]{1,4}){0,2}$/),
    score: fc.maxSafeInteger(),
    level: fc.nat(),
    lines: fc.nat(),
    difficulty: fc.constantFrom("easy", "medium", "hard"),
  });
  fc.assert(
    fc.property(fc.array(record, { minLength: 1 }), fc.nat(), (records, cut) => {
      const bytes = Buffer.from(appendRecords("", records));
      expect(parseRecords(bytes)).toEqual({ records, problems: [] });
      const prefix = bytes.subarray(0, cut % bytes.length);
      const HEADER_LINES = 2;
      const whole = Math.max(0, prefix.filter((byte) => byte === 10).length - HEADER_LINES);
      const found = parseRecords(prefix).records;
      expect(found.slice(0, whole)).toEqual(records.slice(0, whole));
      expect(found.length).toBeLessThanOrEqual(whole + 1);
    }),
  );
});

test("records are not written past the size that can be read", () => {
  expect(() => appendRecords("#".repeat(64 * 2 ** 20 - 9), [NICK])).toThrow("another file");
});

test.each<[string, (lock: string) => string]>([
  ["empty", (lock) => mkdirSync(lock, { recursive: true })!],
  ["with a claim", (lock) => (mkdirSync(join(lock, "claim"), { recursive: true }), join(lock, "claim"))],
  ["a plain file", (lock) => (writeFileSync(lock, ""), lock)],
])("writers beside a stale lock lose no record: %s", async (name, leaveLock) => {
  const path = join(folder, name, "records.dat");
  mkdirSync(dirname(path));
  for (let round = 0; round < 5; round++) {
    const minuteAgo = new Date(Date.now() - 60_000);
    utimesSync(leaveLock(`${path}.lock`), minuteAgo, minuteAgo);
    await Promise.all(Array.from({ length: 6 }, (_, score) => addRecord({ ...NICK, score }, path)));
  }
  expect((await loadRecords(path)).records).toHaveLength(30);
  expect(readdirSync(dirname(path))).toEqual(["records.dat"]);
});

test("records load from a file URL", async () => {
  const path = join(folder, "by-url.dat");
  writeFileSync(path, ORIGINAL);
  expect((await loadRecords(pathToFileURL(path) as never)).records).toEqual(BOTH);
});

const IVAN = Buffer.concat([Buffer.from([0xc8, 0xe2, 0xe0, 0xed]), Buffer.from(" 9 1 1 1\r\n")]);
const namesIn = ({ records }: { records: GameRecord[] }) => records.map(({ name }) => name);

test("a line in an unmarked code page is reported with that cause, and read when its encoding is given", () => {
  // We write U+FFFD for a control character in a name.
  const file = Buffer.concat([Buffer.from("Zoë 1 1 1 1\r\n"), IVAN, Buffer.from("Пётр\ufffd 1 1 1 1\r\n")]);
  const parsed = parseRecords(file);
  expect(namesIn(parsed)).toEqual(["Zoë", "Пётр\ufffd"]);
  expect(parsed.problems).toMatchObject([
    { line: 2, message: expect.stringMatching(/^line 2: .*code page.*encoding/) as string },
  ]);
  expect(namesIn(parseRecords(file, { encoding: "windows-1251" }))).toEqual(["Zoë", "Иван", "Пётр\ufffd"]);
  expect(() => parseRecords(file, { encoding: "russian" })).toThrow("encoding must be the name of one");
});

test("a code page may have two bytes for a character", () => {
  const file = Buffer.concat([Buffer.from([0x91, 0xbe, 0x98, 0x59]), Buffer.from(" 1 1 1 1")]);
  expect(namesIn(parseRecords(file, { encoding: "shift_jis" }))).toEqual(["太郎"]);
});

test("UTF-16 without its mark is reported as that, and read when its encoding is given", () => {
  const file = Buffer.from(ORIGINAL, "utf16le");
  expect(parseRecords(file).problems[0].message).toMatch(/^line 1: .*UTF-16/);
  expect(parseRecords(file, { encoding: "utf-16le" })).toEqual({ records: BOTH, problems: [] });
});

test("bytes that could not be read are never replaced", async () => {
  expect(() => appendRecords(IVAN, [NICK])).toThrow(/^line 1: .*code page/);
  expect(appendRecords(IVAN, [NICK], { encoding: "windows-1251" })).toMatch(/^Иван 9.*\r\nNick/);
  const path = join(folder, "half a character");
  const broken = Buffer.from(`\ufeff${ORIGINAL}\ud800 1 1 1 1\n`, "utf16le");
  writeFileSync(path, broken);
  await expect(addRecord(NICK, path)).rejects.toThrow("line 3");
  expect(readFileSync(path)).toEqual(broken);
});

test("the command takes the encoding too", () => {
  const path = join(folder, "russian.dat");
  writeFileSync(path, IVAN);
  const records = (...flags: string[]) =>
    runSource("packages/blocks/src/bin.ts", ["records", path, ...flags]);
  expect(records().stderr).toMatch(/line 1: .*code page/);
  expect(records("--encoding", "windows-1251").stdout).toContain("Иван");
});

test("600 records that are added at once are all kept, in their order", async () => {
  const path = join(folder, "crowd.dat");
  const scores = Array.from({ length: 600 }, (_, score) => score);
  await Promise.all(scores.map((score) => addRecord({ ...NICK, score }, path)));
  expect((await loadRecords(path)).records.map(({ score }) => score)).toEqual(scores);
});

test("a record is not added to a file of another kind, nor a replay saved over the records", async () => {
  const [pattern, records] = ["glider.rle", "kept.dat"].map((name) => join(folder, name));
  writeFileSync(pattern, "x = 3, y = 3\nbo$2bo$3o!\n");
  await expect(addRecord(NICK, pattern)).rejects.toThrow("is not a table of records");
  writeFileSync(records, ORIGINAL);
  const match = ["match", "one-piece", "one-piece", "--pieces", "1", "--save", records];
  expect(runSource("packages/blocks/src/bin.ts", match)).toMatchObject({ status: 1, stdout: "" });
  expect([pattern, records].map((path) => readFileSync(path, "utf8"))).toEqual([
    "x = 3, y = 3\nbo$2bo$3o!\n",
    ORIGINAL,
  ]);
});

test("a macrocell is no records file, though its lines look like records, and a damaged one is", async () => {
  const path = join(folder, "either");
  writeFileSync(path, "[M2] (golly 4.0)\n#R WireWorld\n1 0 1 2 3\n");
  await expect(addRecord(NICK, path)).rejects.toThrow("is not a table of records");
  writeFileSync(path, Buffer.from(ORIGINAL, "utf16le"));
  await expect(addRecord(NICK, path)).rejects.toThrow("UTF-16 without a byte order mark");
  writeFileSync(path, "Nick 2350 5 21\n");
  await addRecord(NICK, path);
  expect((await loadRecords(path)).records).toEqual([NICK]);
});
