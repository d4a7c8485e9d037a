// What people write for a rule besides its notation: names, and the suffixes of rules that mark cells.

/** By name in lower case, with a space between its words. */
const NAMED_RULES = new Map(
  Object.entries({
    life: "B3/S23",
    conway: "B3/S23",
    "conway's life": "B3/S23",
    "2x2": "B36/S125",
    "day and night": "B3678/S34678",
    diamoeba: "B35678/S5678",
    "dry life": "B37/S23",
    "eight life": "B3/S238",
    "high life": "B36/S23",
    "honey life": "B38/S238",
    "life without death": "B3/S012345678",
    "long life": "B345/S5",
    maze: "B3/S12345",
    mazectric: "B3/S1234",
    morley: "B368/S245",
    "pedestrian life": "B38/S23",
    seeds: "B2/S",
    serviettes: "B234/S",
    "t life": "B3/S2-i34q",
    banners: "2367/3457/5",
    bloomerang: "234/34678/24",
    "brian's brain": "/2/3",
    caterpillars: "124567/378/4",
    cooties: "23/2/8",
    fireworks: "2/13/21",
    frogs: "12/34/3",
    lava: "12345/45678/8",
    lines: "012345/458/3",
    "star wars": "345/2/4",
    sticks: "3456/2/6",
    transers: "345/26/5",
    xtasy: "1456/2356/16",
  }),
);

/** Words may run together, or have a space, "-" or "_" between them. Any other sign counts: `Conway--` is another rule. */
const SPELLINGS = /* @__PURE__ */ Array.from(NAMED_RULES, ([name, notation]) => {
  const words = name.replace("and", "(and|&)").replace("'", "['’]?");
  return { spelling: new RegExp(`^${words.replaceAll(" ", String.raw`(\s*|[-_])`)}$`, "i"), notation };
});

/** The notation of a rule that has this name, if any has. */
export function ruleNamed(name: string): string | undefined {
  return SPELLINGS.find(({ spelling }) => spelling.test(name))?.notation;
}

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
