// The suffixes of rules that mark cells.

/** Golly's History and Super rules run another rule on their odd states, and only mark cells with the rest. */
const MARKING_SUFFIX = /(?<=\S)\s*(History|Super)\s*(?=:|$)/i;

export type Marks = "History" | "Super";

export function marksOf(rule: string): Marks | null {
  const suffix = MARKING_SUFFIX.exec(rule)?.[1];
  if (!suffix) return null;
  return suffix.toLowerCase() === "super" ? "Super" : "History";
}

export function withoutMarks(rule: string): string {
  return rule.replace(MARKING_SUFFIX, "");
}
