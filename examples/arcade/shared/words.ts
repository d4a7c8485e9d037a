/** Such as "1,000". The first call of `toLocaleString` would hold the page for as long as all else that it does at its start. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Such as "1 record" and "2,000 records". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
