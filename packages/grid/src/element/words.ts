// Numbers and messages as an element shows them to people.
export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The libraries' messages are made to follow "error: ". */
export function sentenceOf(message: string): string {
  // One that begins with a file's or a property's name keeps its spelling.
  const text = /^(\S+\.\w|[a-z]+[A-Z])/.test(message) ? message : capitalized(message);
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** Such as "1,000". The first call of `toLocaleString` would hold the page for as long as all else that it does at its start. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Such as "1 cell" and "2,000 cells". */
export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}
