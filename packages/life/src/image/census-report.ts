// A census as one page of HTML, which needs no other file and no script.
import type { Grid } from "@games/grid";
import { escapeXml } from "@games/grid/internal/text";
import { toSvg } from "@games/grid/svg";
import { nameUnder } from "../analysis/names";
import { Life } from "../api/life";
import { editionOf } from "../census/editions";
import { isTransposed } from "../census/hash-soup";
import { endOf, mergeCensuses } from "../census/merge";
import { countOfAll, formatCount, formatFrequency, type Census, type CensusSearch } from "../census/result";
import { kindOfSoup, soupsOf } from "../census/soup";
import type { Bounds } from "../space/bounds";

type Entry = Census["objects"][number];

/** An apgcode that spells its cells. */
const SPELLED = /^x[spq]\d+_[0-9a-z]+$/;
/** A picture is at most this many pixels wide and high, and a cell at most this many. */
const PICTURE_PIXELS = 96;
const CELL_PIXELS = 12;
/** A soup with more cells is given by its seed alone. */
const MAX_SHOWN_SOUP_CELLS = 4096;
/** What has no shape of its own is shown by its soup at this age, within this area. */
const GROWN_GENERATIONS = 2048;
const GROWN_AREA = { x: -192, y: -192, width: 384, height: 384, scale: 4 };
const PALETTE = ["#ffffff", "#1c2733"];

const STYLE = `
body { font: 16px/1.4 system-ui, sans-serif; color: #1c2733; background: #fff; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% }
th, td { padding: .5rem .75rem; border-bottom: 1px solid #d5dbe1; text-align: left }
thead th { position: sticky; top: 0; background: #eef2f5 }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.picture { text-align: center }
code, pre { font-size: .85rem; overflow-wrap: anywhere; white-space: pre-wrap }
pre { user-select: all }
summary { cursor: pointer }
svg { vertical-align: middle; shape-rendering: crispEdges }
`;

/** The page lists each object with its picture, name, count, frequency and a soup that makes it, the rarest first. */
export function toCensusReport(given: Census): string {
  const census = mergeCensuses([given]);
  const all = countOfAll(census);
  const title = census.search ? `A census of ${escapeXml(census.search.rule)}` : "A census";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
${summaryOf(census)}
<table>
<thead><tr><th class="picture">Picture<th>Object<th class="number">Count<th class="number">Frequency<th>First soup</thead>
${census.objects
  .toReversed()
  .map((entry) => rowOf(entry, all, census.search))
  .join("\n")}
</table>
</html>
`;
}

function summaryOf(census: Census): string {
  const { soups, objects, unsettled, search, ranges = [] } = census;
  const seeds = ranges.map((range) => `${formatCount(range.seed)} to ${formatCount(endOf(range) - 1)}`);
  const counts = `${formatCount(soups)} soups left ${formatCount(countOfAll(census))} objects`;
  const sentences = [
    `${counts} of ${formatCount(objects.length)} kinds. The rarest come first.`,
    search ? describeSoups(search) : "",
    seeds.length ? `Their seeds are ${seeds.join("; ")}.` : "",
    unsettled.length ? `Those of these seeds did not settle: ${unsettled.join(", ")}.` : "",
  ];
  return `<p>${escapeXml(sentences.filter(Boolean).join(" "))}</p>`;
}

function describeSoups(search: CensusSearch): string {
  if (search.root === undefined)
    return `The soups have ${search.width}×${search.height} cells, and a density of ${search.density}.`;
  const isCatagolues = editionOf(search) > 1 || !isTransposed(search.root, search.symmetry);
  const origin = isCatagolues ? "Catagolue's" : "those of release 0.2.0, and not Catagolue's";
  return `The soups are ${origin}, of the symmetry ${search.symmetry} and the root “${search.root}”.`;
}

function rowOf({ apgcode, count, seed }: Entry, all: number, search: CensusSearch | undefined): string {
  const name = search && nameUnder(search.rule, apgcode);
  const first = search && soupIfSmall(search, seed);
  const cells = [
    `<td class="picture">${pictureOfObject(apgcode, first)}`,
    `<td>${name ? `<b>${escapeXml(name)}</b><br>` : ""}<code>${escapeXml(apgcode)}</code>`,
    `<td class="number">${formatCount(count)}`,
    `<td class="number">${formatFrequency(count, all)}`,
    `<td>${detailsOfSoup(search?.root === undefined ? `seed ${seed}` : search.root + seed, first)}`,
  ];
  return `<tr>${cells.join("")}`;
}

function soupIfSmall(search: CensusSearch, seed: number): Life | undefined {
  if (search.root === undefined && search.width * search.height > MAX_SHOWN_SOUP_CELLS) return undefined;
  return Life.from(soupsOf(kindOfSoup(search), editionOf(search))(seed), { rule: search.rule });
}

function detailsOfSoup(label: string, first: Life | undefined): string {
  const text = `<code>${escapeXml(label)}</code>`;
  if (!first) return text;
  const rle = first.toRle().split("\n").map(escapeXml).join("\n");
  return `<details><summary>${text}</summary>${pictureOf(first, "The soup")}<pre>${rle}</pre></details>`;
}

function pictureOfObject(apgcode: string, first: Life | undefined): string {
  if (SPELLED.test(apgcode)) return pictureOf(Life.from(apgcode), apgcode);
  if (!first) return "";
  const grown = first.clone();
  grown.step(GROWN_GENERATIONS);
  return svgOf(grown.view(GROWN_AREA), `Its soup after ${formatCount(GROWN_GENERATIONS)} generations`);
}

function pictureOf(life: Life, title: string): string {
  const box: Bounds | null = life.bounds;
  if (!box) return "";
  const side = Number(box.width > box.height ? box.width : box.height);
  const scale = 2 ** Math.max(Math.ceil(Math.log2(side / PICTURE_PIXELS)), 0);
  return svgOf(life.view({ ...box, scale }), title);
}

function svgOf(grid: Grid, title: string): string {
  const cellSize = Math.min(Math.floor(PICTURE_PIXELS / Math.max(grid.width, grid.height)), CELL_PIXELS);
  return toSvg(grid, { cellSize, gap: cellSize > CELL_PIXELS / 2 ? 1 : 0, palette: PALETTE, title });
}
