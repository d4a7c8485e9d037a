// A pattern as one text, with its position, its generation and any rule file. The past, the storage and other workers all
// get it in this form. Macrocell is small even where the pattern is vast.
import { Life, type LifeOptions, type LifeSource } from "@games/life";

export function pack(life: Life): string {
  return life.toMacrocell({ withRule: true });
}

/** Text goes as bytes. If text is no pattern, the library takes it for a path, and gives advice that is for programmers. */
export function unpack(source: LifeSource, options: LifeOptions = {}): Life {
  return Life.from(typeof source === "string" ? new TextEncoder().encode(source) : source, options);
}

/** A rule without its bounded grid. */
export function onPlane(rule: string): string {
  return rule.split(":")[0];
}
