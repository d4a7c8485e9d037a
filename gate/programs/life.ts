import { gzipSync } from "node:zlib";
import {
  Camera,
  catalog,
  census,
  identify,
  Life,
  mergeCensuses,
  objects,
  soup,
  stabilize,
  type Census,
} from "@games/life";
import { census as threadedCensus } from "@games/life/node";
import { digest, errorCodeOf, type Programs, type StoredFile } from "./program";

/** One of each family, and of each bounded grid. */
const RULES = [
  "b3s23",
  "23/36",
  "B0123478/S34678",
  "B03/S23",
  "B3/S2-i34q",
  "B2/S34H",
  "B2/S013V",
  "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA",
  "345/2/4",
  "B2/S23/C40",
  "B3/S23:P30,20",
  "B3/S23:T30+5,20",
  "B3/S23:T0,20",
  "B3/S23:K30*,20",
  "B3/S23:C30,20",
  "B3/S23:S30",
];

const NAMED_PATTERNS = [
  ...["block", "beehive", "loaf", "boat", "tub", "eater", "blinker", "toad", "beacon", "pulsar"],
  ...["pentadecathlon", "glider", "lwss", "mwss", "hwss", "gosper-gun", "r-pentomino", "acorn", "diehard"],
] as (keyof typeof catalog)[];

export function factsOf(life: Life): unknown {
  const { name, author, comments, rule, states, generation, population, bounds } = life;
  const cells = digest([...life.cells()]);
  return { name, author, comments, rule, states, generation, population, bounds, cells };
}

function soupAfter(generations: number, rule: string): Life {
  const life = Life.from(soup({ seed: rule }), { rule });
  life.step(generations);
  return life;
}

export function linesOf({ soups, objects, unsettled }: Census): unknown {
  const lines = objects.map(({ apgcode, count, seed }) => `${count} ${apgcode} from ${seed}`);
  return { soups, lines, unsettled };
}

export const lifePrograms: Programs = {
  "seeded soups": () => [soup(), soup({ width: 7, height: 3, density: 0.3, seed: "text" })],

  "a soup under every kind of rule": () => RULES.map((rule) => factsOf(soupAfter(45, rule))),

  "long runs on each engine": () =>
    (["auto", "tiles", "hashlife"] as const).map((engine) => {
      const life = Life.from(catalog.acorn, { engine });
      life.step(engine === "tiles" ? 6000 : 10n ** 20n);
      return factsOf(life);
    }),

  "the catalog, identified": () =>
    NAMED_PATTERNS.map((name) => {
      const life = Life.from(catalog[name]);
      return [life.view({ x: 0, y: 0, width: 36, height: 13 }).toRows().join(""), identify(life)].map(digest);
    }).map(String),

  "the objects that the R-pentomino leaves": () => {
    const life = Life.from(catalog["r-pentomino"]);
    const generation = stabilize(life);
    const found = objects(life)?.map(({ apgcode, kind, x, y }) => `${kind} ${apgcode} at ${x},${y}`);
    return { generation, found: found?.sort() };
  },

  "a census": () => linesOf(census({ soups: 40, seed: 100 })),

  "a census of other soups, merged": () => {
    const options = { soups: 10, rule: "B36/S23", width: 8, density: 0.4, maxGenerations: 500 };
    return linesOf(mergeCensuses([census(options), census({ ...options, seed: 10 })]));
  },

  "a census on threads": async () => linesOf(await threadedCensus({ soups: 60, workers: 2 })),

  "edits, and the way back": () => {
    const life = Life.from(catalog.acorn);
    life.step(10);
    life.paste(catalog.glider, -20, 2n ** 70n);
    life.set(30, 30);
    life.rotate();
    life.flip("vertical");
    life.step(10);
    life.clear({ x: -100, y: -100, width: 100, height: 200 });
    const edited = factsOf(life);
    life.goTo(15);
    return [edited, factsOf(life)];
  },

  "a camera's view": () => {
    const life = soupAfter(500, "B3/S23");
    const camera = new Camera(24, 12);
    camera.fit(life.bounds);
    camera.pan(3, -2);
    camera.zoomBy(1, 5, 5);
    return [camera.area, camera.cellAt(1, 1), life.view(camera.area)];
  },

  "files of the formats that we only read": () =>
    [
      "#Life 1.05\n#D Two blocks\n#R 23/36\n#P -1 -1\n.*\n..*\n***\n#P 9 9\n**\n**\n",
      "#Life 1.06\n0 -1\n1 0\n-1 1\n",
      "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 40x30\n#WRAP 1\n#D Note\n#L .A$2.B$3C\n",
      "x = 3, y = 3, rule = LifeHistory\nBAD$2BC$AEA!",
      ". O .\n. . O\nO O O\n",
      "xq4_6frc",
    ].map((text) => factsOf(Life.from(text, { keepMarks: false }))),

  "the error codes of Life": () =>
    [
      () => Life.from("x = 1, y = 1\n?!"),
      () => Life.from(catalog.block, { rule: "B9/S" }),
      () => Life.from(catalog.block, { maxMemoryMb: 5000 }),
      () => Life.from(catalog.block).step(-1),
      () => Life.from(catalog.block).goTo(-1),
      () => Life.from(catalog.block, { rule: "B3/S23:P4,4" }).set(9, 9),
    ].map(errorCodeOf),
};

