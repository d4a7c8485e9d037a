// The names that the community gives to rules. Sources: the rule lexicon of MCell, Golly's help, and the aliases of LifeViewer.
// A name that they give to different rules, such as Bugs or Majority, is left out.

/** By name in lower case, with a space between its words. */
const NOTATIONS: Readonly<Record<string, string>> = {
  life: "B3/S23",
  conway: "B3/S23",
  "conway's life": "B3/S23",
  "conway's game of life": "B3/S23",

  // Totalistic
  "2x2": "B36/S125",
  "34 life": "B34/S34",
  amoeba: "B357/S1358",
  anneal: "B4678/S35678",
  "anti life": "B0123478/S01234678",
  assimilation: "B345/S4567",
  bacteria: "B34/S456",
  blinkers: "B345/S2",
  castles: "B3678/S135678",
  cheerios: "B35678/S34567",
  coagulations: "B378/S235678",
  coral: "B3/S45678",
  "corrosion of conformity": "B3/S124",
  dance: "B34/S35",
  "day and night": "B3678/S34678",
  diamoeba: "B35678/S5678",
  "dot life": "B3/S023",
  "drigh life": "B367/S23",
  "dry flock": "B37/S12",
  "dry life": "B37/S23",
  "eight flock": "B3/S128",
  "eight life": "B3/S238",
  "electrified maze": "B45/S12345",
  eppstein: "B35/S236",
  feux: "B1358/S0247",
  flakes: "B3/S012345678",
  flock: "B3/S12",
  fredkin: "B1357/S02468",
  fuzz: "B1/S014567",
  gems: "B3457/S4568",
  "gems minor": "B34578/S456",
  geology: "B3578/S24678",
  gnarl: "B1/S1",
  "grounded life": "B35/S23",
  "h trees": "B1/S012345678",
  "high flock": "B36/S12",
  "high life": "B36/S23",
  holstein: "B35678/S4678",
  "honey flock": "B38/S128",
  "honey life": "B38/S238",
  iceballs: "B25678/S5678",
  invertamaze: "B028/S0124",
  "iron flock": "B36/S128",
  "iron life": "B36/S238",
  "land rush": "B36/S234578",
  "life without death": "B3/S012345678",
  "live free or die": "B2/S0",
  "long life": "B345/S5",
  "low death": "B368/S238",
  "low life": "B3/S13",
  maze: "B3/S12345",
  "maze with mice": "B37/S12345",
  mazectric: "B3/S1234",
  "mazectric with mice": "B37/S1234",
  morley: "B368/S245",
  move: "B368/S245",
  "pedestrian flock": "B38/S12",
  "pedestrian life": "B38/S23",
  "persian rug": "B234/S",
  "plow world": "B378/S012345678",
  "pseudo life": "B357/S238",
  "pulsar life": "B3/S238",
  replicator: "B1357/S1357",
  "rings 'n' slugs": "B56/S14568",
  seeds: "B2/S",
  serviettes: "B234/S",
  "slow blob": "B367/S125678",
  snakeskin: "B1/S134567",
  "snow life": "B3/S1237",
  stains: "B3678/S235678",
  "star trek": "B3/S0248",
  virus: "B36/S235",
  vote: "B5678/S45678",
  "walled cities": "B45678/S2345",

  // On hexagons, and with four neighbors
  "hexagonal life": "B2/S34H",
  "high hex life": "B25/S34H",
  "hex inverse fire": "B2-m4-m56/S2m34m56H",
  "22da": "B2/S2-mH",
  parity: "B13/S13V",

  // Isotropic
  "15 life": "B34r/S23-q4et",
  arrow: "B3-jkn4a/S1e2-a3ijnry4n",
  "best friends": "B2ce3aiy/S12aei3r",
  butterfly: "B2i34e6i7c/S2-i36n",
  "conway++": "B3/S234c",
  "conway--": "B3/S2-ei3",
  eatsplosion: "B2n3-ekqy4c5e/S2-cn3-eky4aij5e",
  "glide life": "B34ek5ak/S2-c34z",
  "glimmering garden": "B3-jknr4ity5ijk6i8/S23-a4city6c7c",
  "goat flock": "B2in3/S123a",
  goats: "B2in3/S123a",
  ising: "B3e4ejr5cinqy6-ei78/S2ei3aejkr4-cny5-e678",
  "just friends": "B2-a/S12",
  "k life": "B34n/S23",
  "lambda life": "B3-k/S2-i3-k4cen",
  "leap life": "B2n3/S23-q",
  "loaf life": "B2n3-q/S23",
  movostill: "B2i3acijk6i/S23-a4",
  omosso: "B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n",
  "pond life": "B36i/S2-i35i",
  salad: "B2i34c/S2-i3",
  "sans domino": "B2-a/S014",
  "silver life": "B367/S2-i34q",
  snowflakes: "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
  "stair world": "B2-a3i4aijk/S2a3-i4",
  "t dry life": "B37/S2-i34q",
  "t eight life": "B3/S2-i34q8",
  "t high life": "B36/S2-i34q",
  "t life": "B3/S2-i34q",
  "t pedestrian life": "B38/S2-i34q",
  turro: "B2-a3c/S12-i",
  "wild seas": "B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i",

  // Generations
  banners: "2367/3457/5",
  "bel zhab": "23/23/8",
  bloomerang: "234/34678/24",
  bombers: "345/24/25",
  "brain 6": "6/246/3",
  "brian's brain": "/2/3",
  burst: "0235678/3468/9",
  caterpillars: "124567/378/4",
  chenille: "05678/24567/6",
  "circuit genesis": "2345/1234/8",
  cooties: "23/2/8",
  "ebb and flow": "012478/36/18",
  faders: "2/2/25",
  fireballs: "346/2/4",
  fireworks: "2/13/21",
  "flaming starbows": "347/23/8",
  frogs: "12/34/3",
  "frozen spirals": "356/23/6",
  glisserati: "035678/245678/7",
  glissergy: "035678/245678/5",
  lava: "12345/45678/8",
  lines: "012345/458/3",
  "meteor guns": "01245678/3/8",
  nova: "45678/2478/25",
  "ortho go": "3/2/4",
  "prairie on fire": "345/34/6",
  "rain zha": "2/23/8",
  rake: "3467/2678/6",
  "sedi mental": "45678/25678/4",
  snake: "03467/25/6",
  "soft freeze": "13458/38/6",
  spirals: "2/234/5",
  "star wars": "345/2/4",
  sticks: "3456/2/6",
  swirl: "23/34/8",
  "thrill grill": "1234/34/48",
  transers: "345/26/5",
  wanderers: "345/34678/5",
  worms: "3467/25/6",
  xtasy: "1456/2356/16",

  // With a range
  "bosco's rule": "R5,C2,M1,S34..58,B34..45,NM",
  bugsmovie: "R10,C2,M1,S123..212,B123..170,NM",
  factorio: "R3,C2,S2,B3,N+",
  globe: "R8,C0,M0,S163..223,B74..252,NM",
  majorly: "R7,C0,M1,S113..225,B113..225,NM",
  marine: "R2,C2,S4,6-9,B6-8,N@03ddef",
  "modern art": "R10,C255,M1,S2..3,B3..3,NM",
  waffle: "R7,C2,M1,S100..200,B75..170,NM",
};

