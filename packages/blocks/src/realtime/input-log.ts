/** A word of the log, linked to those before it. It never changes, so copies of a log share their past. */
interface Entry {
  readonly word: string | number;
  readonly before: Entry | null;
}

/** Collects the words of `Replay.inputs`. */
export class InputLog {
  #last: Entry | null = null;

  /** A number is so many ticks. */
  get words(): (string | number)[] {
    const words: (string | number)[] = [];
    for (let entry = this.#last; entry; entry = entry.before) words.push(entry.word);
    return words.reverse();
  }

  /** It takes the same time, however long the log is. */
  clone(): InputLog {
    const log = new InputLog();
    log.#last = this.#last;
    return log;
  }

  press(input: string): void {
    this.#add(`+${input}`);
  }

  release(input: string): void {
    if (this.#last?.word === `+${input}`) this.#replaceLast(input);
    else this.#add(`-${input}`);
  }

  signal(name: string): void {
    this.#add(`!${name}`);
  }

  tick(): void {
    const last = this.#last?.word;
    if (typeof last === "number") this.#replaceLast(last + 1);
    else this.#add(1);
  }

  #add(word: string | number): void {
    this.#last = { word, before: this.#last };
  }

  #replaceLast(word: string | number): void {
    this.#last = { word, before: this.#last?.before ?? null };
  }
}

export function ticksOf(words: readonly (string | number)[]): number {
  return words.reduce<number>((sum, word) => sum + (typeof word === "number" ? word : 0), 0);
}
