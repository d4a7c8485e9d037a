// A pattern as one text, with its position, its generation and any rule file. The storage and other workers get it in this
// form. Macrocell is small even where the pattern is vast.
import { Life, type LifeOptions, type LifeSource } from "../../api/life";

export function pack(life: Life): string {
  return life.toMacrocell({ withRule: true });
}

export function unpack(source: LifeSource, options: LifeOptions = {}): Life {
  return Life.from(typeof source === "string" ? asBytes(source) : source, options);
}

/** If text is no pattern, the readers take it for a path, and give advice that is for programmers. Of bytes they do not. */
export function asBytes(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** A rule without its bounded grid. */
export function onPlane(rule: string): string {
  return rule.split(":")[0];
}
