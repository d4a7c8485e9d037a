// Long work on the pattern as it is: naming it, saving it, and making its link. Each rejects with `aborted` if it is given up.
import { GameError } from "@games/grid";
import { capitalized } from "@games/grid/internal/element";
import type { Desk } from "./desk";
import type { SavedFile } from "./engine/errands";
import { givenUp, type Job } from "./jobs";
import { MAX_LINK_LENGTH, toLink } from "./link";
import type { Line, Work } from "./workers";

function study<Answer>(
  desk: Desk,
  job: Job,
  work: (errands: Line<Work>, pattern: string) => Promise<Answer>,
): Promise<Answer> {
  return desk.jobs.run(job, async (errands, isWanted) => {
    const pattern = await desk.takePattern();
    if (!isWanted()) throw givenUp();
    return work(errands, pattern);
  });
}

export async function identify(desk: Desk): Promise<void> {
  const found =
    (await study(desk, { label: "Looking for a period" }, (errands, pattern) =>
      errands.call("period", pattern),
    )) ??
    (await study(desk, { label: "Watching it grow" }, (errands, pattern) => errands.call("growth", pattern)));
  desk.note = capitalized(found);
}

/** The pattern may change meanwhile, and the files are of the one that was there. */
export async function save(desk: Desk, format: "rle" | "mc"): Promise<SavedFile[]> {
  const { changes } = desk;
  const files = await study(desk, { label: "Saving", isSave: true }, (errands, pattern) =>
    errands.call("files", pattern, format),
  );
  desk.savedAt = changes;
  return files;
}

/** Sets the desk's `link`. Returns whether that has had to leave out the rule file. */
export async function share(desk: Desk): Promise<boolean> {
  const texts = await study(desk, { label: "Making a link" }, (errands, pattern) =>
    errands.call("shortest", pattern, MAX_LINK_LENGTH),
  );
  const fitting = [texts?.whole, texts?.bare].find((text) => text && toLink(text).length <= MAX_LINK_LENGTH);
  if (!fitting) throw new GameError("limit", "this pattern is too large for a link. Save it as a file");
  desk.link = toLink(fitting);
  return fitting !== texts?.whole;
}
