// The manual's Markdown, as the pages of the site. A page keeps its path in the repository, so its links hold.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { PACKAGES } from "../scripts/entries";
import { PAGES } from "../scripts/test/manual";

/** A link to a file of the repository that is neither a page nor a picture. */
const SOURCE_LINK = /\]\(((?:\.\.\/|LICENSE)[^)#]*(?<!\.md|\.png))\)/g;
const HTML_EXAMPLE = /^```html (\S+)\n[^]*?^```$/gm;

/** `live` names the examples that run below their code. */
export function writePages(folder: string, live: readonly string[]): void {
  function write(path: string, text: string): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }

  /** A file that the manual links to gets a page of its own. Returns the link to that. */
  function showSource(page: string, link: string): string {
    const path = join(dirname(page), link);
    const language = extname(path).slice(1) || "text";
    const code = `\`\`\`\`${language}\n${readFileSync(path, "utf8")}\`\`\`\``;
    write(`${path}.md`, `---\nsearch: false\n---\n\n# ${path}\n\n${code}\n`);
    return `](${link}.md)`;
  }

  for (const page of [...PAGES, ...PACKAGES.map((name) => `packages/${name}/CHANGELOG.md`)]) {
    const text = readFileSync(page, "utf8")
      .replace(SOURCE_LINK, (_, link: string) => showSource(page, link))
      .replace(HTML_EXAMPLE, (block, name: string) =>
        live.includes(name) ? `${block}\n\n<Live page="${name}" />` : block,
      );
    write(page === "README.md" ? "index.md" : page, text);
  }
}
