// The census kernel settles a soup, splits it into clusters, and counts their shapes. What it cannot prove, it leaves to
// its host.
import { noteClusters } from "./clusters";
import { loadSoup, settle } from "./settle";
import { countFound, forgetFound, noteShape } from "./shapes";
import { rowsOfShip, shipCount } from "./ships";

export { forgetShapes } from "./shapes";

/** The soup lies in WORK, and `soup` is its number. If this returns false, nothing of it was counted. */
export function countSoup(
  soup: u32,
  width: i32,
  height: i32,
  maxGenerations: u32,
  maxWork: f64,
  linksCorners: bool,
): bool {
  loadSoup(width, height);
  forgetFound();
  if (!settle(maxGenerations, maxWork) || !noteClusters(linksCorners)) return false;
  for (let index: u32 = 0; index < shipCount; index++) if (!noteShape(rowsOfShip(index))) return false;
  countFound(soup);
  return true;
}
