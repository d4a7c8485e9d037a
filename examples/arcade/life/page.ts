import { catalog } from "@games/life";
import "@games/life/element";
import { byId, byTag, setOptions, setText, setValue } from "../shared/dom";
import { isForField, leaveToElement, on, onDrop, passKey } from "../shared/page";
import { offerCensus } from "./census";

const PLOT = { steps: 200, width: 200, height: 48 };

const viewer = byTag("life-viewer");
const patterns = Object.values(catalog).map((rle) => ({ rle, title: /#N (.*)/.exec(rle)?.[1] ?? "" }));
let samples: { generation: bigint; population: bigint }[] = [];

function open(source: string | readonly File[]): void {
  leaveToElement(viewer.open(source));
  viewer.scrollIntoView({ block: "nearest" });
}

function drawPlot({ generation, population }: (typeof samples)[number]): void {
  const earlier = samples.filter((sample) => sample.generation < generation);
  samples = [...earlier, { generation, population }].slice(-PLOT.steps);
  const peak = samples.reduce((most, sample) => (sample.population > most ? sample.population : most), 1n);
  const points = samples.map((sample, index) => [
    (index * PLOT.width) / Math.max(samples.length - 1, 1),
    1 + PLOT.height * (1 - Number((1000n * sample.population) / peak) / 1000),
  ]);
  byId("plot").setAttribute("points", points.join(" "));
}

viewer.addEventListener("change", () => {
  if (byId("name").textContent !== viewer.name) samples = [];
  setText("name", viewer.name);
  setText("comments", viewer.comments);
  // Once a pattern has run, choosing it again must open it anew.
  const isAsListed = !viewer.generation && patterns.some(({ title }) => title === viewer.name);
  setValue("catalog", isAsListed ? viewer.name : "");
  drawPlot(viewer);
});

setOptions("catalog", [["", "Choose a pattern"], ...patterns.map(({ title }) => [title, title] as const)]);
on("change", {
  catalog: () => patterns.forEach(({ title, rle }) => title === byId("catalog").value && open(rle)),
});
onDrop((files, text) => (files.length ? open(files) : leaveToElement(viewer.paste(text))));
document.addEventListener("paste", (event) => {
  if (!event.defaultPrevented && !isForField(event))
    leaveToElement(viewer.paste(event.clipboardData?.getData("text") ?? ""));
});
// The viewer's shortcuts, such as Ctrl+Z, work on the whole page.
document.addEventListener("keydown", (event) => passKey(event, viewer));
offerCensus(() => viewer.rule, open);
