// Find the stairs in a dark cave, before its monsters find you. An argument is the seed.
import { runCommand, Screen, toText } from "@games/grid/terminal";
import { Dungeon } from "./dungeon";

/** By the values of the picture: floor, rock, dark, remembered rock, stairs, monster and hero. */
const SYMBOLS = ["· ", "██", "  ", "░░", "> ", "M ", "@ "];
const PALETTE = ["#c0a060", "#c0a060", "", "#707070", "#30a060", "#f04848", "#4878f0"];
const STEPS: Partial<Record<string, [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
const NOTES = { caught: "A monster has caught you.", escaped: "You have escaped!" };

runCommand(() => {
  const screen = new Screen({ columns: 76, rows: 22 });
  let dungeon = new Dungeon(process.argv[2] ?? Date.now());

  function draw(): void {
    const note = dungeon.ending ? NOTES[dungeon.ending] : "The stairs (>) lie somewhere to the south.";
    const cave = toText(dungeon.picture, SYMBOLS, { palette: PALETTE });
    screen.draw([cave, note, "Arrows move.  n: new cave  q: quit"].join("\n"));
  }

  screen.onKey(({ name, action }) => {
    if (action === "release") return;
    if (name === "q") return screen.close();
    if (name === "n") dungeon = new Dungeon(Date.now());
    const step = STEPS[name];
    if (step) dungeon.walk(...step);
    draw();
  });
  draw();
  return screen.closed;
});
