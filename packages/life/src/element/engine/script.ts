// The commonest words of LifeViewer's scripts, which stand between [[ and ]] in a pattern's comments. All others are passed over.
// Source: the help of LifeViewer, https://github.com/rowett/lifeviewer

export interface Script {
  /** In pixels a cell. */
  zoom?: number;
  /** The middle of the view, in cells from the middle of the pattern. */
  x?: number;
  y?: number;
  step?: bigint;
  gps?: number;
  autostart?: boolean;
  autofit?: boolean;
  /** The generation at which a run begins again, and the one at which it pauses. */
  loop?: bigint;
  stop?: bigint;
}

const BLOCK = /(?<=^|\s)\[\[\s((?:"[^"]*"|.)*?)(?:\s\]\](?=\s|$)|$)/gs;
const TOKEN = /"[^"]*"|[^\s{}]+/g;
const NUMBER = /^-?(?:\d+\.?\d*|\.\d+)(?:\/\d+\.?\d*)?$/;
/** A script has at most so many characters. */
const MAX_LENGTH = 1_000_000;
const MAX_GPS = 60;
const MAX_OFFSET = 2 ** 40;

function textOf(comments: readonly string[]): string {
  return comments.join("\n").slice(0, MAX_LENGTH);
}

export function withoutScript(comments: readonly string[]): string {
  return textOf(comments).replace(BLOCK, "").trim();
}

/** A decimal or a fraction. Any other word gives NaN. */
function numberOf(word = ""): number {
  const [numerator, denominator = 1] = word.split("/").map(Number);
  return NUMBER.test(word) ? numerator / denominator : NaN;
}

/** `LOOP` and `STOP` count from the generation `first`. */
export function scriptIn(comments: readonly string[], first: bigint): Script {
  const words = Array.from(textOf(comments).matchAll(BLOCK), ([, block]) => block.match(TOKEN) ?? []).flat();
  const script: Script = {};
  // Once a waypoint or a point of interest has begun, the words for the view and the speed are about that.
  let isAboutStart = true;
  let isInPoint = false;
  for (const [index, word] of words.entries()) {
    const isOn = words[index + 1] !== "OFF";
    const value = numberOf(words[index + 1]);
    const count = Number.isSafeInteger(value) && value > 0 ? BigInt(value) : undefined;
    if (word === "POI") isInPoint = true;
    if (isInPoint || word === "PAUSE" || (word === "T" && value > 0)) isAboutStart = false;
    if (word === "AUTOSTART") script.autostart = isOn;
    if (word === "LOOP" && !isInPoint) script.loop = count && first + count;
    if (word === "STOP" && !isInPoint) script.stop = count && first + count;
    if (!isAboutStart) continue;
    if (word === "AUTOFIT") script.autofit = isOn;
    if ((word === "ZOOM" || word === "Z") && value && Number.isFinite(value))
      script.zoom = value > 0 ? value : -1 / value;
    if (word === "X" && Math.abs(value) < MAX_OFFSET) script.x = value;
    if (word === "Y" && Math.abs(value) < MAX_OFFSET) script.y = value;
    if (word === "STEP" && count) script.step = count;
    if (word === "GPS" && count) script.gps = value;
  }
  // A screen has 60 frames a second, so more generations than that take larger steps. Large steps are always at full speed.
  if (script.gps && script.gps >= 2 * MAX_GPS) script.step ??= BigInt(Math.floor(script.gps / MAX_GPS));
  if ((script.step ?? 1n) > 1n || (script.gps ?? 0) > MAX_GPS) script.gps = MAX_GPS;
  return script;
}
