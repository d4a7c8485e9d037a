// Reads five in a row from SGF, which tournament managers and game editors save. sgf-tree.ts has the syntax.
//
//   (;FF[4]GM[4]SZ[15]RU[Renju];B[hh];W[ii])     GM[4] is gomoku and renju. A point is its column and its row from the top
import { GameError, Grid, type Point } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { History, type SgfFork, type SgfVariation } from "../game/history";
import type { TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { fiveInARow, titleOfPlayers, type ListedGame } from "./listed-game";
import { COLUMNS, moveOnSquare, playNumbered } from "./move-list";
import { replayPosition } from "./replay-position";
import { leavesOf, nodesOf, type Node, type Tree } from "./sgf-tree";

/** By player. */
export const COLORS = ["B", "W"];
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
      load: () => historyOf(text, leaf, leaves, defaults),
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

/** `leaves` are those of all variations of the game. */
function historyOf(text: string, leaf: Tree, leaves: readonly Tree[], defaults: TicTacToeOptions): History {
  const [root] = nodesOf(text, pathTo(leaf)[0]);
  const rules = rulesOf(root, defaults);
  const history = new History(playVariation(text, leaf, rules).game);
  // They are read once, at the first save.
  let variations: SgfVariation[] | undefined;
  history.sgfNotes = {
    text,
    root: { start: root.start + 1, size: valueOf(root, "SZ"), rules: valueOf(root, "RU") },
    variations() {
      variations ??= leaves.flatMap((each) => variationIfPlayable(text, each, rules) ?? []);
      return variations;
    },
  };
  return history;
}

/** One that cannot be played stays in the file as it is, and nothing is added to it. */
function variationIfPlayable(text: string, leaf: Tree, rules: TicTacToeOptions): SgfVariation | null {
  try {
    const { moves, end } = playVariation(text, leaf, rules);
    return { moves, end };
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

function playVariation(
  text: string,
  leaf: Tree,
  rules: TicTacToeOptions,
): SgfVariation & { game: TicTacToe } {
  const game = new TicTacToe(rules);
  const forks: (SgfFork | null)[] = [];
  let previous: Node | undefined;
  for (const tree of pathTo(leaf)) {
    for (const node of nodesOf(text, tree)) {
      setUpStones(game, node);
      const stones = [...node.properties].filter(([name]) => COLORS.includes(name));
      const pliesBefore = stones.length ? game.played.length : 0;
      for (const [color, points] of stones)
        for (const point of points) playNumbered(game, () => moveOf(game, color, point));
      // No variation can part from the game's first node, or between two stones of one node.
      const isOneMove = stones.length && game.played.length === pliesBefore + 1 && !hasSetUp(node);
      if (previous && isOneMove) forks[pliesBefore] = forkAt(node, previous);
      previous = node;
    }
  }
  const moves = game.played.map((move, ply) => ({ move, fork: forks[ply] ?? null }));
  return { game, moves, end: leaf.endOfNodes };
}

/** A node that begins a variation gets one more beside it. Any other is first made the beginning of one. */
function forkAt({ tree, start }: Node, previous: Node): SgfFork {
  return previous.tree === tree ? { start, end: tree.close } : { end: previous.tree.close };
}

function rulesOf(root: Node, defaults: TicTacToeOptions): TicTacToeOptions {
  const gameNumber = valueOf(root, "GM") ?? GAME_NUMBERS[0];
  if (!GAME_NUMBERS.includes(gameNumber))
    throw new GameError(
      "unsupported",
      `this SGF is of game ${describe(gameNumber)}, and five in a row is GM[4]`,
    );
  const named = valueOf(root, "RU") ?? "";
  const stated = rulesNamed(named);
  if (!stated && /^\d+$|caro/i.test(named))
    throw new GameError(
      "unsupported",
      `this SGF has the rule ${describe(named)}; freestyle (0), exactly five (1) and renju (4) are supported`,
    );
  return { ...fiveInARow(defaults), ...sizeOf(root), ...stated };
}

/** What the property RU says, if we know its word. */
export function rulesNamed(name: string): TicTacToeOptions | undefined {
  return RULES.find(([pattern]) => pattern.test(name))?.[1];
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

export function lettersOf({ rules: { width } }: TicTacToe, move: number): string {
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

function hasSetUp({ properties }: Node): boolean {
  return SET_UP.some((name) => properties.has(name));
}

/** Stones that stand before the first move become moves, in some order. */
function setUpStones(game: TicTacToe, node: Node): void {
  const { properties } = node;
  const isSetUp = hasSetUp(node);
  if (properties.has("AE") || (isSetUp && game.played.length))
    throw new GameError("unsupported", "this SGF adds or removes stones in the middle of a game");
  if (!isSetUp) return;
  const stones = new Grid(game.rules.width, game.rules.height);
  for (const [player, name] of SET_UP.entries())
    for (const point of properties.get(name) ?? []) stones.cells[squareOf(game, point)] = player + 1;
  replayPosition(game, stones);
}
