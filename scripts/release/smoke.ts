// Tries an installation as its user would.
import { deepStrictEqual, match } from "node:assert";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import spawn from "cross-spawn";
import { entriesOf, manifestOf, PACKAGES } from "../entries";

/** Runs a program outside the workspace, and returns what it prints. On Windows npm is a script, which cross-spawn can start. */
export function run(cwd: string, program: string, ...args: string[]): string {
  // The package manager that runs this script passes its own settings down. Only the registry is the user's.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^(npm|pnpm)_(?!config_registry$)|^NODE_(PATH|OPTIONS)$/.test(name),
  );
  const { status, stdout, stderr, error } = spawn.sync(program, args, {
    cwd,
    encoding: "utf8",
    env: Object.fromEntries(env),
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? stdout + stderr}`);
  return stdout;
}

/** The built packages, as the tarballs that are published. */
export function packInto(folder: string): void {
  const all = ["-r", "--filter", "./packages/*", "--config.ignore-scripts=true"];
  run(".", "npx", "-y", "pnpm@10", ...all, "pack", "--pack-destination", folder);
}

export function tarballOf(name: string): string {
  const manifest = manifestOf(`packages/${name}`);
  const scopeAndName = manifest.name.replace("@", "").replace("/", "-");
  return `${scopeAndName}-${manifest.version}.tgz`;
}

export function installInto(folder: string, ...args: string[]): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args);
}

export function publicEntries(prefix: string): string[] {
  return PACKAGES.flatMap((name) =>
    entriesOf(`packages/${name}`).flatMap(({ subpath, isPublic }) =>
      isPublic ? [`${prefix}/${name}${subpath}`] : [],
    ),
  );
}

/** Loads every entry and plays all three games, by `import` and by `require`, and then runs the three commands. */
export function tryInstallation(
  folder: string,
  prefix: "@games" | "games",
  node: string = process.execPath,
): void {
  for (const [ending, load] of [
    ["mjs", "await import"],
    ["cjs", "require"],
  ]) {
    const script = `(async () => {
      const entry = {};
      for (const name of ${JSON.stringify(publicEntries(prefix))}) entry[name.slice(${prefix.length + 1})] = ${load}(name);
      const life = entry.life.Life.from(entry.life.catalog.acorn);
      life.step(5206);
      const { value } = entry["tictactoe/bots"].analyze(new entry.tictactoe.TicTacToe({ width: 4 }));
      const blocks = new entry.blocks.Blocks();
      blocks.tap(...entry["blocks/bots"].lookAheadPlayer().choose(blocks));
      const { soups } = await entry["life/node"].census({ soups: 2, workers: 1 });
      const { match } = await entry["blocks/bots"].playVersus([0, 1].map(() => entry["blocks/bots"].versusPlayer({ nodes: 500 })), { maxPieces: 3 });
      const { move } = entry["tictactoe/bots"].analyze(new entry.tictactoe.TicTacToe(entry.tictactoe.presets.connect4));
      const [page] = entry["blocks/fumen"].fromFumen(entry["blocks/fumen"].toFumen([blocks]));
      console.log(JSON.stringify([String(life.population), value, blocks.stats.pieces, soups, page.stack.equals(blocks.stack), match.players[1].stats.pieces, move]));
    })();`;
    writeFileSync(join(folder, `games.${ending}`), script);
    deepStrictEqual(JSON.parse(run(folder, node, `games.${ending}`)), ["633", 1, 1, 2, true, 3, 3]);
  }
  const command = (line: string): string => {
    const [name, ...args] = line.split(" ");
    const program = join(folder, "node_modules/.bin", name);
    return node === process.execPath ? run(folder, program, ...args) : run(folder, node, program, ...args);
  };
  match(command("life run r-pentomino --generations 1103"), /population: 116/);
  command("life convert acorn --output acorn.rle.gz");
  match(command("life info acorn.rle.gz"), /population: 7/);
  match(command("tictactoe arena perfect random --rounds 2 --opening 0"), /\nperfect .* 0\n/);
  match(command("blocks bench --games 1 --pieces 10"), /survived/);
}
