import { defaultClientConditions, defineConfig } from "vite";

const PAGES = ["index", "tictactoe", "life", "brick", "2048"];

// The server reads the packages' source, so it needs no build. The static site is made from what they publish.
export default defineConfig(({ command }) => ({
  root: import.meta.dirname,
  base: "./",
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  resolve: { conditions: [...(command === "serve" ? ["@games/source"] : []), ...defaultClientConditions] },
  worker: { format: "es" },
  optimizeDeps: { entries: ["*.html", "**/*.worker.ts"] },
  build: { rollupOptions: { input: PAGES.map((page) => `${import.meta.dirname}/${page}.html`) } },
}));
