import { GameError } from "@games/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalog, Life, soup } from "../src";
import { patternOf } from "../src/api/life";
import { soups } from "./arbitraries";
import { cellsOf, stepPlainly } from "./reference";

const ENGINES = ["tiles", "hashlife", "auto"] as const;

test("every engine agrees with the plain reference, under any rule and topology", () => {
  fc.assert(
    fc.property(
      soups(20),
      fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 1, maxLength: 3 }),
      ({ rule, grid }, steps) => {
        const lives = ENGINES.map((engine) => Life.from(grid, { rule, engine }));
        let expected = cellsOf(lives[0]);
        for (const step of steps) {
          expected = stepPlainly(expected, rule, Number(lives[0].generation), step);
          for (const life of lives) {
            life.step(step);
            expect(life.population, rule).toBe(BigInt(expected.size));
            expect(cellsOf(life), rule).toEqual(expected);
          }
        }
      },
    ),
    { numRuns: 150 },
  );
});

test("the engines agree over long runs of mixed steps", () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.integer({ min: 1, max: 900 }), { maxLength: 8 }), (seed, steps) => {
      const lives = ENGINES.map((engine) => Life.from(soup({ width: 70, seed }), { engine }));
      for (const step of [...steps, 1, 2, 1, 8, 3, 8]) for (const life of lives) life.step(step);
      for (const life of lives)
        expect([life.bounds, life.toRle()]).toEqual([lives[1].bounds, lives[1].toRle()]);
    }),
    { numRuns: 20 },
  );
});

describe.each(ENGINES)("on %s", (engine) => {
  test("the R-pentomino has 116 cells at generation 1,103 and the acorn 633 at 5,206", () => {
    const pentomino = Life.from(catalog["r-pentomino"], { engine });
    const acorn = Life.from(catalog.acorn, { engine });
    pentomino.step(1103);
    acorn.step(5206n);
    expect([pentomino.population, acorn.population, acorn.generation]).toEqual([116n, 633n, 5206n]);
  });

  test("a pattern that outgrows its memory stops whole, at a generation that it reports", () => {
    const life = Life.from(soup(), { rule: "B2/S", engine, maxMemoryMb: 0.25 });
    expect(() => life.step(100_000)).toThrow(
      /stopped at generation \d+: the pattern does not fit in maxMemoryMb/,
    );
    const twin = Life.from(soup(), { rule: "B2/S" });
    twin.step(life.generation);
    expect(life.generation).toBeGreaterThan(50n);
    expect([life.population, life.toRle()]).toEqual([twin.population, twin.toRle()]);
  });

  test("a blinker and a glider on a torus take any step at once", () => {
    for (const [pattern, rule] of [
      [catalog.blinker, "B3/S23"],
      [catalog.glider, "B3/S23:T10,10"],
    ]) {
      const life = Life.from(pattern, { engine, rule });
      const twin = Life.from(pattern, { rule });
      life.step(10n ** 30n + 3n);
      twin.step(3);
      expect(cellsOf(life)).toEqual(cellsOf(twin));
    }
  });
});

test("coordinates and populations beyond 2^53 are exact", () => {
  const glider = Life.from(catalog.glider);
  glider.step(2n ** 200n);
  expect(glider.bounds).toEqual({ x: 2n ** 198n, y: 2n ** 198n, width: 3n, height: 3n });
  expect(glider.view(glider.bounds!).toRows()).toEqual([".#.", "..#", "###"]);
  const gun = Life.from(catalog["gosper-gun"]);
  gun.step(30n * 10n ** 20n);
  expect(gun.population).toBe(36n + 5n * 10n ** 20n);
});

test("HashLife stays right while it collects garbage", () => {
  const [tight, roomy] = [0.5, 1024].map((maxMemoryMb) =>
    Life.from(soup({ width: 128 }), { engine: "hashlife", maxMemoryMb }),
  );
  for (const life of [tight, roomy]) life.step(20_001);
  expect(tight.toRle()).toBe(roomy.toRle());
});

