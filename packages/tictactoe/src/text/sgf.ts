// Five in a row as SGF, which tournament managers and game editors save. sgf-tree.ts has the syntax.
//
//   (;FF[4]GM[4]SZ[15]RU[Renju];B[hh];W[ii])     GM[4] is gomoku and renju. A point is its column and its row from the top
import { GameError, Grid, type Point } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { UNREADABLE } from "@games/grid/internal/text";
import { History, type SgfFork, type SgfNotes } from "../game/history";
import { FIVE, isGomoku, presets, type TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { titleOfPlayers, type ListedGame } from "./listed-game";
import { COLUMNS, moveOnSquare, playNumbered } from "./move-list";
import { replayPosition } from "./replay-position";
import { leavesOf, nodesOf, type Node, type Tree } from "./sgf-tree";

/** By player. */
const COLORS = ["B", "W"];
const SET_UP = ["AB", "AW"];
/** Editors for Go save their own number, 1, also when they are used for gomoku. */
const GAME_NUMBERS = ["4", "1"];
/** What RU may say. The numbers are Gomocup's. "Gomoku" does not tell whether six in a row win. */
const RULES: readonly (readonly [RegExp, TicTacToeOptions])[] = [
  [/^4$|renju|^rif$|yamaguchi|soosyrv|taraguchi/i, { exact: false, renju: true }],
  [/^1$|standard|exact/i, { exact: true, renju: false }],
  [/^0$|free/i, { exact: false, renju: false }],
  [/gomoku/i, { renju: false }],
];

export function listSgf(text: string, defaults: TicTacToeOptions): ListedGame[] {
  return leavesOf(text).flatMap((leaves, game) => {
    const [root] = nodesOf(text, pathTo(leaves[0])[0]);
    const title = titleOfPlayers(valueOf(root, "PB"), valueOf(root, "PW")) || (valueOf(root, "GN") ?? "");
    return leaves.map((leaf, variation) => ({
      game,
      variation,
      title,
      load: () => fromLeaf(text, leaf, defaults),
    }));
  });
}

/** From the game's own tree on. */
function pathTo(leaf: Tree): Tree[] {
  const path: Tree[] = [];
  for (let tree: Tree | null = leaf; tree; tree = tree.parent) path.push(tree);
  return path.reverse();
}

function valueOf({ properties }: Node, name: string): string | undefined {
  return properties.get(name)?.[0];
}

function fromLeaf(text: string, leaf: Tree, defaults: TicTacToeOptions): History {
  const nodes = pathTo(leaf).flatMap((tree) => [...nodesOf(text, tree)]);
  const [root] = nodes;
  const game = new TicTacToe(rulesOf(root, defaults));
  const forks: (SgfFork | null)[] = [];
  for (const [index, node] of nodes.entries()) {
    const pliesBefore = game.played.length;
    setUpStones(game, node);
    for (const [name, points] of node.properties) {
      if (!COLORS.includes(name)) continue;
      // No variation can part from the game's first node, or between two stones of one node.
      const hasOwnNode = index > 0 && game.played.length === pliesBefore && points.length === 1;
      for (const point of points) playNumbered(game, () => moveOf(game, name, point));
      if (hasOwnNode) forks[game.played.length - 1] = forkAt(node, nodes[index - 1]);
    }
  }
  const history = new History(game);
  history.sgfNotes = {
    text,
    placeForRules: root.properties.has("RU") ? null : root.start + 1,
    moves: game.played.map((move, ply) => ({ move, fork: forks[ply] ?? null })),
    end: leaf.endOfNodes,
  };
  return history;
}

/** A node that begins a variation gets one more beside it. Any other is first made the beginning of one. */
function forkAt({ tree, start }: Node, previous: Node): SgfFork {
  return previous.tree === tree ? { start, end: tree.close } : { end: previous.tree.close };
}

function rulesOf(root: Node, { k, width, height, exact, renju }: TicTacToeOptions): TicTacToeOptions {
  const gameNumber = valueOf(root, "GM") ?? GAME_NUMBERS[0];
  if (!GAME_NUMBERS.includes(gameNumber))
    throw new GameError(
      "unsupported",
      `this SGF is of game ${describe(gameNumber)}, and five in a row is GM[4]`,
    );
  const named = valueOf(root, "RU") ?? "";
  const stated = RULES.find(([pattern]) => pattern.test(named))?.[1];
  if (!stated && /^\d+$|caro/i.test(named))
    throw new GameError(
      "unsupported",
      `this SGF has the rule ${describe(named)}; freestyle (0), exactly five (1) and renju (4) are supported`,
    );
  const usual = k === FIVE && width && height ? { width, height } : presets.gomoku;
  return { ...usual, ...sizeOf(root), k: FIVE, exact, renju, ...stated };
}

function sizeOf(root: Node): TicTacToeOptions {
  const size = valueOf(root, "SZ");
  if (size === undefined) return {};
  const [, width, height = width] = /^(\d+)(?::(\d+))?$/.exec(size) ?? [];
  if (!width) throw new GameError("malformed", `expected a size such as SZ[15], found ${describe(size)}`);
  return { width: Number(width), height: Number(height) };
}

function pointOf(text: string): Point {
  const point: Point = [COLUMNS.indexOf(text[0]), COLUMNS.indexOf(text[1])];
  if (text.length === 2 && !point.includes(-1)) return point;
  throw new GameError(
    "malformed",
    `expected a point such as [hh], found ${text ? describe(text) : "a pass"}`,
  );
}

function lettersOf({ rules: { width } }: TicTacToe, move: number): string {
  return COLUMNS[move % width] + COLUMNS[Math.floor(move / width)];
}

function squareOf(game: TicTacToe, point: string): number {
  const last = game.rules.width * game.rules.height - 1;
  return moveOnSquare(game, pointOf(point), `[${point}]`, `from [aa] to [${lettersOf(game, last)}]`);
}

function moveOf(game: TicTacToe, color: string, point: string): number {
  if (color !== COLORS[game.turn] && !game.outcome)
    throw new GameError("illegal-move", `${color}[${point}] is out of turn: ${COLORS[game.turn]} is to move`);
  return squareOf(game, point);
}

/** Stones that stand before the first move become moves, in some order. */
function setUpStones(game: TicTacToe, { properties }: Node): void {
  const isSetUp = SET_UP.some((name) => properties.has(name));
  if (properties.has("AE") || (isSetUp && game.played.length))
    throw new GameError("unsupported", "this SGF adds or removes stones in the middle of a game");
  if (!isSetUp) return;
  const stones = new Grid(game.rules.width, game.rules.height);
  for (const [player, name] of SET_UP.entries())
    for (const point of properties.get(name) ?? []) stones.cells[squareOf(game, point)] = player + 1;
  replayPosition(game, stones);
}

/** A game from a file is saved as that whole file, with any new moves added to its variation, or as a new one. */
export function toSgf({ game, sgfNotes }: History): string {
  if (!isGomoku(game.rules))
    throw new GameError(
      "unsupported",
      "sgf holds only five in a row, without gravity or misère; json holds any game",
    );
  if (!sgfNotes) return newGameOf(game);
  if (sgfNotes.text.includes(UNREADABLE))
    throw new GameError(
      "unsupported",
      "the SGF has text that is not UTF-8, which would be spoiled; convert the file to UTF-8, or save the game as json",
    );
  const text = withMoves(sgfNotes, game);
  const place = sgfNotes.placeForRules;
  // The moves all come after that place, so it has not moved.
  return place !== null && (game.rules.exact || game.rules.renju)
    ? inserted(text, place, rulesProperty(game))
    : text;
}

function withMoves({ text, moves, end }: SgfNotes, game: TicTacToe): string {
  const { played } = game;
  let shared = 0;
  while (shared < moves.length && moves[shared].move === played[shared]) shared++;
  if (shared === played.length) return text;
  const added = nodesFrom(game, shared);
  if (shared === moves.length) return inserted(text, end, added);
  const { fork } = moves[shared];
  if (!fork) return `${text.trimEnd()}\n${newGameOf(game)}`;
  if (fork.start === undefined) return inserted(text, fork.end, `(${added})`);
  return inserted(inserted(text, fork.end, `)(${added})`), fork.start, "(");
}

function inserted(text: string, place: number, addition: string): string {
  return text.slice(0, place) + addition + text.slice(place);
}

function nodesFrom(game: TicTacToe, firstPly: number): string {
  const nodes = game.played.map((move, ply) => `;${COLORS[ply % 2]}[${lettersOf(game, move)}]`);
  return nodes.slice(firstPly).join("");
}

function rulesProperty({ rules: { exact, renju } }: TicTacToe): string {
  if (renju) return "RU[Renju]";
  return exact ? "RU[Standard]" : "RU[Freestyle]";
}

function newGameOf(game: TicTacToe): string {
  const { width, height } = game.rules;
  const size = width === height ? width : `${width}:${height}`;
  return `(;FF[4]GM[4]CA[UTF-8]SZ[${size}]${rulesProperty(game)}${resultProperty(game)}\n${nodesFrom(game, 0)})\n`;
}

function resultProperty({ outcome, foul }: TicTacToe): string {
  if (!outcome) return "";
  if (outcome.winner === null) return "RE[0]";
  return `RE[${COLORS[outcome.winner]}+${foul ? "F" : ""}]`;
}
