// Finds the rule on a line of a file.
import { knownRule, MAX_RULE_LENGTH } from "../rules/parse";

/** The rule without what may follow it: more fields as in `, h = 0`, or a remark in brackets or after a "#". */
export function withoutTail(text: string): string {
  const start = text.slice(0, MAX_RULE_LENGTH + 1);
  // The "==" that ends a MAP rule begins no field.
  const tail = start.search(/\s[(#[]|[\s,;][a-z]\w*\s*=(?!=)/i);
  return start.slice(0, tail < 0 ? undefined : tail).replace(/[\s,;]+$/, "");
}

/**
 * The rule that some text gives, where the text could as well be a remark. One word that only looks like a rule counts
 * too, so that it gets an error. Several words, or one that ends a sentence, count only if they are a rule.
 */
export function ruleMeantBy(text: string): string | undefined {
  const rule = withoutTail(text);
  const looksLikeRule = /^[bs]?\d[\w-]*\/[\w/-]*$/i.test(rule);
  return looksLikeRule || knownRule(rule) ? rule : undefined;
}

/**
 * The rule of a line such as `#R 23/36`. After the format's own `tag` and a space, all that follows is the rule.
 * Other spellings, such as `#R23/36` and `#Rule: 23/36`, must hold a rule, or else the line is a comment.
 */
export function taggedRule(line: string, tag?: "#r" | "#R"): string | undefined {
  const start = /^#r(ule\b)?\s*[:=]?\s*/i.exec(line)?.[0];
  if (!start) return undefined;
  const rest = line.slice(start.length);
  const isTagged = start.trimEnd() === tag && start !== tag;
  return isTagged ? withoutTail(rest) || undefined : ruleMeantBy(rest);
}
