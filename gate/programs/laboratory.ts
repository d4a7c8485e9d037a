// Life under rule files, the algebra of patterns, and Catagolue's census.
import { readFileSync } from "node:fs";
import { catalog, census, growth, Life, mergeCensuses, nameOf, soup, type Census } from "@games/life";
import { inScratchFolder, runCommand } from "../run-command";
import { factsOf, linesOf } from "./life";
import type { Programs, StoredFile } from "./program";

const ruleFiles = {
  Fire: "@RULE Fire\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\nvar a={0,1,2}\nvar b=a\nvar c=a\n1,2,a,b,c,2\n",
};

function burning(): Life {
  const life = Life.from(soup({ seed: 1, density: 0.7 }), { rule: "Fire", ruleFiles });
  life.set(8, 8, 2);
  life.step(3);
  return life;
}

function openAndRun(bytes: Buffer): unknown {
  const life = Life.from(bytes);
  const opened = factsOf(life);
  life.step(5);
  return [opened, factsOf(life)];
}

export const laboratoryPrograms: Programs = {
  "a soup under a rule file": () => factsOf(burning()),

  "a soup under the wider families of rules": () =>
    ["WireWorld", "R2,C0,M1,S5..9,B7..8,NM", "JvN29"].map((rule) => {
      const life = Life.from(soup({ seed: 2 }), { rule });
      life.step(20);
      return factsOf(life);
    }),

  "the algebra of patterns": () => {
    const life = Life.from(catalog.pulsar);
    life.shift(3, -2);
    life.combine(catalog["gosper-gun"], "xor");
    life.paste(life.cut({ x: 0, y: 0, width: 9, height: 9 }), 40, 40);
    life.crop({ x: 0, y: 0, width: 45, height: 45 });
    return [factsOf(life), life.find(catalog.block), life.undo(), life.population];
  },

  "names and growth": () => [nameOf("xs4_33"), nameOf("xq4_153"), growth(Life.from(catalog["gosper-gun"]))],

  "a census of Catagolue's soups": () => linesOf(census({ root: "k_gate", symmetry: "C2_4", soups: 10 })),
};

export const laboratoryFiles: Readonly<Record<string, StoredFile>> = {
  "with-rule.mc": { write: () => burning().toMacrocell({ withRule: true }), open: openAndRun },
  "with-rule.rle": {
    write: () => Life.from(burning().toMacrocell({ withRule: true })).toRle(),
    open: openAndRun,
  },
  "glider.mcl": { write: () => Life.from(catalog.glider).toMcell(), open: openAndRun },

  "saved-census.json": {
    write: () =>
      inScratchFolder((folder) => {
        runCommand(`life census --root k_gate --soups 5 --output ${folder}/census.json`);
        return readFileSync(`${folder}/census.json`);
      }),
    open(bytes) {
      const sum = mergeCensuses([
        JSON.parse(String(bytes)) as Census,
        census({ root: "k_gate", seed: 5, soups: 2 }),
      ]);
      return [linesOf(sum), sum.search, sum.ranges];
    },
  },
};
