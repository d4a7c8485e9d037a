// Builds a package's command apart from its entries, so that it is in few files.
// In a short run, finding and parsing modules would take longer than the work.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build, type Options } from "tsup";
import type { Plugin } from "./tsup-element";

/** They take milliseconds to load, and most runs do not use them. */
const LAZY_MODULES = /^(fflate|node:fs\/promises|node:os|node:child_process)$/;
/** Every run needs these. The command hands no object to a user's program, so it may have its own copy of grid. */
const BUILT_IN = /^(commander|pure-rand\/.*|@games\/grid)$/;
const NOTICE = `/*! May hold code of these under MIT: commander (© TJ Holowaychuk), pure-rand (© Nicolas Dubien) and \
@exodus/bytes (© Exodus Movement); and flatqueue (ISC, © Vladimir Agafonkin). */`;
const LAZY = "lazy";

/** Rewrites each import of such a module's names, so that it is loaded when one of them is first used. */
const loadOnFirstUse: Plugin = {
  name: "load-on-first-use",
  setup(build) {
    build.onResolve({ filter: LAZY_MODULES }, ({ path, namespace }) =>
      namespace === LAZY ? { path, external: true } : { path, namespace: LAZY },
    );
    build.onLoad({ filter: /./, namespace: LAZY }, ({ path }) => {
      const names = Object.keys(createRequire(resolve("package.json"))(path) as object);
      const getters = names.map((name) => `get ${name}() { return require("${path}").${name}; }`);
      return { contents: `module.exports = { ${getters.join()} };` };
    });
  },
};

/** `import()` of a CommonJS file starts Node's other loader, which reads the whole file once more to find its exports. */
const requireChunks: NonNullable<Options["plugins"]>[number] = {
  name: "require-chunks",
  renderChunk: (code) => ({
    code: code.replace(/\bimport\((["']\.\/[\w-]+\.cjs["'])\)/g, "Promise.resolve(require($1))"),
  }),
};

/** The package's build, in which the command is left for a second one. */
export function withQuickCommand(options: Options): Options {
  const { bin, ...others } = options.entry as Record<string, string>;
  const command: Options = {
    ...options,
    config: false,
    entry: { bin },
    format: "cjs",
    dts: false,
    clean: false,
    onSuccess: undefined,
    minify: true,
    banner: { js: NOTICE },
    noExternal: [...(options.noExternal ?? []), LAZY_MODULES, BUILT_IN],
    esbuildPlugins: [loadOnFirstUse],
    plugins: [requireChunks],
  };
  const onSuccess = async (): Promise<void> => {
    await Promise.all([build(command), (options.onSuccess as () => Promise<void>)()]);
  };
  return { ...options, entry: others, onSuccess };
}
