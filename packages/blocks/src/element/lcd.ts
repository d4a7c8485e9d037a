// The screen: the grid, and a panel of numbers and small pictures beside it.
import { styled } from "@games/grid/internal/element";
import { drawCells, resize, resolveColors, type CellPainter } from "@games/grid/internal/painting";
import { html, type TemplateResult } from "lit";
import type { Picture } from "../console/round";

const GAP = 0.08;

/** A frame with a square in it, as on the Brick Game. */
const paintBrick: CellPainter = (context, { x, y, width, height }) => {
  const line = Math.max(1, Math.round(width / 9));
  context.fillRect(x, y, width, height);
  context.clearRect(x + line, y + line, width - 2 * line, height - 2 * line);
  context.fillRect(x + 2 * line, y + 2 * line, width - 4 * line, height - 4 * line);
};

export function drawLcd({ panel, lines }: Picture): TemplateResult {
  const values = panel.flatMap(([label, value]) =>
    typeof value === "object" ? [] : html`<div><span>${label}</span><b>${value}</b></div>`,
  );
  const pictures = panel.flatMap(([label, value]) =>
    typeof value === "object"
      ? html`<div>
          ${label}<canvas ${styled({ "--across": value.width, "--down": value.height })}></canvas>
        </div>`
      : [],
  );
  return html`<div part="lcd">
    <div class="well">
      <canvas part="screen" role="img" aria-label="Screen"></canvas>
      <p part="message" role="status" .textContent=${lines.join(" ")}></p>
    </div>
    <div part="panel">${values}</div>
    <div part="pictures" aria-hidden="true">${pictures}</div>
  </div>`;
}

/** Paints the canvases that `drawLcd` has made. */
export function paintLcd(root: ParentNode, { grid, panel, cartridge }: Picture, isInColor: boolean): void {
  const { colors = [], ghost = 0 } = cartridge;
  // A value past a palette's end has its last color.
  const palette = ["", ...(isInColor ? colors : new Array<string>(ghost + 1).fill("var(--lcd-on)"))];
  palette[ghost] = "var(--lcd-ghost)";
  palette[0] = "var(--lcd-off)";
  const grids = [grid, ...panel.flatMap(([, value]) => (typeof value === "object" ? [value] : []))];
  root.querySelectorAll("canvas").forEach((canvas, index) => {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    resize(
      canvas,
      Math.round(canvas.clientWidth * devicePixelRatio),
      Math.round(canvas.clientHeight * devicePixelRatio),
    );
    context.clearRect(0, 0, canvas.width, canvas.height);
    const margin = Math.round((GAP * canvas.width) / grids[index].width);
    drawCells(
      context,
      grids[index],
      resolveColors(palette, canvas),
      margin,
      isInColor || index ? undefined : paintBrick,
    );
  });
}
