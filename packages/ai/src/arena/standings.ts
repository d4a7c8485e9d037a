import { estimateElo } from "./elo";

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Standing extends Tally {
  readonly name: string;
  /** The players' mean is 0. */
  readonly elo: number;
  /** The 95% confidence interval is `elo ± margin`. */
  readonly margin: number;
}

/** How `name` did against `opponent`. */
export interface Pairing extends Tally {
  readonly name: string;
  readonly opponent: string;
}

export interface ArenaResult {
  /** Strongest first. */
  readonly standings: readonly Standing[];
  /** Each pair twice, once from each side. */
  readonly pairings: readonly Pairing[];
}

/** Sums alone, so the order in which games end does not matter. */
export class Scoreboard {
  readonly #names: readonly string[];
  readonly #wins: number[][];
  readonly #draws: number[][];

  constructor(names: readonly string[]) {
    this.#names = names;
    this.#wins = names.map(() => names.map(() => 0));
    this.#draws = names.map(() => names.map(() => 0));
  }

  /** Counts one game for each pair of seats that different players had. Where neither did better, it is a draw. */
  record(names: readonly string[], payoffs: readonly number[]): void {
    const players = names.map((name) => this.#names.indexOf(name));
    for (const [seat, player] of players.entries()) {
      for (const [otherSeat, other] of players.entries()) {
        if (player === other || payoffs[seat] < payoffs[otherSeat]) continue;
        if (payoffs[seat] > payoffs[otherSeat]) this.#wins[player][other]++;
        else this.#draws[player][other]++;
      }
    }
  }

  result(): ArenaResult {
    const names = this.#names;
    const wins = this.#wins;
    const draws = this.#draws;
    const ratings = estimateElo(wins.map((row, i) => row.map((won, j) => won + draws[i][j] / 2)));
    const rows = names.map((name, i) =>
      names.map((opponent, j) => ({
        name,
        opponent,
        wins: wins[i][j],
        draws: draws[i][j],
        losses: wins[j][i],
      })),
    );
    const standings = rows.map((row, i) => {
      const sum = (field: keyof Tally): number => row.reduce((total, pairing) => total + pairing[field], 0);
      return { name: names[i], ...ratings[i], wins: sum("wins"), draws: sum("draws"), losses: sum("losses") };
    });
    return {
      standings: standings.sort((a, b) => b.elo - a.elo),
      pairings: rows.flat().filter(({ name, opponent }) => name !== opponent),
    };
  }
}
