import { readdirSync, readFileSync } from "node:fs";
import { PACKAGES } from "../../entries";

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** After its language, a block may name the file that it is, or say `page` if it is for a browser. */
export const BLOCKS = PAGES.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(
    ([, language, tag, code], index) => ({
      name: `${page.replace(/\W/g, "-")}-${index}`,
      language,
      tag,
      code,
    }),
  ),
);

/** Those of the wanted lines that are among the printed ones, in their order. */
export function linesAmong(printed: string[], wanted: string[]) {
  let next = 0;
  return wanted.filter((line) => {
    const index = printed.indexOf(line, next);
    if (index >= 0) next = index + 1;
    return index >= 0;
  });
}

/** As GitHub makes them of a page's headings. */
export function anchorsOf(page: string) {
  return [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}
