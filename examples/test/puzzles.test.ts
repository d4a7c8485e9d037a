import { readFileSync } from "node:fs";
import { solvePuzzle } from "@games/ai";
import { findPath, visibleFrom } from "@games/grid";
import { expect, test } from "vitest";
import { Dungeon, MONSTER } from "../dungeon/dungeon";
import { readLevels } from "../sokoban/levels";
import { sokoban } from "../sokoban/sokoban";

const levels = readLevels(readFileSync("examples/sokoban/levels.txt", "utf8"));

test.each(levels)("the Sokoban level %# is solved as quickly as by a blind search", (...rows) => {
  const { line } = solvePuzzle(sokoban(rows).game);
  const blind = solvePuzzle(Object.assign(sokoban(rows).game, { distance: undefined }));
  expect(line).toHaveLength(blind.line!.length);
});

test("a Sokoban box in a corner is lost", () => {
  expect(solvePuzzle(sokoban(["#####", "#$@.#", "#####"]).game)).toEqual({ line: null, nodes: 0 });
});

test("in every cave the stairs can be reached, and just the monsters in the light are shown", () => {
  const endings = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const dungeon = new Dungeon(seed);
    for (const [x, y] of findPath(dungeon.cave, dungeon.hero, dungeon.stairs)!.points.slice(1)) {
      dungeon.walk(x - dungeon.hero[0], y - dungeon.hero[1]);
      const seeing = dungeon.monsters.filter(({ place }) =>
        visibleFrom(dungeon.cave, place, { radius: 7 }).get(...dungeon.hero),
      );
      expect(dungeon.picture.cells.filter((cell) => cell === MONSTER)).toHaveLength(seeing.length);
    }
    endings.add(dungeon.ending);
  }
  expect(endings).toEqual(new Set(["caught", "escaped"]));
});

test("a file of levels may have titles and trailing tabs, and a faulty level is named by its line", () => {
  const rows = ["#####", "#@$.#", "#####"];
  expect(readLevels(`# My levels\r\n${rows.join("\t\r\n")}\r\nTitle: one`)).toEqual([rows]);
  expect(() => readLevels("; x\n#####\n#@$x#\n#####")).toThrow(
    /^line 2: in the level that begins here, line 2, column 4/,
  );
  expect(() => readLevels("#####\n#@$ #\n#####")).toThrow("found 1 @, 1 $ and 0 goals");
});
