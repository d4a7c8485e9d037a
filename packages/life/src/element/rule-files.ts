// Rule files among the files that a person opens, and the words for a rule that is missing.
import { GameError } from "@games/grid";
import { decodeText } from "@games/grid/internal/text";

export interface PatternFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A browser numbers a second download, as in `Name (1).rule`, and may add `.txt`. */
const RULE_FILE_NAME = /^(.*?)(?: ?\(\d+\))?\.(?:rule|table|tree)(?:\.txt)?$/i;
const RULE_LINE = /^@RULE[ \t]+(\S+)/m;
/** Such as B3/S23 or R5,C2. No file would help with one that is mistyped. */
const NOTATION = /^\s*([bsrgw]\s*\d|\d|[bs]?\/)|\//i;

export function isRuleFile({ name }: PatternFile): boolean {
  return RULE_FILE_NAME.test(name);
}

/** Each text under its file's name, and under the name on its own first line. */
export function rulesIn(files: readonly PatternFile[]): Record<string, string> {
  const named = files.flatMap(({ name, bytes }) => {
    const text = decodeText(bytes);
    const names = [RULE_FILE_NAME.exec(name)?.[1], RULE_LINE.exec(text)?.[1]];
    return names.flatMap((each) => (each ? [[each, text] as const] : []));
  });
  return Object.fromEntries(named);
}

export function isMissingRule(error: unknown): error is GameError {
  return error instanceof GameError && error.code === "missing-rule";
}

/** The library advises programmers. A person needs other words. `remedy` says how to bring a rule file. */
export function explained(error: unknown, remedy: string): unknown {
  if (!isMissingRule(error)) return error;
  const { subject = "" } = error;
  const message = NOTATION.test(subject)
    ? `"${subject}" is not a rule that is known here. Check how it is written: Life is B3/S23`
    : `the rule "${subject}" is not known here. ${remedy}`;
  return new GameError("missing-rule", message, { subject });
}
