// League rules, whole matches, perfect clears and training.
import { Blocks, perft, rulesets, Versus, type Snapshot } from "@games/blocks";
import { perfectClear, PlacementEnvironment } from "@games/blocks/bots";
import { Grid } from "@games/grid";
import { factsOf, openReplay, openSnapshot, playMatch } from "./blocks";
import { digest, range, type Programs, type StoredFile } from "./program";
import { placeLow, playScript } from "./scripted-games";

const HANDLING = { das: 6.5, arr: 0.7, dasCut: 1, softDrop: 20, initialTurn: "hold" } as const;
const MATCH = { rules: "league", seed: 3, width: 6, second: { handling: HANDLING } } as const;

function leagueGame(): Blocks {
  const game = new Blocks({ rules: "league", seed: 1, width: 6, handling: HANDLING });
  game.subframe(0.4);
  game.tap("halfTurn");
  playScript(game, 1, 30);
  game.receiveGarbage(3);
  return game;
}

function leagueMatch(): Versus {
  const match = new Versus(MATCH);
  playMatch(match, 30);
  match.input({ player: 1, tick: match.ticks - 3, input: "left", action: "press", subframe: 0.5 });
  return match;
}

export const leaguePrograms: Programs = {
  "the league rules": () => [
    digest(rulesets.league),
    String(leagueGame().inputs),
    perft(new Grid(10, 20), "IOLJ", "league"),
  ],

  "a scripted league game": () => [factsOf(leagueGame()), leagueGame().incoming],

  "a league match with a late input": () => leagueMatch().players.map(factsOf),

  "which queues have a perfect clear": () => {
    const stack = Grid.fromRows(["###.....##", "###....###", "###...####", "###....###"]);
    return ["TOSZ", "IOST", "JLTO", "ISZO"].map(
      (queue) => perfectClear(stack, queue, { hold: "I" })?.length ?? null,
    );
  },

  "the environment over placements": () => {
    const environment = new PlacementEnvironment({ rules: "league", garbage: 1, seed: 1 });
    return range(6).map(() => {
      const { board, pieces, counters, mask } = environment.step(
        environment.observation.mask.indexOf(1),
      ).observation;
      return [String(pieces), String(counters), digest([...board, ...mask])].join(" ");
    });
  },
};

export const leagueFiles: Readonly<Record<string, StoredFile>> = {
  "league.replay.json": { write: () => JSON.stringify(leagueGame().toReplay()), open: openReplay },
  "league.snapshot.json": { write: () => JSON.stringify(leagueGame().snapshot()), open: openSnapshot },
  "match.replay.json": { write: () => JSON.stringify(leagueMatch().toReplay()), open: openReplay },

  "match.snapshot.json": {
    write: () => JSON.stringify(leagueMatch().snapshot()),
    open(bytes) {
      const match = new Versus(MATCH);
      match.restore(JSON.parse(String(bytes)) as Snapshot);
      playMatch(match, 10);
      return match.players.map(factsOf);
    },
  },

  "lock.replay.json": {
    write() {
      const game = new Blocks({ rules: { ...rulesets.guideline, hardDrop: false } });
      placeLow(game);
      return JSON.stringify(game.toReplay());
    },
    open: openReplay,
  },
};
