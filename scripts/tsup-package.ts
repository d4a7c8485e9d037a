import type { Options } from "tsup";
import { entriesOf, programsOf } from "./entries";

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
};

/** The build of the package in the working directory. Its entries are those of its `exports`. */
export function packageBuild(): Options {
  const entries = Object.fromEntries(entriesOf(".").map(({ name, source }) => [name, source]));
  return { ...COMMON, entry: { ...entries, ...programsOf(".", "bin") }, dts: { entry: entries } };
}
