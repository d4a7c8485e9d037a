import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PROGRAMS, STORED_FILES } from "../../programs";
import { toPlainData } from "../../programs/program";
import { CHANGED_RESULTS } from "../../upgrades";
import { pathIn, recordOf, RELEASES } from "./releases";

/** An object may gain fields, and nothing else may change. */
function expectAsRecorded(result: unknown, recorded: unknown) {
  expect({ result: toPlainData(result) }).toMatchObject({ result: recorded });
}

/** Each program runs once, however many releases have recorded it. */
const outcomes = new Map<string, unknown>();
async function resultOf(name: string) {
  if (!outcomes.has(name)) outcomes.set(name, await PROGRAMS[name]());
  return outcomes.get(name);
}

describe.each(RELEASES)("as in %s", (release) => {
  const results = Object.entries(recordOf<object>(release, "results.json"));
  const promised = results.flatMap(([name, recorded]): [string, unknown][] => {
    const change = CHANGED_RESULTS.find(({ program }) => program === name);
    if (!change) return [[name, recorded]];
    return change.edit ? [[name, JSON.parse(JSON.stringify(recorded).replaceAll(...change.edit))]] : [];
  });

  test.each(promised)("%s", async (name, recorded) => {
    expectAsRecorded(await resultOf(name), recorded);
  });

  test.each(Object.entries(recordOf<object>(release, "stored.json")))(
    "%s opens whole",
    async (name, recorded) => {
      expectAsRecorded(
        await STORED_FILES[name].open(readFileSync(pathIn(release, "stored", name))),
        recorded,
      );
    },
  );
});
