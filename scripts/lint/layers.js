// Keeps circles out of a package's folders: they have an order, and each imports only from those before it.
import { dirname, relative, resolve, sep } from "node:path";

/** From the bottom up. The files that lie directly in `src` are above them all. docs/internals.md says what each is for. */
export const LAYERS = {
  grid: [
    "errors",
    "internal",
    "model",
    "maps",
    "view",
    "svg",
    "image",
    "canvas",
    "element",
    "terminal",
    "node",
  ],
  life: [
    "space",
    "rules/model",
    "rules/von-neumann",
    "rules/families",
    "rules/files",
    "rules",
    "compiler",
    "wasm",
    "tree",
    "formats",
    "engines",
    "pattern",
    "analysis",
    "census",
    "api",
    "image",
    "element/engine",
    "element",
    "node",
    "cli",
  ],
  ai: [
    "game",
    "graph",
    "expectimax",
    "alpha-beta",
    "mcts",
    "beam",
    "players",
    "session",
    "equilibrium",
    "arena",
    "learn",
    "worker",
    "testing",
    "element",
    "node",
  ],
  tictactoe: [
    "game",
    "text",
    "bots/shared",
    "bots/solver",
    "bots/gomoku",
    "bots",
    "element",
    "cli/gomocup",
    "cli",
  ],
  blocks: [
    "data",
    "rules",
    "placements",
    "realtime",
    "falling",
    "versus",
    "tanks",
    "racing",
    "records",
    "playback",
    "fumen",
    "console",
    "bots/shared",
    "bots/versus",
    "bots/perfect-clear",
    "bots/training",
    "bots",
    "protocol",
    "element",
    "node",
    "terminal",
    "cli",
  ],
};

/** The package of a path in some `src`, and the path's folder within that; or null. */
function placeOf(path) {
  const parts = relative(resolve(import.meta.dirname, "../.."), dirname(path)).split(sep);
  const [top, name, source, ...folders] = parts;
  return top === "packages" && source === "src" ? { name, folder: folders.join("/") } : null;
}

function heightOf({ name, folder }) {
  return folder ? LAYERS[name].indexOf(folder) : Infinity;
}

export const layers = {
  meta: {
    type: "problem",
    messages: {
      unlisted: "Give the folder {{folder}} its place in scripts/lint/layers.js.",
      upward: "{{from}} lies below {{to}}, and may not import it (scripts/lint/layers.js).",
    },
  },
  create(context) {
    const own = placeOf(context.filename);
    if (!own) return {};
    if (heightOf(own) < 0)
      return { Program: (node) => context.report({ node, messageId: "unlisted", data: own }) };
    function check({ source }) {
      if (!source?.value?.startsWith(".")) return;
      const other = placeOf(resolve(dirname(context.filename), source.value));
      if (other && heightOf(other) > heightOf(own))
        context.report({
          node: source,
          messageId: "upward",
          data: { from: own.folder, to: other.folder || "src" },
        });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
