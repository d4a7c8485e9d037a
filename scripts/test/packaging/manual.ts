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
