// Finds every way in which two gliders can collide, and what each leaves. There are 71.
import { canonical, catalog, Life, nameOf, objects, stabilize } from "@games/life";

const PHASES = 4;
/** The second glider starts this far off, and up to `SPREAD` cells to either side of that. */
const DISTANCE = 10;
const SPREAD = 9;
const LATEST_MEETING = 60;

/** The last generation in which the two gliders are still as they would be alone. Null if they miss each other. */
function beforeMeeting(first: Life, second: Life): Life | null {
  let apart = first.clone();
  apart.combine(second, "or");
  while (apart.generation < LATEST_MEETING) {
    const together = apart.clone();
    for (const life of [first, second, together]) life.step();
    const expected = first.clone();
    expected.combine(second, "or");
    if (!together.equals(expected)) return apart;
    apart = together;
  }
  return null;
}

/** The first glider flies southeast. After one turn the second flies southwest, across its way, and after two toward it. */
const collisions = new Map<string, Life>();
for (const turns of [1, 2]) {
  for (let phase = 0; phase < PHASES; phase++) {
    for (let lane = -SPREAD; lane <= SPREAD; lane++) {
      // In one period they come two columns closer, so any more delay gives the same collision again.
      for (const delay of [0, 1]) {
        const second = Life.from(catalog.glider);
        second.step(phase);
        second.rotate(turns);
        second.shift(DISTANCE + delay, turns === 1 ? lane : DISTANCE + lane);
        const collision = beforeMeeting(Life.from(catalog.glider), second);
        if (collision) collisions.set(canonical(collision), collision);
      }
    }
  }
}

for (const [cells, life] of collisions) {
  stabilize(life);
  const names = (objects(life) ?? []).map(({ apgcode }) => nameOf(apgcode) ?? apgcode);
  const counts = [...new Set(names)].map((name) => `${names.filter((each) => each === name).length} ${name}`);
  console.log(cells.padEnd(40), counts.join(", ") || "nothing");
}
console.log(`${collisions.size} collisions`);
