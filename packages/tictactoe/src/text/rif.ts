// The game records of the Renju International Federation, as renju.net publishes them: its whole database, or some games of it.
//
//   <rule id="1" name="RIF" />   <player id="7" name="Ann" surname="Lee" />
//   <game id="1" rule="1" black="7" white="8"><move>h8 i9 j7</move></game>
//
// Only these four tags matter, and the database has tens of megabytes. So they are picked out in one pass, with no tree of XML.
import { GameError } from "@games/grid";
import { History } from "../game/history";
import { presets } from "../game/rules";
import { requireFewGames, titleOfPlayers, type ListedGame } from "./listed-game";
import { fromMoveList } from "./move-list";

type Attributes = Readonly<Partial<Record<string, string>>>;

/** A comment, or one of our tags with its attributes and the text that follows it. */
const TAG = /<!--[^]*?(?:-->|$)|<(\/?(?:database|rule|player|game|move))(?=[\s/>])([^<>]*)>([^<]*)/g;
const ATTRIBUTE = /\s(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES: Attributes = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
/** The database also has games of gomoku, which its tournaments play with exactly five. */
const GOMOKU = { ...presets.gomoku, exact: true };

export function isRif(text: string): boolean {
  return /^\s*</.test(text);
}

export function listRif(text: string): ListedGame[] {
  const ruleNames = new Map<string | undefined, string | undefined>();
  const players = new Map<string | undefined, string>();
  const games: { attributes: Attributes; moves: string }[] = [];
  const depths = { database: 0, game: 0 };
  for (const [, tag, inside, after] of text.matchAll(TAG)) {
    if (!tag) continue;
    const attributes = attributesIn(inside);
    const isEmpty = inside.endsWith("/");
    if (tag === "rule") ruleNames.set(attributes.id, attributes.name);
    if (tag === "player")
      players.set(attributes.id, `${attributes.name ?? ""} ${attributes.surname ?? ""}`.trim());
    if (tag === "game") requireFewGames(games.push({ attributes, moves: "" }));
    if (tag === "move" && depths.game && !isEmpty) games[games.length - 1].moves += ` ${after}`;
    if ((tag === "game" || tag === "database") && !isEmpty) depths[tag]++;
    if (tag === "/game") depths.game--;
    if (tag === "/database") depths.database--;
    if (depths.game < 0) throw new GameError("malformed", "the record has a </game> without its <game>");
  }
  if (depths.game || depths.database)
    throw new GameError(
      "malformed",
      `the record is cut short: a <${depths.game ? "game" : "database"}> is not closed`,
    );
  if (!games.length)
    throw new GameError("malformed", "expected the <game> of a renju record, found XML or HTML without one");
  return games.map(({ attributes: { rule, black, white }, moves }, game) => ({
    game,
    variation: 0,
    title: titleOfPlayers(players.get(black), players.get(white)),
    load: () =>
      new History(fromMoveList(moves, /gomoku/i.test(ruleNames.get(rule) ?? "") ? GOMOKU : presets.renju)),
  }));
}

function attributesIn(inside: string): Attributes {
  const pairs = Array.from(inside.matchAll(ATTRIBUTE), ([, name, double, single]) => [
    name,
    unescaped(double ?? single),
  ]);
  return Object.fromEntries(pairs) as Attributes;
}

function unescaped(value: string): string {
  return value.replace(
    /&(?:#(\d{1,5})|(amp|lt|gt|quot|apos));/g,
    (_, code: string | undefined, name: string) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[name] as string),
  );
}
