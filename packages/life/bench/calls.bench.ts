// The many small calls of apps and searches, in one process. If LIFE_BEFORE names the built `index.js` of another version of this
// package, that is timed beside it.
import { pathToFileURL } from "node:url";
import * as ours from "@games/life";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";

type Library = typeof ours;
/** Prepares a piece of work, and returns it with the number of calls that it makes. */
type Work = (library: Library) => [run: () => void, calls: number];

const RUNS = 5;
const EDITS = 100;

/** Two gliders on a collision course, with the second in each of 1,000 places. */
const tryingPlaces: Work = ({ Life, catalog, identify }) => {
  const glider = Life.from(catalog.glider);
  const oncoming = Life.from(catalog.glider);
  oncoming.rotate(2);
  const run = (): void => {
    for (let place = 0; place < 1000; place++) {
      const life = Life.fromCells([]);
      life.paste(glider, 0, 0);
      life.paste(oncoming, 5 + (place % 40), 5 + Math.floor(place / 40));
      life.step(100);
      identify(life, { maxPeriod: 30 });
    }
  };
  return [run, 1000];
};

function steppingSoup(isEdited: boolean): Work {
  return ({ Life, soup }) => {
    const life = Life.from(soup({ width: 1000, seed: 1 }));
    const run = (): void => {
      for (let step = 0; step < EDITS; step++) {
        if (isEdited) life.set(step, step);
        life.step();
      }
    };
    return [run, 1];
  };
}

const goingBack: Work = ({ Life, soup }) => {
  const life = Life.from(soup({ width: 256, seed: 1 }), { rule: "B34/S34:T256,256" });
  life.step(100_000);
  return [() => life.goTo(life.generation - 1n), 1];
};

const identifyingParting: Work = ({ Life, catalog, identify }) => {
  const life = Life.from(catalog.glider);
  life.rotate(2);
  life.paste(catalog.glider, 10, 10);
  return [() => void identify(life), 1];
};

const WORKS: Readonly<Record<string, Work>> = {
  "Make a `Life`, paste two gliders, step 100, `identify`": tryingPlaces,
  "100 × `step` on a soup of 1000²": steppingSoup(false),
  "100 × (`set`, `step`) on that soup": steppingSoup(true),
  "`goTo` one back, from 100,000 on a torus of 256²": goingBack,
  "`identify` on two gliders that part": identifyingParting,
};

function millisecondsOf(work: Work, library: Library): number {
  const [run, calls] = work(library);
  return (1000 * timed(run, RUNS).seconds) / calls;
}

const path = process.env.LIFE_BEFORE;
const before = path ? ((await import(pathToFileURL(path).href)) as Library) : null;
printHeader("Work", "Ours, ms", ...(before ? ["Before, ms", "Ratio"] : []));
for (const [name, work] of Object.entries(WORKS)) {
  const now = millisecondsOf(work, ours);
  const then = before && millisecondsOf(work, before);
  printRow(name, now, ...(then ? [then, then / now] : []));
}