function withNotes(life: Life): Life {
  life.name = "Ünï 生命";
  life.author = "A. N.";
  life.comments = ["one", "", "x = 1", "Rule: none"];
  return life;
}

function farGlider(): Life {
  const life = Life.from(catalog.glider);
  life.step(2n ** 100n);
  return life;
}

const LIFE_FILES: Readonly<Record<string, () => string | Uint8Array>> = {
  "notes.rle": () => withNotes(soupAfter(9, "B36/S23")).toRle(),
  "notes.mc": () => withNotes(soupAfter(9, "B36/S23")).toMacrocell(),
  "notes.cells": () => withNotes(soupAfter(9, "B36/S23")).toPlaintext(),
  "states.rle": () => soupAfter(30, "B2/S23/C40").toRle(),
  "states.mc": () => soupAfter(3, "345/2/4").toMacrocell(),
  "inverted.rle": () => soupAfter(3, "B03/S23").toRle(),
  "klein.rle": () => soupAfter(40, "B3/S23:K30*,20").toRle(),
  "torus.mc": () => soupAfter(40, "B3/S23:T31,21").toMacrocell(),
  "torus.cells": () => soupAfter(40, "B3/S23:T31,21").toPlaintext(),
  "far.rle": () => farGlider().toRle(),
  "far.mc": () => farGlider().toMacrocell(),
  "empty.rle": () => Life.from("!").toRle(),
  "empty.mc": () => Life.from("!").toMacrocell(),
  "empty.cells": () => Life.from("!").toPlaintext(),
  "without-dots.cells": () => Life.from("2o$2o!").toPlaintext(),
  "packed.rle.gz": () => gzipSync(Life.from(catalog.pulsar).toRle()),
};

export const lifeFiles: Readonly<Record<string, StoredFile>> = {
  ...Object.fromEntries(
    Object.entries(LIFE_FILES).map(([name, write]): [string, StoredFile] => [
      name,
      { write, open: (bytes) => factsOf(Life.from(bytes)) },
    ]),
  ),
  "census.json": {
    write: () => JSON.stringify(census({ soups: 3 })),
    open: (bytes) => {
      const stored = JSON.parse(String(bytes)) as Census;
      const { search, ranges } = census({ soups: 3 });
      return linesOf(mergeCensuses([{ ...stored, search, ranges }, census({ soups: 2, seed: 3 })]));
    },
  },
};
