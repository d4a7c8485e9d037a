import stringWidth from "string-width";
import { requireArray, requireInteger, requireTexts } from "../internal/arguments";
import { printable } from "../internal/text";

const MAX_GAP = 10_000;

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Blocks of lines next to each other, aligned at the top. The gap between them is 2 columns by default. */
export function sideBySide(blocks: readonly string[], gap = 2): string {
  requireInteger("gap", gap, 0, MAX_GAP);
  const columns = requireTexts("blocks", blocks).map((block) => block.split("\n"));
  const widths = columns.map((lines) => Math.max(...lines.map(widthOf)));
  const height = Math.max(0, ...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, y) =>
    columns
      .map((lines, i) => padEnd(lines[y] ?? "", widths[i]))
      .join(" ".repeat(gap))
      .trimEnd(),
  ).join("\n");
}

/** Aligned columns, in any script. A column that holds a number is aligned right. Control characters are replaced. */
export function toTable(rows: readonly (readonly (string | number | bigint)[])[]): string {
  const widths: number[] = [];
  const numeric: boolean[] = [];
  const cells = requireArray("rows", rows).map((row) =>
    requireArray("a row", row).map((value, column) => {
      const text = printable(String(value));
      const width = widthOf(text);
      widths[column] = Math.max(widths[column] ?? 0, width);
      numeric[column] ||= typeof value !== "string";
      return { text, width };
    }),
  );
  const align = ({ text, width }: { text: string; width: number }, column: number): string => {
    const padding = " ".repeat(widths[column] - width);
    return numeric[column] ? padding + text : text + padding;
  };
  return cells.map((row) => row.map(align).join("  ").trimEnd()).join("\n");
}
