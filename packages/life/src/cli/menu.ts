// What `life play` offers when it is given no pattern.
import type { Screen } from "@games/grid/terminal";
import { catalog } from "../api/catalog";
import { Life, type LifeSource } from "../api/life";
import { soup } from "../census/soup";

interface Offer {
  readonly name: string;
  readonly about: string;
  readonly source: LifeSource;
}

const TITLE = "Choose with the arrows and enter, or quit with q.";
const TITLE_LINES = 2;
/** A soup of this width shows whole in a terminal of 24 lines. */
const SOUP_WIDTH = 40;

function offers(): Offer[] {
  const patterns = Object.entries(catalog).map(([name, source]) => ({
    name,
    about: Life.from(source).comments[0],
    source,
  }));
  const seed = Date.now();
  return [
    { name: "a soup", about: "Random cells, new each time.", source: soup({ width: SOUP_WIDTH, seed }) },
    { name: "an empty board", about: "To draw on.", source: Life.fromCells([]) },
    ...patterns,
  ];
}

/** Null if the screen is closed first. */
export function choosePattern(screen: Screen): Promise<LifeSource | null> {
  const all = offers();
  const nameWidth = Math.max(...all.map(({ name }) => name.length));
  let chosen = 0;
  let isDone = false;

  function draw(): void {
    const lines = all.map(
      ({ name, about }, index) => `${index === chosen ? ">" : " "} ${name.padEnd(nameWidth)}  ${about}`,
    );
    const firstShown = Math.max(0, chosen + 1 - (screen.rows - TITLE_LINES));
    screen.draw([TITLE, "", ...lines.slice(firstShown)].join("\n"));
  }

  draw();
  return new Promise((resolve) => {
    void screen.closed.then(() => resolve(null));
    screen.onKey(({ name, action }) => {
      if (isDone || action === "release") return;
      if (name === "up") chosen = (chosen + all.length - 1) % all.length;
      if (name === "down") chosen = (chosen + 1) % all.length;
      if (name === "q" || name === "escape") screen.close();
      isDone = name === "enter";
      if (isDone) resolve(all[chosen].source);
      else draw();
    });
  });
}
