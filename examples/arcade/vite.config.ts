import { defaultClientConditions, defineConfig, type Plugin } from "vite";

const TITLES = ["Tic-tac-toe", "Hex", "Reversi", "Life", "Brick", "2048"];
const pageOf = (title: string): string => `${title.toLowerCase().replaceAll("-", "")}.html`;

/** Gives each page the same header, and a place for errors. */
const frame: Plugin = {
  name: "frame",
  transformIndexHtml: {
    order: "pre",
    handler(html, { path }) {
      const links = TITLES.map((title) => {
        const current = path.endsWith(`/${pageOf(title)}`) ? ' aria-current="page"' : "";
        return `<a href="${pageOf(title)}"${current}>${title}</a>`;
      });
      const brand = '<img src="/icon.svg" alt="" width="24" height="24"><span>Arcade</span>';
      const header = `<header><a class="brand" href="index.html" aria-label="Arcade">${brand}</a><nav aria-label="Games">${links.join("")}</nav></header>`;
      const notice =
        '<div class="notice"><p id="error" role="alert"></p><button id="dismiss" hidden>OK</button></div>';
      return html
        .replace("</title>", '</title><link rel="icon" href="/icon.svg">')
        .replace("<body>", `<body>${header}`)
        .replace("</main>", `${notice}</main>`);
    },
  },
};

// The server reads the packages' source, so it needs no build. The static site is made from what they publish.
export default defineConfig(({ command }) => ({
  root: import.meta.dirname,
  base: "./",
  plugins: [frame],
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  resolve: { conditions: [...(command === "serve" ? ["@games/source"] : []), ...defaultClientConditions] },
  worker: { format: "es" },
  optimizeDeps: { entries: ["*.html", "**/*.worker.ts", "../../packages/*/src/element/*.worker.ts"] },
  build: {
    rollupOptions: { input: ["Index", ...TITLES].map((title) => `${import.meta.dirname}/${pageOf(title)}`) },
  },
}));
