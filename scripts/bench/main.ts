// Runs the benchmarks of the packages, on their built form. Words choose among them: `pnpm bench life/workloads ai`.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

const words = process.argv.slice(2);
const all = readdirSync("packages").flatMap((name) =>
  (existsSync(`packages/${name}/bench`) ? readdirSync(`packages/${name}/bench`) : [])
    .filter((file) => file.endsWith(".bench.ts"))
    .map((file) => ({
      name: `${name}/${file.replace(".bench.ts", "")}`,
      path: `packages/${name}/bench/${file}`,
    })),
);
for (const name of ["pages", "viewer", "bots"])
  all.push({ name: `examples/${name}`, path: `examples/bench/${name}.bench.ts` });

const chosen = all.filter(({ name }) => !words.length || words.some((word) => name.startsWith(word)));
if (!chosen.length) {
  console.error(`No such benchmark. There are: ${all.map(({ name }) => name).join(", ")}`);
  process.exitCode = 1;
}
for (const { name, path } of chosen) {
  console.log(`\n## ${name}\n`);
  if (spawnSync(process.execPath, ["--import=tsx", path], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
