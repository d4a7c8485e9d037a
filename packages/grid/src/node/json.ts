/** For `--json`. A bigint becomes a string of digits, which no reader rounds. */
export function toJson(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) => (typeof part === "bigint" ? String(part) : part));
  // JSON leaves these control characters bare, and a terminal would obey them.
  return text.replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
