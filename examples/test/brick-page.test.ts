import { expect, test } from "vitest";
import { newStore } from "../../scripts/test/post";
import { difficultyOf } from "../arcade/brick/games";
import { withKey } from "../arcade/brick/keys";
import { Records } from "../arcade/brick/records";
import { Shelf } from "../arcade/shared/shelf";

const RECORD = { game: "build", name: "Ada", score: 9, level: 1, lines: 1, difficulty: "easy" } as const;

function visit(store = newStore()) {
  const records = new Records(new Shelf(() => store, expect.unreachable));
  const take = (text: string, encoding?: string) => {
    const review = records.review(Buffer.from(text, "latin1"), encoding);
    records.add(review.added);
    return review;
  };
  return { records, store, take };
}

test("a key is taken from the action that had it, which gets the other's, and the page's own keys are refused", () => {
  const keys = withKey(withKey({}, "hardDrop", "c"), "left", "shift");
  expect(keys).toMatchObject({ hardDrop: ["c"], hold: ["space"], left: ["shift"], right: ["right"] });
  expect(() => withKey(keys, "right", "p")).toThrow("p is kept");
});

test("the records of Versus go by the bot's strength, and those of League by no other game's field", () => {
  expect([1, 2, 3, 4, 5, 6].map((strength) => difficultyOf("versus", "hard", strength)).join()).toBe(
    "easy,easy,medium,medium,hard,hard",
  );
  expect([difficultyOf("league", "hard", 6), difficultyOf("racing", "hard", 1)]).toEqual(["easy", "hard"]);
});

test("lines in a code page are imported once the player has named it", () => {
  const { records, take } = visit();
  expect(take("\xc8\xe2\xe0\xed 9 1 1 1\n").problems).toContain("code page");
  take("\xc8\xe2\xe0\xed 9 1 1 1\n", "windows-1251");
  expect(records.text).toContain("Иван");
});

test("the table says how it is sorted, and an import says where each record went", () => {
  const { records, take } = visit();
  const file = "Nick 2350 5 21 2\r\noops\r\nZoe 4032 7 34 3\nAda 9 1 1 easy racing\nAda 9 1 1 easy snake";
  expect(take(file)).toMatchObject({
    summary:
      "4 new records: 2 under Build; 1 under Racing; 1 of “snake”, which is not played here and shows only in Export.",
    problems: expect.stringContaining("line 2") as string,
  });
  expect(records.tableOf("build")).toMatchObject({
    caption: "2 records, by score from the highest",
    rows: [{ name: "Zoe" }, {}],
  });
  records.sortBy("name");
  expect(records.tableOf("build")).toMatchObject({
    caption: "2 records, by name from A",
    rows: [{ name: "Nick" }, {}],
  });
  expect(take(file).summary).toBe("The file has no new records.");
});

test("records that were cleared from the storage under an open page can be imported again", () => {
  const { records, store, take } = visit();
  records.add([RECORD]);
  const backup = records.text;
  store.items.clear();
  expect(take(backup).added).toEqual([RECORD]);
  expect(visit(store).records.text).toBe(backup);
});

test("an import that the storage has no room for stays in the export, and later records are stored", () => {
  const { records, store, take } = visit(newStore(1000));
  expect(() => take("Bo 1 1 1 1\n".repeat(100))).toThrow("Export them");
  records.add([RECORD]);
  expect([visit(store).records.all, records.all.length, records.text.includes("Bo")]).toEqual([
    [RECORD],
    101,
    true,
  ]);
});
