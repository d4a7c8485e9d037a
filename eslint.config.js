import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { builtinModules } from "node:module";
import tseslint from "typescript-eslint";
import { layers } from "./scripts/lint/layers.js";

/** What each package may import. `types` are allowed as types alone, except in the package's bots. */
const dependencies = {
  grid: { uses: [], types: [] },
  life: { uses: ["grid"], types: [] },
  ai: { uses: ["grid"], types: [] },
  tictactoe: { uses: ["grid"], types: ["ai"] },
  blocks: { uses: ["grid"], types: ["ai"] },
};

/** Parts of a package that face a host. All other source is core, and runs anywhere. */
const hostParts = ["bin.ts", "kit.ts", "cli/**", "node/**", "terminal/**", "canvas/**", "element/**"];

function importRules(name, { core, bots }) {
  const { uses, types } = dependencies[name];
  const patterns = [
    {
      regex: "(^|/)(examples|packages)/|^(\\.\\./)+(grid|life|ai|tictactoe|blocks)/src",
      message: "Import another package by its name.",
    },
    ...Object.keys(dependencies)
      .filter((other) => !uses.includes(other) && !(bots && types.includes(other)))
      .map((other) => ({
        regex: `^@games/${other}(/|$)`,
        allowTypeImports: types.includes(other),
        message: `This goes against the direction of dependency (docs/architecture.md).`,
      })),
  ];
  if (!bots) patterns.push({ regex: "^\\..*/bots(/|$)", message: "Only the /bots entry loads bots." });
  if (core) {
    patterns.push({
      regex: `^node:|^(${builtinModules.join("|")})$|/(node|terminal|canvas|element|cli)(/|$)|/internal/(command|files|workers|helper|painting)$`,
      message: "A core runs unchanged in Node, a browser and a worker.",
    });
  }
  return { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] };
}

const hostGlobals = [
  "Date",
  "performance",
  "process",
  "console",
  "Buffer",
  "crypto",
  "fetch",
  "window",
  "document",
  "navigator",
  "localStorage",
  "globalThis",
  "require",
  "setTimeout",
  "setInterval",
  "setImmediate",
  "requestAnimationFrame",
];

const packedSteps = [
  {
    selector: "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]",
    message: "Declare one name a line.",
  },
  {
    selector: "AssignmentExpression[left.type=ArrayPattern][right.type=ArrayExpression]",
    message: "Assign one name a line.",
  },
  {
    selector:
      ":not(ExpressionStatement, ForStatement, SequenceExpression, ArrowFunctionExpression) > AssignmentExpression",
    message: "Give the assignment a line of its own.",
  },
];

export default defineConfig(
  { ignores: ["**/dist", "**/*.generated.ts", "docs/reference", "**/.cache"] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    plugins: { games: { rules: { layers } } },
    rules: {
      eqeqeq: "error",
      "games/layers": "error",
      // One step a line.
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "one-var": ["error", "never"],
      "no-restricted-syntax": ["error", ...packedSteps],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      // Our enums name the numbers that lie in typed arrays, and those are read back as plain numbers.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
    },
  },
  Object.keys(dependencies).flatMap((name) => [
    { files: [`packages/${name}/src/**`], rules: importRules(name, { core: true, bots: false }) },
    {
      files: [`packages/${name}/src/{bots,protocol}/**`],
      rules: importRules(name, { core: true, bots: true }),
    },
    {
      files: hostParts.map((part) => `packages/${name}/src/${part}`),
      rules: importRules(name, { core: false, bots: true }),
    },
  ]),
  {
    files: ["packages/*/src/**"],
    ignores: hostParts.map((part) => `packages/*/src/${part}`),
    rules: {
      "no-restricted-globals": [
        "error",
        ...hostGlobals.map((name) => ({ name, message: "A core has no clock and no host." })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Chance is a seed: use Random." },
      ],
      "no-restricted-syntax": [
        "error",
        ...packedSteps,
        { selector: "ImportExpression", message: "A core's imports are static." },
      ],
    },
  },
  {
    files: ["examples/**"],
    ignores: ["examples/test/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "/packages/", message: "Examples use public entries alone." }] },
      ],
    },
  },
  {
    files: ["**/test/**", "**/*.js"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "@typescript-eslint/explicit-module-boundary-types": "off",
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
  { files: ["**/*.{js,cjs}", "packages/*/kernel/**"], extends: [tseslint.configs.disableTypeChecked] },
  { files: [".pnpmfile.cjs"], languageOptions: { globals: { console: "readonly", process: "readonly" } } },
  // AssemblyScript has 64-bit integer literals.
  { files: ["packages/*/kernel/**"], rules: { "no-loss-of-precision": "off" } },
);