/** Families that we do not run, each with its notation and the names of its best-known rules. */
const NOT_RUN = [
  {
    family: "Margolus rules",
    notation: /^M(S,D)?\d+([,;]\d+){15}$/i,
    names:
      "bbm,bounce gas,bounce gas ii,critters,hpp gas,marg sing rot,rotations,rotations ii,rotations iii,rotations iv,sand,string thing,string thing ii,swap on diag,tron",
  },
  { family: "partitioned cellular automata", notation: /^(2PCA4,|PCA_\d+$|Model_[12]$)/i, names: "" },
  {
    family: "alternating rules",
    notation: /\/.*\|.*\//,
    names: "altern life,dotless life,fizzler,jelly,phoenix,sparkless life,unidim1,unidim2,unidim3",
  },
  {
    family: "triangular rules with an L at the end",
    notation: /^B?[\dXYZ]*\/S?[\dXYZ]*(\/\d+)?L[EVIOBR]?$|^Life ?\d{4}$/i,
    names: "",
    advice: "; with twelve neighbors, write one like R1,C2,S2-3,B3,NL",
  },
  {
    family: "tripod rules with HT at the end",
    notation: /^B?\d*\/S?\d*(\/\d+)?HT$/i,
    names: "",
    advice: "; write one like R1,C2,S1,B2,N3",
  },
];

/** Words may run together, or have a space, "-" or "_" between them. Any other sign counts: `Conway--` is not `Conway`. */
function isSpellingOf(name: string, text: string): boolean {
  if (name[0] !== text[0]?.toLowerCase()) return false;
  const words = name.replace(/\+/g, "\\+").replace(" and ", " (and|&) ").replaceAll("'", "['’]?");
  return new RegExp(`^${words.replaceAll(" ", String.raw`(\s*|[-_])`)}$`, "i").test(text);
}

/** The notation of a rule that has this name, if any has. */
export function ruleNamed(text: string): string | undefined {
  // No name has a slash, and most notations do. That spares them a regular expression for each name.
  if (text.includes("/")) return undefined;
  return Object.entries(NOTATIONS).find(([name]) => isSpellingOf(name, text))?.[1];
}

/** Why a rule cannot be run, if it is of a family that we know and do not run. */
export function reasonNotToRun(text: string): string | undefined {
  const found = NOT_RUN.find(
    ({ notation, names }) =>
      notation.test(text) || names.split(",").some((name) => name && isSpellingOf(name, text)),
  );
  return found && `${found.family} are not supported${found.advice ?? ""}`;
}
