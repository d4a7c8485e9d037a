import type { Options } from "tsup";
import { entriesOf, manifestOf, programsOf } from "./entries";
import { buildElements, elementsOf, inlineWorkers, type Plugin } from "./tsup-element";

/** These are built in, since they have no CommonJS form, which Node 20.12 needs. We use a few lines of each. */
export const BUILT_IN = /^@exodus\/bytes\/|^flatqueue$/;
const NOTICE = `/*! May hold code of @exodus/bytes (MIT, © Exodus Movement) and flatqueue (ISC, © Vladimir Agafonkin). */`;

export const COMMON: Options = {
  format: ["esm", "cjs"],
  target: "es2022",
  splitting: true,
  // Without it, shared CommonJS chunks go through Sucrase, which makes a closure of every ?? and ?.
  treeshake: true,
  shims: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  external: [/^node:/],
  noExternal: [BUILT_IN],
  banner: { js: NOTICE },
  esbuildOptions: forAnyHost,
};

/** Takes the form of that library that calls the host's `TextDecoder`. Its form for Node is a hundred times as large. */
export function forAnyHost(options: { platform?: string; conditions?: string[] }): void {
  options.platform = "neutral";
  options.conditions = ["browser"];
}

/** Grid's plumbing throws `GameError`. Where it is built into another package, that class must still be grid's own. */
const oneErrorClass: Plugin = {
  name: "one-error-class",
  setup(build) {
    build.onResolve({ filter: /\/errors\/error$/ }, () => ({ path: "@games/grid", external: true }));
  },
};

/**
 * The build of the package in the working directory. Its entries are the public ones of its `exports`. What it uses of
 * grid's plumbing is built into it, since each file more that a package must find and load costs about a millisecond.
 *
 * An element is built twice: as one file for a script tag and for Node, and as `element.module.js` for bundlers. That form
 * shares lit and the package's code with the rest of an app, and loads a worker only when it is needed.
 */
export function packageBuild(): Options {
  const published = entriesOf(".").filter(({ isPublic }) => isPublic);
  const entries = Object.fromEntries(published.map(({ name, source }) => [name, source]));
  const usesGrid = Boolean(manifestOf(".").dependencies?.["@games/grid"]);
  const { element, ...others } = entries;
  return {
    ...COMMON,
    entry: { ...others, ...programsOf(".", "bin") },
    dts: { entry: entries },
    noExternal: [BUILT_IN, /^@games\/\w+\/internal\//],
    esbuildPlugins: [inlineWorkers(), ...(usesGrid ? [oneErrorClass] : [])],
    esbuildOptions(options, { format }) {
      forAnyHost(options);
      if (format === "esm")
        options.entryPoints = { ...(options.entryPoints as object), "element.module": element };
    },
    onSuccess: () => buildElements(elementsOf(".")),
  };
}
