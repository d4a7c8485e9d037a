// The handheld's screen: the grid, and a panel of numbers and small pictures beside it.
import { Grid } from "@games/grid";
import { GridCanvas, type CanvasOptions, type CellPainter } from "@games/grid/canvas";
import { byId, make, setChildren } from "../shared/dom";
import type { Picture } from "./picture";

/** A frame with a square in it, as on the Brick Game. */
const paintBrick: CellPainter = (context, { x, y, width, height }) => {
  const line = Math.max(1, Math.round(width / 9));
  context.fillRect(x, y, width, height);
  context.clearRect(x + line, y + line, width - 2 * line, height - 2 * line);
  context.fillRect(x + 2 * line, y + 2 * line, width - 4 * line, height - 4 * line);
};

const GAP = 0.08;

const screen = new GridCanvas(byId<HTMLCanvasElement>("screen"));
let slots: { value: HTMLElement; canvas?: GridCanvas }[] = [];

function paletteOf({ colors, ghost = 0 }: Picture): string[] {
  // A value past a palette's end has its last color.
  const palette = ["", ...(colors ?? new Array<string>(ghost + 1).fill("var(--lcd-on)"))];
  palette[ghost] = "var(--lcd-ghost)";
  palette[0] = "var(--lcd-off)";
  return palette;
}

export function drawLcd(picture: Picture): void {
  const { grid, panel, colors } = picture;
  const { style, classList } = byId<HTMLElement>("handheld");
  style.setProperty("--columns", String(grid.width));
  style.setProperty("--rows", String(grid.height));
  classList.toggle("color", colors !== undefined);
  classList.toggle("two-wells", grid.width > grid.height);
  const look: CanvasOptions = { palette: paletteOf(picture), gap: GAP };
  screen.draw(
    new Grid(grid.width, grid.height, grid.cells),
    colors ? look : { ...look, paintCell: paintBrick },
  );

  const layout = panel.map(([label, value]) => ({
    label,
    rows: typeof value === "object" ? value.height : null,
  }));
  setChildren("pictures", layout, buildSlots);
  panel.forEach(([, shown], index) => {
    const { value, canvas } = slots[index];
    if (typeof shown === "object") canvas?.draw(new Grid(shown.width, shown.height, shown.cells), look);
    else if (value.textContent !== String(shown)) value.textContent = String(shown);
  });
}

/** Fills the panel with the numbers, and returns the pictures. */
function buildSlots(layout: { label: string; rows: number | null }[]): Node[] {
  for (const { canvas } of slots) canvas?.close();
  slots = layout.map(({ rows }) => {
    if (rows === null) return { value: make("b") };
    const value = make("canvas");
    value.style.setProperty("--rows", String(rows));
    return { value, canvas: new GridCanvas(value) };
  });
  const entries = slots.map(({ value }, index) =>
    make("div", {}, make("span", {}, layout[index].label), value),
  );
  byId("panel").replaceChildren(...entries.filter((_, index) => !slots[index].canvas));
  return entries.filter((_, index) => slots[index].canvas);
}
