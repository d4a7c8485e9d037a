// Writes five in a row as SGF.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { UNREADABLE } from "@games/grid/internal/text";
import type { History, SgfNotes, SgfVariation } from "../game/history";
import { isGomoku, presets } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { COLORS, lettersOf, rulesNamed } from "./sgf";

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
  // The moves all come after the root's first property, so adding them does not move that.
  return inserted(withMoves(sgfNotes, game), sgfNotes.root.start, missingProperties(sgfNotes, game));
}

/** What the file must say, and does not yet, to open under the game's rules. */
function missingProperties({ root }: SgfNotes, game: TicTacToe): string {
  const { width, height, exact, renju } = game.rules;
  const hasUsualSize = width === presets.gomoku.width && height === presets.gomoku.height;
  const size = root.size === undefined && !hasUsualSize ? sizeProperty(game) : "";
  const stated = rulesNamed(root.rules ?? "");
  if (exact === Boolean(stated?.exact) && renju === Boolean(stated?.renju)) return size;
  if (root.rules === undefined) return size + rulesProperty(game);
  throw new GameError(
    "unsupported",
    `the SGF names its rules ${describe(root.rules)}, and would not open under those of this game; write ${rulesProperty(game)} there, or save the game alone, to a new file`,
  );
}

/** The variation that has the most of these moves, and how many. A tie goes to one that ends with them, since new moves can be appended to it. */
function closestTo(
  played: readonly number[],
  variations: Iterable<SgfVariation>,
): SgfVariation & { shared: number } {
  let closest = { moves: [] as SgfVariation["moves"], end: 0, shared: -1 };
  for (const { moves, end } of variations) {
    let shared = 0;
    while (shared < moves.length && moves[shared].move === played[shared]) shared++;
    const isCloser = shared > closest.shared || (shared === closest.shared && shared === moves.length);
    if (isCloser) closest = { moves, end, shared };
  }
  return closest;
}

function withMoves(notes: SgfNotes, game: TicTacToe): string {
  const { text } = notes;
  const { played } = game;
  const { moves, end, shared } = closestTo(played, notes.variations());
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

function sizeProperty({ rules: { width, height } }: TicTacToe): string {
  return width === height ? `SZ[${width}]` : `SZ[${width}:${height}]`;
}

function rulesProperty({ rules: { exact, renju } }: TicTacToe): string {
  if (renju) return "RU[Renju]";
  return exact ? "RU[Standard]" : "RU[Freestyle]";
}

function newGameOf(game: TicTacToe): string {
  return `(;FF[4]GM[4]CA[UTF-8]${sizeProperty(game)}${rulesProperty(game)}${resultProperty(game)}\n${nodesFrom(game, 0)})\n`;
}

function resultProperty({ outcome, foul }: TicTacToe): string {
  if (!outcome) return "";
  if (outcome.winner === null) return "RE[0]";
  return `RE[${COLORS[outcome.winner]}+${foul ? "F" : ""}]`;
}
