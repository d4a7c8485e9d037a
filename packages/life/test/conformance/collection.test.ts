import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePath, referenceRecords } from "../../../../scripts/test/reference-data";
import { Life, stabilize } from "../../src";
import { PATTERNS } from "../golly";

test.each(referenceRecords<{ file: string; population: Record<string, number> }>("life/collection.jsonl"))(
  "$file has Golly's populations",
  ({ file, population }) => {
    const life = Life.from(readFileSync(`${PATTERNS}/${file}`));
    const start = life.generation;
    for (const [steps, expected] of Object.entries(population)) {
      life.goTo(start + BigInt(steps));
      expect(life.population, `after ${steps}`).toBe(BigInt(expected));
    }
  },
);

test.each(
  ["life/odd-files.jsonl", "life/misread-files.jsonl", "life/range-rules.jsonl"].flatMap(
    referenceRecords<{ name: string; text: string; generations: number; population: number }>,
  ),
)("$name has Golly's population", ({ text, generations, population }) => {
  for (const life of [Life.from(text), Life.from(Buffer.from(text))]) {
    life.step(generations);
    expect(life.population).toBe(BigInt(population));
  }
});

test.each(
  referenceRecords<{ file: string; generations: number; population: number }>(
    "life/golly5/populations.jsonl",
  ),
)("$file has the population of Golly 5", ({ file, generations, population }) => {
  const life = Life.from(readFileSync(referencePath(`life/golly5/${file}`)));
  life.step(generations);
  expect(life.population).toBe(BigInt(population));
});

test("a collection whose population takes too long to repeat is still found settled", () => {
  const life = Life.from(readFileSync(`${PATTERNS}/Life/Oscillators/low-period.rle`));
  expect(stabilize(life)).toBe(0n);
});

test("the RLE of the spacefiller at generation 32,768 opens again", () => {
  const life = Life.from(readFileSync(`${PATTERNS}/Life/Breeders/spacefiller.rle`));
  life.step(32_768);
  const copy = Life.from(life.toRle());
  expect(copy.population).toBe(life.population);
  expect(copy.toMacrocell()).toBe(life.toMacrocell());
});
