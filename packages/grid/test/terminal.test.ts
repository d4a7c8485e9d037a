import { afterEach, expect, test, vi } from "vitest";
import { Grid } from "../src";
import { fixedSteps } from "../src/view/loop";
import { sideBySide, toBoxedText, toHalfBlocks, toTable, toText } from "../src/terminal";
import { KeyDecoder } from "../src/terminal/keys";

afterEach(() => vi.unstubAllEnvs());

test("a grid is drawn plain, boxed or in half blocks", () => {
  const grid = Grid.fromRows(["#.", "##", ".#"]);
  expect(toText(grid, [" _ ", " X "])).toBe(" X  _ \n X  X \n _  X ");
  expect(toBoxedText(Grid.fromRows(["#."]), [" ", "X"])).toBe("+---+---+\n| X |   |\n+---+---+");
  expect(toHalfBlocks(grid)).toBe("█▄\n ▀");
});

test("NO_COLOR wins over everything", () => {
  const draw = () => toText(Grid.fromRows([".#"]), [".", "#"], { palette: ["", "#ff0000"] });
  vi.stubEnv("FORCE_COLOR", "1").stubEnv("NO_COLOR", "");
  expect(draw()).toBe(".\x1b[38;5;196m#\x1b[39m");
  vi.stubEnv("NO_COLOR", "1");
  expect(draw()).toBe(".#");
});

test("columns stay aligned in any script, and escape codes stay text", () => {
  expect(
    toTable([
      ["名前", 5],
      ["a\x1bb", 100],
    ]),
  ).toBe("名前    5\na\ufffdb   100");
  expect(sideBySide(["名\nabc", "1\n2\n3"], 1)).toBe("名  1\nabc 2\n    3");
});

test("legacy keys are taps, however the bytes are split", () => {
  const input = "\x1b[Aq É\r\x03\x1bOD\x1b[15~";
  for (let cut = 0; cut <= input.length; cut++) {
    const decoder = new KeyDecoder();
    const keys = [...decoder.read(input.slice(0, cut)), ...decoder.read(input.slice(cut))];
    expect(keys.map(({ name, ctrl }) => (ctrl ? "^" : "") + name)).toEqual([
      "up",
      "q",
      "space",
      "é",
      "enter",
      "^c",
      "left",
    ]);
    expect(keys.every(({ action }) => action === "tap")).toBe(true);
  }
});

test("a lone escape is a key once nothing follows", () => {
  const decoder = new KeyDecoder();
  expect(decoder.read("\x1b")).toEqual([]);
  expect(decoder.flush()).toMatchObject([{ name: "escape" }]);
});

test("the kitty protocol gives presses, repeats and releases", () => {
  expect(new KeyDecoder().read("\x1b[?27u\x1b[D\x1b[1;1:2D\x1b[1;1:3D\x1b[97;2;65u\x1b[99;5u")).toMatchObject(
    [
      { name: "left", action: "press" },
      { name: "left", action: "repeat" },
      { name: "left", action: "release" },
      { name: "a", text: "A", action: "press" },
      { name: "c", ctrl: true },
    ],
  );
});

test.each([7, 16, 50])("frames of %i ms give sixty ticks a second", (frameMs) => {
  let ticks = 0;
  const frame = fixedSteps({ tick: () => ticks++, draw: () => {} }, () => true);
  for (let now = 0; now < 1000; now += frameMs) frame(now);
  frame(1001);
  expect(ticks).toBe(60);
});

test.each([
  [false, 15],
  [true, 3600],
])("with catchUp %s, a stall of a minute is followed by %i ticks", (catchUp, expected) => {
  let ticks = 0;
  const frame = fixedSteps({ tick: () => ticks++, draw: () => {}, catchUp }, () => true);
  frame(0);
  frame(60_005);
  expect(ticks).toBeCloseTo(expected, -0.5);
});

const chordsOf = (input: string) => {
  const decoder = new KeyDecoder();
  return [...decoder.read(input), ...decoder.flush()].map(
    ({ name, ctrl, alt }) => `${ctrl ? "Ctrl+" : ""}${alt ? "Alt+" : ""}${name}`,
  );
};

test.each([
  ["Ctrl+C on a Cyrillic layout", "\x1b[1089;5u", ["Ctrl+c"]],
  ["Ctrl+Z on a Greek layout, with its base key", "\x1b[950::122;5u", ["Ctrl+z"]],
  ["a Cyrillic letter with its base key, and without", "\x1b[1081::113u\x1b[1081u", ["q", "й"]],
  ["a Latin letter, whatever its place", "\x1b[97::113u\x1b[233::50u", ["a", "é"]],
  ["Shift, Control, Caps Lock and F13 alone", "\x1b[57441;2u\x1b[57442;5u\x1b[57358u\x1b[57376u", []],
  ["the keypad's arrows", "\x1b[57417u\x1b[57418u\x1b[57419u\x1b[57420u", ["left", "right", "up", "down"]],
  ["the keypad's other keys", "\x1b[57399u\x1b[57408u\x1b[57413u\x1b[57414u", ["0", "9", "+", "enter"]],
  ["Alt+X in both protocols", "\x1bx\x1b[120;3u", ["Alt+x", "Alt+x"]],
  ["Alt with Enter, an arrow and a bracket", "\x1b\r\x1b[1;3A\x1b[", ["Alt+enter", "Alt+up", "Alt+["]],
  ["Escape twice, and before an arrow", "\x1b\x1b\x1b[A", ["escape", "escape", "up"]],
  ["Ctrl with Space and a backslash", "\x00\x1c", ["Ctrl+space", "Ctrl+\\"]],
  ["F1 on the Linux console", "\x1b[[A", []],
])("the keys are named rightly for %s", (_, input, chords) => {
  expect(chordsOf(input)).toEqual(chords);
});

test("a key types its own letter, and nothing with Alt", () => {
  expect(new KeyDecoder().read("\x1b[1081::113;;1081u\x1bx").map(({ text }) => text)).toEqual(["й", ""]);
});

test("half blocks show two colors in a character, where color is supported", () => {
  const grid = new Grid(3, 2, [1, 0, 0, 2, 2, 0]);
  const palette = ["#303030", "#ff0000", "#0000ff"];
  vi.stubEnv("NO_COLOR", "1");
  expect(toHalfBlocks(grid, { palette })).toBe("█▄ ");
  vi.stubEnv("NO_COLOR", "");
  vi.stubEnv("FORCE_COLOR", "1");
  const [gray, red, blue] = [236, 196, 21].map((number) => `5;${number}m`);
  expect(toHalfBlocks(grid, { palette }).split("\x1b[")).toEqual([
    ...["", `38;${red}`, `48;${blue}▀`],
    ...[`38;${blue}`, `48;${gray}▄`],
    ...[`38;${gray}`, `48;${gray} `],
    ...["39m", "49m"],
  ]);
  vi.unstubAllEnvs();
});
