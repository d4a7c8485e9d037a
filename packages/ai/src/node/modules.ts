// A user's module, which a worker thread loads by its URL.
import { pathToFileURL } from "node:url";
import { GameError } from "@games/grid";
import { wrongArgument } from "@games/grid/internal/arguments";

/** Node's codes for a module that is not there to be run. An error from within a module is the user's own. */
const LOADING_FAULTS = [
  "ERR_MODULE_NOT_FOUND",
  "ERR_UNKNOWN_FILE_EXTENSION",
  "ERR_UNSUPPORTED_DIR_IMPORT",
  "ERR_UNSUPPORTED_ESM_URL_SCHEME",
];

function explain(cause: NodeJS.ErrnoException): never {
  if (!LOADING_FAULTS.includes(cause.code ?? "")) throw cause;
  const hint = cause.code === "ERR_UNKNOWN_FILE_EXTENSION" ? "; compile it to JavaScript first" : "";
  throw new GameError("io", `cannot load the module: ${cause.message.split(" imported from ")[0]}${hint}`, {
    cause,
  });
}

export function urlOf(module: URL | string): string {
  if (typeof module !== "string" && !(module instanceof URL))
    throw wrongArgument("module", "a path or a URL", module);
  return module instanceof URL || /^(file|data):/.test(module) ? String(module) : pathToFileURL(module).href;
}

/** `shape` is what the export should look like, for the error if there is none. */
export async function defaultExportOf(url: string, shape: string): Promise<unknown> {
  const { default: exported } = (await import(/* @vite-ignore */ url).catch(explain)) as {
    default?: unknown;
  };
  if (!exported) throw new GameError("invalid-argument", `${url} must export ${shape} as its default`);
  return exported;
}
