import { expect, test } from "vitest";
import { blocksCartridge, BrickConsole, cartridges, type Blocks } from "../src";
import type { GameRecord } from "../src/records";

function switchOn() {
  const saved: GameRecord[] = [];
  const device = new BrickConsole({ seed: 1, onRecord: (record) => saved.push(record) });
  const keys = (names: string) =>
    names.split(" ").forEach((name) => device.key({ name, text: name.length === 1 ? name : "" }));
  const wait = (ticks: number) => Array.from({ length: ticks }, () => device.tick());
  return { device, saved, keys, wait };
}

test("a game goes from the menu through a name and a pause to its record", () => {
  const { device, saved, keys, wait } = switchOn();
  keys("right enter q p x backspace enter");
  wait(130);
  keys("p");
  wait(600);
  expect(device.view).toMatchObject({ screen: "paused", lines: ["Paused"] });
  expect(device.view.panel[0]).toEqual(["Time", "0:02"]);
  keys(`p${" space".repeat(30)}`);
  expect(device.view.screen).toBe("over");
  expect(saved).toEqual([{ game: "build", name: "qp", score: 0, level: 1, lines: 0, difficulty: "medium" }]);
});

test("two players give two names, the winner is named, and a late fire key does not restart", () => {
  const { device, saved, keys, wait } = switchOn();
  keys("down down enter A enter B enter");
  while (device.view.screen === "playing") {
    keys("enter");
    wait(20);
  }
  for (let shot = 0; shot < 10; shot++) {
    keys("enter");
    wait(20);
  }
  expect(device.view.lines).toEqual(["B wins"]);
  expect(saved.map(({ name, score }) => [name, score])).toEqual([
    ["A", 0],
    ["B", 800],
  ]);
});

test("a stopped game leaves a record only if it has scored", () => {
  const { device, saved, keys } = switchOn();
  for (const id of ["build", "tanks", "guideline"]) {
    device.choose(id);
    device.start(["Ada"]);
    keys("space escape");
  }
  expect(saved.map(({ game }) => game)).toEqual(["guideline"]);
});

test("a terminal's key repeat does not add to a held key, and a pause lets keys go", () => {
  const { device, wait } = switchOn();
  device.start();
  const x = () => (device.game as Blocks).piece!.x;
  for (const action of ["press", "repeat", "repeat"] as const) device.key({ name: "left", action });
  expect(x()).toBe(4);
  device.pause();
  device.pause(false);
  wait(30);
  expect(x()).toBe(4);
});

test("a held Enter does not skip the name", () => {
  const { device } = switchOn();
  for (const action of ["press", "repeat"] as const) device.key({ name: "enter", action });
  expect(device.view.screen).toBe("name");
});

test("the table shows one game's records, and choosing a column again reverses it", () => {
  const { device, keys } = switchOn();
  const record = (name: string, score: number, game = "build") => ({
    game,
    name,
    score,
    level: 1,
    lines: 0,
    difficulty: "easy" as const,
  });
  device.records = [record("b", 9), record("C", 100), record("a", 20), record("z", 1, "tanks")];
  const names = (pressed: string) => (
    keys(pressed),
    device.view.table
      .slice(1)
      .map(([name]) => name)
      .join("")
  );
  expect(["r", "2", "1", "1", "right"].map(names)).toEqual(["Cab", "baC", "abC", "Cba", "z"]);
});

test("cartridges need ids of their own that fit a records file", () => {
  expect(() => new BrickConsole({ cartridges: [cartridges[0], cartridges[0]] })).toThrow("an id of its own");
  expect(() => new BrickConsole({ cartridges: [{ ...cartridges[0], id: "My game" }] })).toThrow(
    'found "My game"',
  );
});

test("a league piece, which spawns above the well, is shown in its top rows", () => {
  const device = new BrickConsole({
    cartridges: [blocksCartridge("league", "League", { rules: "league", queue: "T" })],
  });
  device.start();
  device.key({ name: "left" });
  expect(device.view.grid.toRows().slice(0, 3)).toEqual(["...3......", "..333.....", ".........."]);
  expect(device.game?.grid.toRows()[0]).toBe("..........");
});

test("a game for one shows its attack only under rules with surge", () => {
  const showsChain = (rules: "brick" | "guideline" | "league") => {
    const cartridge = blocksCartridge("test", "Test", { rules });
    const panel = cartridge.panel!(cartridge.create({ seed: 0, difficulty: "easy" }), []);
    return panel.some(([label]) => label === "Chain");
  };
  expect([showsChain("brick"), showsChain("guideline"), showsChain("league")]).toEqual([false, false, true]);
});
