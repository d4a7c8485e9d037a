// Builds an element's entry as one file that needs no other, for a script tag. Its workers are text within it, since a browser
// starts a worker only from the page's own origin, and no way to name a worker's file suits every bundler.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { minify } from "terser";
import { build, type Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const NOTICE = `/*! MIT. May hold code of lit (BSD-3-Clause, © Google LLC), comlink (Apache-2.0, © Google Inc.), and these under MIT: \
@exodus/bytes (© Exodus Movement), fflate (© Arjun Barrett), @noble/hashes (© Paul Miller), pure-rand (© Nicolas Dubien) and \
valibot (© Fabian Hiller); and flatqueue (ISC, © Vladimir Agafonkin). */`;
const WORKER = "worker";
const KERNEL = /"(AGFzbQ[\w+/=]*)"/;
const MINIFYING = {
  minify: true,
  conditions: ["@games/source", "browser"],
  legalComments: "none" as const,
  charset: "utf8" as const,
};
/** By its source. Each build of a package needs the same code. */
const workerCodes = new Map<string, Promise<string>>();

/** Takes `import("./name.worker?worker")` as Vite does: it gives a class that starts that worker. */
export function inlineWorkers(alias: Record<string, string> = {}): Plugin {
  return {
    name: "inline-workers",
    setup(bundler) {
      bundler.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.replace("?worker", ".ts")),
        namespace: WORKER,
      }));
      bundler.onLoad({ filter: /./, namespace: WORKER }, async ({ path }) => {
        const make = async (): Promise<string> => {
          const options = { ...MINIFYING, alias, target: "es2022", plugins: [plainKernels] };
          const { outputFiles } = await bundler.esbuild.build({
            ...options,
            entryPoints: [path],
            bundle: true,
            write: false,
          });
          return (await minify(outputFiles[0].text, { ecma: 2020 })).code as string;
        };
        const code = workerCodes.get(path) ?? make();
        workerCodes.set(path, code);
        const contents = `${NOTICE}
          let url;
          export default class extends Worker {
            constructor() {
              url ??= URL.createObjectURL(new Blob([${JSON.stringify(await code)}], { type: "text/javascript" }));
              super(url);
            }
          }`;
        return { contents };
      });
    },
  };
}

/** Base64 hides the repeats of WebAssembly from gzip. As a character a byte, a kernel is a third smaller on the wire. */
const plainKernels: Plugin = {
  name: "plain-kernels",
  setup(bundler) {
    bundler.onLoad({ filter: /\.generated\.ts$/ }, ({ path }) => {
      const asBytes = (_: string, base64: string): string => `btoa(${JSON.stringify(atob(base64))})`;
      return { contents: readFileSync(path, "utf8").replace(KERNEL, asBytes), loader: "ts" };
    });
  },
};

/** A minifier leaves the white space and the comments in lit's templates, since they are strings. */
const compactTemplates: Plugin = {
  name: "compact-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]element[\\/].*\.ts$/, namespace: "file" }, ({ path }) => {
      const compact = (_: string, styles: string): string =>
        `css\`${bundler.esbuild.transformSync(styles, { loader: "css", minify: true }).code.trim()}\``;
      const source = readFileSync(path, "utf8").replace(/\bcss`([^`]*)`/g, compact);
      return { contents: source.replace(/^ +/gm, ""), loader: "ts" };
    });
  },
};

/** What an element loads only on demand stays a file of its own beside the element's. */
function onDemandBeside(entry: Record<string, string>): Plugin {
  return {
    name: "on-demand-beside",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\/on-demand$/ }, ({ resolveDir }) => {
        const name = Object.keys(entry).find(
          (each) => resolve(entry[each]) === resolve(resolveDir, "on-demand.ts"),
        );
        return { path: `./${name}.js`, external: true };
      }),
  };
}

/** The sources of a package's self-contained files, by their names in `dist`. */
export function elementsOf(folder: string, prefix = ""): Record<string, string> {
  const files = {
    [`${prefix}element`]: "element/index.ts",
    [`${prefix}kit`]: "kit.ts",
    // It is loaded by this name, and a site may keep the files of several packages in one folder.
    [`${basename(resolve(folder))}.on-demand`]: "element/on-demand.ts",
  };
  const named = Object.entries(files).map(([name, file]) => [name, join(folder, "src", file)] as const);
  return Object.fromEntries(named.filter(([, path]) => existsSync(path)));
}

/**
 * A tag can have one type, and a program may see the ESM and the CommonJS declarations both. So only the former give the tags theirs.
 * tsup has no hook that follows its declarations, so this waits for the end of the process.
 */
function declareTagsOnce(names: readonly string[]): void {
  process.once("exit", () => {
    for (const path of names.map((name) => `dist/${name}.d.cts`).filter(existsSync))
      writeFileSync(path, readFileSync(path, "utf8").replace(/^declare global \{\n.*?^\}\n/ms, ""));
  });
}

export async function buildElements(
  entry: Record<string, string>,
  alias: Record<string, string> = {},
): Promise<void> {
  const common: Options = {
    config: false,
    target: "es2022",
    platform: "browser",
    splitting: false,
    silent: true,
    noExternal: [/^[^.]/],
    banner: { js: NOTICE },
    inject: [fileURLToPath(new URL("server-stand-ins.js", import.meta.url))],
    esbuildPlugins: [inlineWorkers(alias), plainKernels, compactTemplates, onDemandBeside(entry)],
    esbuildOptions(options) {
      Object.assign(options, { ...MINIFYING, alias });
    },
  };
  const entries = Object.entries(entry).filter(([name]) => name.endsWith("element"));
  declareTagsOnce(entries.map(([name]) => name));
  await Promise.all([
    build({ ...common, entry, format: "esm", minify: "terser", terserOptions: { module: true, ecma: 2020 } }),
    build({ ...common, entry: Object.fromEntries(entries), format: "cjs" }),
  ]);
}
