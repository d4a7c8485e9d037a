// Perfect clears, the training environment, and what rollback costs.
import { PIECES, Versus } from "@games/blocks";
import { perfectClear, PlacementEnvironment } from "@games/blocks/bots";
import { Grid, Random } from "@games/grid";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";

const random = new Random(1);

function printEach(work: string, count: number, once: () => unknown): void {
  const { seconds } = timed(() => {
    for (let done = 0; done < count; done++) once();
  }, 3);
  printRow(work, (1000 * seconds) / count);
}

printHeader("Work", "Milliseconds");

printEach("`perfectClear` from an empty well, with two bags", 30, () =>
  perfectClear(new Grid(10, 4), [...random.shuffle(PIECES), ...random.shuffle(PIECES)]),
);

const environment = new PlacementEnvironment({ rules: "league", garbage: 0.3 });
let observation = environment.reset();
printEach("A step of `PlacementEnvironment`", 10_000, () => {
  const step = environment.step(observation.mask.indexOf(1));
  observation = step.done ? environment.reset() : step.observation;
});

const match = new Versus({ rules: "league", gravity: false });
for (let tick = 0; tick < 600; tick++) match.tick();
printEach("`Versus.clone`", 5000, () => match.clone());
printEach("A tick, and an input that is 10 ticks late", 5000, () => {
  match.tick();
  match.input({ player: 1, tick: match.ticks - 10, input: "clockwise" });
});
