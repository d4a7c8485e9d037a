// npm installs only the root of a git repository, so the root can be built as one package of all five: `games/life`.
import { resolve } from "node:path";
import type { Options } from "tsup";
import { entriesOf, PACKAGES, programsOf } from "./scripts/entries";
import { buildElements, elementsOf } from "./scripts/tsup-element";
import { COMMON, forAnyHost } from "./scripts/tsup-package";

const all = PACKAGES.flatMap((name) =>
  entriesOf(`packages/${name}`).map((entry) => ({ ...entry, path: name + entry.subpath })),
);
const entries = Object.fromEntries(
  all.filter(({ isPublic }) => isPublic).map(({ path, source }) => [path.replace("/", "-"), source]),
);
const programs = PACKAGES.flatMap((name) => Object.entries(programsOf(`packages/${name}`, `${name}-bin`)));
const sources = all.map(({ path, source }) => [`@games/${path}`, resolve(source)] as const);

const elements = Object.fromEntries(
  PACKAGES.flatMap((name) => Object.entries(elementsOf(`packages/${name}`, `${name}-`))),
);
const modules = Object.entries(entries).filter(([name]) => !(name in elements));

export default {
  ...COMMON,
  entry: Object.fromEntries([...modules, ...programs]),
  onSuccess: () => buildElements(elements, Object.fromEntries(sources)),
  esbuildOptions(options) {
    forAnyHost(options);
    options.alias = Object.fromEntries(sources);
  },
  dts: {
    entry: entries,
    compilerOptions: { paths: Object.fromEntries(sources.map(([name, source]) => [name, [source]])) },
  },
} satisfies Options;
