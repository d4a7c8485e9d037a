// Programs are only ever added. One is changed only by an upgrade step of the changelog, and then gives what it gave.
import { aiPrograms } from "./ai";
import { blocksFiles, blocksPrograms } from "./blocks";
import { chanceFiles, chancePrograms } from "./chance";
import { commandPrograms } from "./commands";
import { gridPrograms } from "./grid";
import { keptGameFiles, keptGamePrograms } from "./kept-games";
import { laboratoryFiles, laboratoryPrograms } from "./laboratory";
import { leagueFiles, leaguePrograms } from "./league";
import { lifeFiles, lifePrograms } from "./life";
import { ownOpponentFiles, ownOpponentPrograms } from "./own-opponents";
import type { Programs, StoredFile } from "./program";
import { tictactoeFiles, tictactoePrograms } from "./tictactoe";

export const PROGRAMS: Programs = {
  ...gridPrograms,
  ...aiPrograms,
  ...lifePrograms,
  ...tictactoePrograms,
  ...blocksPrograms,
  ...commandPrograms,
  ...chancePrograms,
  ...laboratoryPrograms,
  ...keptGamePrograms,
  ...leaguePrograms,
  ...ownOpponentPrograms,
};

/** By the name of the file. */
export const STORED_FILES: Readonly<Record<string, StoredFile>> = {
  ...lifeFiles,
  ...tictactoeFiles,
  ...blocksFiles,
  ...chanceFiles,
  ...laboratoryFiles,
  ...keptGameFiles,
  ...leagueFiles,
  ...ownOpponentFiles,
};
