// The library advises programmers. The page's user needs other words for the same faults.
const MISSING_RULE = /the rule (".*?") was not found in .*/s;
const ADVICE_ON_NAMES = /; for a path use .*?(?=\))/;

export function isMissingRule(error: unknown): boolean {
  return MISSING_RULE.test(String(error));
}

export function reworded(message: string): string {
  if (message.includes("A census reads no rule files")) return "A census cannot be taken under a rule file.";
  return message
    .replace(MISSING_RULE, "the rule $1 is not known here. Drop its .rule file on this page.")
    .replace(ADVICE_ON_NAMES, "");
}
