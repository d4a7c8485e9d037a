import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSource, startSource, testFolder } from "../../../scripts/test/run-source";
import { loadGame } from "../src";

const BIN = "packages/tictactoe/src/bin.ts";
const folder = testFolder();

test("of two games that go on in one file, the later is refused with its moves", async () => {
  const path = join(folder, "both.json");
  const play = ["play", "-o", "human", "--save", path];
  runSource(BIN, play, "b2\n");
  const games = [0, 1].map(() => startSource(BIN, [...play, path]));
  await Promise.all(games.map(({ child }) => once(child.stdout, "data")));
  games[0].child.stdin.end("a1\n");
  expect((await games[0].ended).status).toBe(0);
  games[1].child.stdin.end("c3\n");
  expect(await games[1].ended).toEqual({
    status: 1,
    stderr: expect.stringMatching(/another program.*b2.*c3/) as string,
  });
  expect(loadGame(readFileSync(path)).moves).toEqual(loadGame("b2 a1").moves);
  expect(existsSync(`${path}.lock`)).toBe(false);
});

test("a psq that goes on keeps its header, times and names", () => {
  const path = join(folder, "named.psq");
  writeFileSync(path, "Piskvorky 15x15, 11:11, 0\r\n8,8,1200\r\nAda\r\nGrace\r\n-1\r\n");
  runSource(BIN, ["play", path, "-o", "human", "--save", path], "a15\n");
  expect(readFileSync(path, "utf8")).toMatch(
    /^Piskvorky 15x15, 11:11, 0\r\n8,8,1200\r\n1,\d+,0\r\nAda\r\nGrace\r\n-1\r\n$/,
  );
});
