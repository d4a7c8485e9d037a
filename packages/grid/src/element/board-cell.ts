// What one cell of a board holds: its piece, and its marks.
import { html, svg, type TemplateResult } from "lit";
import { pieceFor } from "./names";
import { styled } from "./styled";
import type { BoardLook, Mark } from "./types";

const SEAT_COLORS = ["var(--first)", "var(--second)"];

const SHAPES: Readonly<Record<string, TemplateResult>> = {
  "●": svg`<circle r="9.4" fill="currentColor" stroke="#8888" stroke-width="0.4" />`,
  "◉": svg`<circle r="7" stroke-width="5" />`,
  "○": svg`<circle r="6.4" stroke-width="2.2" />`,
  "✕": svg`<path d="M-6-6 6 6M6-6-6 6" stroke-width="2.4" stroke-linecap="round" />`,
};

const WORDS: Readonly<Record<string, string>> = {
  legal: "can be picked",
  chosen: "picked",
  last: "the last move",
  hint: "the hint",
  line: "in the winning line",
  forbidden: "forbidden",
};

export function wordsOf(marks: readonly Mark[]): string[] {
  return marks.flatMap(({ kind = "", label, words = WORDS[kind] ?? label }) => words ?? []);
}

export function faceOf(
  pieces: BoardLook["pieces"],
  value: number,
  marks: readonly Mark[],
  parts: string,
): TemplateResult {
  const last = <Key extends keyof Mark>(key: Key): Mark[Key] | undefined =>
    marks.findLast((mark) => mark[key] !== undefined)?.[key];
  const preview = value ? undefined : last("preview");
  const label = last("label");
  return html`<div part="cell ${parts}" ${styled({ "--tint": last("color") })} aria-hidden="true">
    ${drawPiece(pieces, preview ?? value, preview ? "preview" : "")}
    ${label ? html`<span part="label">${label}</span>` : ""}
  </div>`;
}

function drawPiece(pieces: BoardLook["pieces"], value: number, look: string): TemplateResult | "" {
  const { symbol = "", image, color, seat } = pieceFor(pieces, value);
  const part = `piece piece-${value}`;
  const style = styled({ color: color ?? (seat === undefined ? undefined : SEAT_COLORS[seat]) });
  if (image) return html`<img part=${part} class=${look} src=${image} alt="" />`;
  if (!Object.hasOwn(SHAPES, symbol))
    return symbol ? html`<span part=${part} class=${look} ${style}>${symbol}</span>` : "";
  return html`<svg
    part=${part}
    class=${look}
    ${style}
    viewBox="-10 -10 20 20"
    fill="none"
    stroke="currentColor"
  >
    ${SHAPES[symbol]}
  </svg>`;
}