test("HashLife steps a square anew after its remembered result has been collected", async () => {
  const life = Life.from(catalog.block, { engine: "hashlife" });
  const putBlockAt = (at: number) => {
    life.clear();
    for (const cell of [0, 1, 2, 3]) life.set(at + (cell % 2), at + (cell >> 1));
  };
  putBlockAt(0);
  life.step();
  // Moved by half a leaf, the tree holds the square that was just stepped, but not its result.
  putBlockAt(8);
  patternOf(life).universe.collect({ withResults: false });
  putBlockAt(0);
  await life.stepAsync(1, { signal: AbortSignal.timeout(3000) });
  expect(life.bounds).toEqual({ x: 0n, y: 0n, width: 2n, height: 2n });
});

test("HashLife takes long steps to an odd generation of a rule whose tables take turns", async () => {
  const [far, near] = [0, 1].map(() => Life.from("3o!", { rule: "B03/S0", engine: "hashlife" }));
  await far.stepAsync(12n ** 12n + 1n, { signal: AbortSignal.timeout(3000) });
  near.step(12 ** 2 + 1);
  expect(far.population).toBeGreaterThan(0n);
  expect(cellsOf(far)).toEqual(cellsOf(near));
});

test("a tile that an even generation leaves as it is may still change in an odd one", () => {
  const life = Life.from(catalog.block, { rule: "B01234/S", engine: "tiles" });
  const populations = [1, 2].map(() => (life.step(1), life.population));
  expect(populations).toEqual([4n, 0n]);
});

test("auto runs a soup on tiles, and moves to HashLife once it has settled", () => {
  const life = Life.from(soup({ width: 256 }));
  life.step(500);
  expect(life.activeEngine).toBe("tiles");
  life.step(2 ** 40);
  expect(life.activeEngine).toBe("hashlife");
});

test("auto leaves HashLife when the pattern turns chaotic", () => {
  const life = Life.from(catalog.block, { rule: "B37/S23" });
  life.step(2 ** 20);
  expect(life.activeEngine).toBe("hashlife");
  life.paste(soup({ width: 400 }), 10, 10);
  for (let i = 0; i < 30; i++) life.step(100);
  expect(life.activeEngine).toBe("tiles");
});

test("auto learns across calls that a gun is for HashLife, and keeps to that through an edit", () => {
  const life = Life.from(catalog["gosper-gun"]);
  for (let i = 0; i < 20; i++) life.step(512);
  expect(life.activeEngine).toBe("hashlife");
  life.set(-100, 0);
  life.step(512);
  expect(life.activeEngine).toBe("hashlife");
});

test("auto finds out that a large pattern with one chaotic spot is for tiles", () => {
  const life = Life.from(`${`${"2o6b".repeat(150)}$`.repeat(2)}6$`.repeat(150), { rule: "B37/S23" });
  life.paste(soup({ width: 128 }), -1000, -1000);
  life.step(64);
  expect(life.activeEngine).toBe("hashlife");
  for (let i = 0; i < 100; i++) life.step(64);
  expect(life.activeEngine).toBe("tiles");
});

test("ten thousand patterns can be alive at once, and take turns", () => {
  const lives = Array.from({ length: 10_000 }, () => Life.from(catalog.glider));
  for (const life of [...lives, ...lives]) life.step(4);
  expect(lives.every((life) => life.bounds?.x === 2n)).toBe(true);
});

test("an aborted step leaves the pattern whole at the generation that it reached", async () => {
  const [life, twin] = [0, 1].map(() => Life.from(soup({ width: 512 })));
  const controller = new AbortController();
  const onProgress = ({ generation }: { generation: bigint }) => {
    expect(() => life.set(0, 0)).toThrow("being stepped");
    if (generation > 0n) controller.abort();
  };
  await expect(life.stepAsync(10 ** 9, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    code: "aborted",
  });
  twin.step(life.generation);
  expect(life.toRle()).toBe(twin.toRle());
  life.step(1);
});

test.each([-1, 1.5, NaN, 2 ** 60, "3" as never])("a step of %s is refused", (count) => {
  expect(() => Life.from(catalog.glider).step(count)).toThrow(GameError);
});

test("Larger than Life names its own engine, whichever was asked for", () => {
  const life = Life.from("3o!", { rule: "R2,C0,M1,S2..5,B3..4,NM", engine: "hashlife" });
  life.step();
  expect(life.activeEngine).toBe("range");
});
