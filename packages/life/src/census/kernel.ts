// The host's side of the census kernel. It hands over the soups, and names each shape when the kernel first sees it.
import type { Grid } from "@games/grid";
import { lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import { compileWasm, PAGE_BYTES } from "@games/grid/internal/wasm";
import {
  COUNT,
  END,
  FIRST_SOUP,
  KNOWN_SHAPE_BYTES,
  MAX_CLUSTERS,
  MAX_SHAPES,
  MAX_SOUP_SIDE,
  SHAPES,
  SQUARE_SIDE,
  WORD,
  WORK,
} from "../../kernel/census/layout";
import { compileRule } from "../compiler/compile";
import { link } from "../compiler/rule-module";
import { phaseCount, type LifeLikeRule } from "../rules/model/rule";
import { placeOf } from "../space/places";
import { codesOfCluster, linksCorners } from "./cluster";
import { KERNEL } from "./kernel.generated";
import { endOf } from "./merge";
import { allowanceFor } from "./population-watch";
import type { SeedRange, Tally } from "./result";

interface Exports {
  countSoup(
    soup: number,
    width: number,
    height: number,
    maxGenerations: number,
    maxWork: number,
    linksCorners: boolean,
  ): number;
  forgetShapes(): void;
}

/** So few soups cannot overflow a count of 32 bits. */
const MAX_SOUPS_PER_COUNT = 2 ** 32 / MAX_CLUSTERS - 1;
/** The kernel counts generations in 32 bits. */
const MAX_GENERATIONS = 2 ** 30;

/** In a soup that explodes, about a third of the cells are alive. The kernel leaves such a soup to its host. */
const CELLS_PER_LIVE_CELL = 3;

const kernelModule = /* @__PURE__ */ compileWasm(KERNEL);
let memory: WebAssembly.Memory | undefined;
let latest: CensusKernel | undefined;

/** A thread has one at a time. It is kept from call to call, with the shapes that it knows. */
export function kernelFor(rule: LifeLikeRule, maxPeriod: number): CensusKernel {
  memory ??= new WebAssembly.Memory({ initial: Math.ceil(END / PAGE_BYTES) });
  if (latest?.rule.name !== rule.name || latest.maxPeriod !== maxPeriod)
    latest = new CensusKernel(rule, maxPeriod, memory);
  return latest;
}

class CensusKernel {
  readonly #exports: Exports;
  readonly #bytes: Uint8Array;
  readonly #words: Uint32Array;
  readonly #linksCorners: boolean;
  /** The objects of each known shape, in the order of the kernel's list. */
  #codes: (readonly string[])[] = [];

  constructor(
    readonly rule: LifeLikeRule,
    readonly maxPeriod: number,
    memory: WebAssembly.Memory,
  ) {
    const host = { learnShape: (address: number): boolean => this.#learnShape(address) };
    const imports = { env: { memory }, rule: link(compileRule(rule), "square", memory), host };
    this.#exports = new WebAssembly.Instance(kernelModule(), imports).exports as unknown as Exports;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#words = new Uint32Array(memory.buffer);
    this.#linksCorners = linksCorners(rule);
    this.#exports.forgetShapes();
  }

  /** Adds the objects of these soups to the tally, and returns the seeds of those that it could not count. */
  count(range: SeedRange, soupOf: (seed: number) => Grid, maxGenerations: number, tally: Tally): number[] {
    const hardSeeds: number[] = [];
    let firstSeed = range.seed;
    for (let seed = range.seed; seed < endOf(range); seed++) {
      const isFull = this.#codes.length + MAX_CLUSTERS > MAX_SHAPES;
      if (isFull || seed - firstSeed === MAX_SOUPS_PER_COUNT) {
        this.#moveCounts(firstSeed, tally);
        this.#exports.forgetShapes();
        this.#codes = [];
        firstSeed = seed;
      }
      if (!this.#countSoup(seed - firstSeed, soupOf(seed), maxGenerations)) hardSeeds.push(seed);
    }
    this.#moveCounts(firstSeed, tally);
    return hardSeeds;
  }

  #countSoup(number: number, { cells, width, height }: Grid, maxGenerations: number): boolean {
    if (Math.max(width, height) > MAX_SOUP_SIDE || phaseCount(this.rule) > 1) return false;
    this.#bytes.set(cells, WORK);
    const generations = Math.min(maxGenerations, MAX_GENERATIONS);
    const maxWork = CELLS_PER_LIVE_CELL * allowanceFor(maxGenerations);
    return this.#exports.countSoup(number, width, height, generations, maxWork, this.#linksCorners) === 1;
  }

  #learnShape(address: number): boolean {
    const places: number[] = [];
    for (let y = 0; y < SQUARE_SIDE; y++) {
      for (let bits = this.#words[address / WORD + y]; bits; bits = withoutLowestBit(bits))
        places.push(placeOf(lowestBit(bits), y));
    }
    const codes = codesOfCluster(this.rule, places, this.maxPeriod);
    this.#codes.push(codes ?? []);
    return codes !== null;
  }

  #moveCounts(firstSeed: number, tally: Tally): void {
    this.#codes.forEach((codes, index) => {
      const shape = SHAPES + index * KNOWN_SHAPE_BYTES;
      const count = this.#words[(shape + COUNT) / WORD];
      if (!count) return;
      const seed = firstSeed + this.#words[(shape + FIRST_SOUP) / WORD];
      for (const apgcode of codes) tally.add({ apgcode, count, seed });
      this.#words[(shape + COUNT) / WORD] = 0;
    });
  }
}
