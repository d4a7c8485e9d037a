import { readFileSync } from "node:fs";
import { defineConfig, type DefaultTheme } from "vitepress";
import { anchorOf } from "../../scripts/test/manual";

const base = process.env.SITE_BASE ?? "/";

/** The README ends with the manual's contents: a heading for each group, and under it a list of links. */
function sidebar(): DefaultTheme.SidebarItem[] {
  const [, contents] = readFileSync("README.md", "utf8").split("\n## Manual\n");
  return Array.from(contents.matchAll(/^### (.*)\n([^#]*)/gm), ([, group, list]) => ({
    text: group,
    items: Array.from(list.matchAll(/\[(.*?)\]\((.*?)\.md\)/g), ([, text, path]) => ({
      text,
      link: `/${path}`,
    })),
  }));
}

export default defineConfig({
  title: "@games",
  description: "Grid-game libraries for TypeScript",
  base,
  srcDir: ".cache/pages",
  outDir: "dist",
  cacheDir: ".cache/vitepress",
  head: [["link", { rel: "icon", href: `${base}icon.svg` }]],
  // The same links must work on GitHub.
  markdown: { anchor: { slugify: anchorOf } },
  themeConfig: {
    search: { provider: "local" },
    nav: [
      { text: "Tutorial", link: "/docs/tutorial" },
      // With a target, the router leaves these to the browser.
      { text: "Reference", link: "/reference/index.html", target: "_self" },
      { text: "Arcade", link: "/arcade/index.html", target: "_self" },
    ],
    sidebar: sidebar(),
  },
});
