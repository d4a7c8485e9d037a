import { Grid, Random } from "@games/grid";
import fc from "fast-check";
import { lettersFor, plainRule } from "./plain-rule";

export function randomRule(random: Random) {
  const coin = (chance = 0.5) => random.float() < chance;
  const kind = random.pick(["plain", "plain", "H", "V", "hensel", "hensel", "map"]);
  const states = coin(0.3) ? random.pick([3, 4, 5, 6, 9, 25, 255, 256]) : 2;
  const b0 = states === 2 && coin(0.2);
  if (kind === "map") {
    const bytes = Buffer.from(Array.from({ length: random.pick([64, 16, 4]) }, () => random.int(256)));
    bytes[0] = b0 ? bytes[0] | 128 : bytes[0] & 127;
    return `MAP${bytes.toString("base64").replaceAll("=", "")}${states > 2 ? `/${states}` : ""}`;
  }
  const conditions = (from: number) => {
    let text = "";
    for (let count = from; count <= ({ H: 6, V: 4 }[kind] ?? 8); count++) {
      const letters = kind === "hensel" ? [...lettersFor(count)].filter(() => coin(0.3)).join("") : "";
      if (coin(count === 1 ? 0.15 : 0.45)) text += count + (letters && coin() ? "-" : "") + letters;
    }
    return text;
  };
  const birth = (b0 ? "0" : "") + conditions(1);
  const survival = conditions(0);
  return (
    (states > 2 ? `${survival}/${birth}/${states}` : `B${birth}/S${survival}`) +
    (kind.length === 1 ? kind : "")
  );
}

export function randomGrid(random: Random, maxSide: number) {
  const w = 1 + random.int(maxSide);
  const h = 1 + random.int(maxSide);
  const shift = `${random.pick(["+", "-"])}${1 + random.int(9)}`;
  return random.pick([
    `P${w},${h}`,
    `P0,${h}`,
    `T${w},${h}`,
    `T${w},0`,
    `T0,${h}`,
    `T${w}${shift},${h}`,
    `T${w},${h}${shift}`,
    `K${w}*,${h}`,
    `K${w},${h}*`,
    `K${w}*+1,${h}`,
    `K${w},${h}*+1`,
    `C${w},${h}`,
    `S${w}`,
  ]);
}

/** A soup under any kind of rule, half the time filling a bounded grid. */
export function soups(maxSide: number) {
  return fc.noShrink(fc.noBias(fc.nat())).map((seed) => {
    const random = new Random(seed);
    const rule = randomRule(random) + (random.int(2) ? `:${randomGrid(random, maxSide)}` : "");
    const { states, grid: topology } = plainRule(rule);
    const width = topology?.width || 1 + random.int(maxSide);
    const height = topology?.height || 1 + random.int(maxSide);
    const cells = Array.from({ length: width * height }, () =>
      random.int(8) ? random.int(2) : random.int(states),
    );
    return { rule, grid: new Grid(width, height, cells) };
  });
}
