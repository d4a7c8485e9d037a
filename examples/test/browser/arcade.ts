import { chromium, type BrowserContextOptions } from "playwright-core";
import { build, preview } from "vite";

const configFile = "examples/arcade/vite.config.ts";

/** The production build, served from loopback under a base path. */
export async function serveArcade(outDir: string) {
  await build({ configFile, logLevel: "error", build: { outDir, emptyOutDir: true } });
  const server = await preview({ configFile, base: "/some/path/", build: { outDir }, preview: { port: 0 } });
  return { base: server.resolvedUrls!.local[0], close: () => server.close() };
}

/** The same, and a browser. `CHROMIUM` is the path of another one. */
export async function openArcade(outDir: string) {
  const server = await serveArcade(outDir);
  const { base } = server;
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  return {
    async visit(path: string, options: BrowserContextOptions = {}) {
      const page = await (await browser.newContext(options)).newPage();
      const faults: string[] = [];
      const files = new Set<string>();
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => {
        const url = request.url();
        if (url.startsWith(base)) files.add(url.slice(base.length).replace(/[?#].*/, ""));
        else if (!url.startsWith(`blob:${new URL(base).origin}`)) faults.push(url);
      });
      await page.goto(base + path);
      return { page, faults, files };
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
