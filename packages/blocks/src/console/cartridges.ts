import { deepFreeze } from "../data/plain-data";
import { Racing } from "../racing/racing";
import type { TankAction } from "../tanks/tank";
import { Tanks, tankStats, type TanksInput } from "../tanks/tanks";
import { blocksCartridge } from "./blocks-cartridge";
import type { Cartridge, Control } from "./cartridge";

const TANK_ACTIONS: readonly [TankAction, string][] = [
  ["up", "drive"],
  ["left", "drive"],
  ["down", "drive"],
  ["right", "drive"],
  ["fire", "fire"],
  ["dashLeft", "dash"],
  ["dashRight", "dash"],
];

function tankControls(player: 1 | 2, keys: string, prefix = ""): Control<TanksInput>[] {
  return keys.split(" ").map((key, index) => {
    const [action, label] = TANK_ACTIONS[index];
    return { keys: [key], input: `p${player}.${action}`, label: prefix + label };
  });
}

function tanksCartridge(
  id: string,
  title: string,
  controls: Control<TanksInput>[],
  players: number,
): Cartridge<Tanks> {
  const nameOf = (names: readonly string[], side: number): string => names[side] ?? "Computer";
  return {
    id,
    title,
    players,
    controls,
    colors: ["#48c048", "#f04848", "#f0c800"],
    create: (options) => new Tanks({ ...options, humans: players }),
    names: (_, names) => [nameOf(names, 0), nameOf(names, 1)],
    // The second tank starts at the top, and so does its part of the panel.
    panel: ({ tanks }, names) =>
      [1, 0].flatMap((side) => [
        [side ? "Top" : "Bottom", nameOf(names, side)],
        ["Points", tanks[side].points],
        ["Health", tanks[side].health],
        ["Dashes", tanks[side].dashes],
      ]),
    result: ({ winner, tanks }, names) => ({
      message: winner === null ? "A draw" : `${nameOf(names, winner)} wins`,
      // Otherwise losing without a shot would outscore most wins.
      stats: tanks.map((tank, side) => tankStats({ ...tank, points: side === winner ? tank.points : 0 })),
    }),
  };
}

const racing: Cartridge<Racing> = {
  id: "racing",
  title: "Racing",
  controls: [
    { keys: ["left"], input: "left", label: "steer" },
    { keys: ["right"], input: "right", label: "steer" },
    { keys: ["up"], input: "faster", label: "faster" },
  ],
  colors: ["#48c048", "#f04848", "#909090"],
  create: (options) => new Racing(options),
  panel: ({ stats }) => [
    ["Score", stats.score],
    ["Level", stats.level],
    ["Cars", stats.lines],
  ],
};

/** Build, Tanks, Tanks for two, Racing and Guideline. `blocksCartridge` and `versusCartridge` make others. */
export const cartridges: readonly Cartridge[] = deepFreeze([
  blocksCartridge("build", "Build", { rules: "brick" }),
  tanksCartridge("tanks", "Tanks", tankControls(1, "up left down right space z x"), 1),
  tanksCartridge(
    "tanks-duel",
    "Tanks for two",
    [
      ...tankControls(1, "w a s d space z x", "P1 "),
      ...tankControls(2, "up left down right enter , .", "P2 "),
    ],
    2,
  ),
  racing,
  blocksCartridge("guideline", "Guideline", { rules: "guideline", ghost: true }),
]);
