import { chromium, type BrowserContextOptions } from "playwright-core";
import { build, preview } from "vite";

const configFile = "examples/arcade/vite.config.ts";

/** The production build, served from loopback under a base path, and a browser. `CHROMIUM` is the path of another one. */
export async function openArcade(outDir: string) {
  await build({ configFile, logLevel: "error", build: { outDir, emptyOutDir: true } });
  const server = await preview({ configFile, base: "/some/path/", build: { outDir }, preview: { port: 0 } });
  const base = server.resolvedUrls!.local[0];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  return {
    async visit(path: string, options: BrowserContextOptions = {}) {
      const page = await browser.newPage(options);
      const faults: string[] = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "request",
        (request) =>
          request
            .url()
            .replace(/^blob:/, "")
            .startsWith(new URL(base).origin) || faults.push(request.url()),
      );
      await page.goto(base + path);
      return { page, faults };
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
