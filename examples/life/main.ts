// A gallery of Life patterns: main.ts [name or file] [--generations 10] [--delay 1000]
import { setTimeout as sleep } from "node:timers/promises";
import { GameError } from "@games/grid";
import { printable, Prompt, runCommand, toText } from "@games/grid/terminal";
import { catalog, Life, type Area } from "@games/life";
import { loadLife } from "@games/life/node";
import { Command } from "commander";

interface Exhibit {
  readonly title: string;
  readonly life: Life;
  readonly rows: number;
  readonly columns: number;
}

const GALLERY = [
  ["Still", "block", 4, 4],
  ["Still", "beehive", 5, 6],
  ["Still", "loaf", 6, 6],
  ["Still", "boat", 5, 5],
  ["Oscillator", "blinker", 5, 5],
  ["Oscillator", "toad", 6, 6],
  ["Oscillator", "beacon", 6, 6],
  ["Oscillator", "pulsar", 17, 17],
] as const;

async function open(choice: string): Promise<Exhibit> {
  const entry = GALLERY.find(([, name]) => name === choice.toLowerCase());
  if (entry) {
    const [kind, name, rows, columns] = entry;
    const life = Life.from(catalog[name]);
    return { title: `${kind} Game of Life: ${life.name}`, life, rows, columns };
  }
  const life = Object.hasOwn(catalog, choice)
    ? Life.from(catalog[choice as keyof typeof catalog])
    : await loadLife(choice);
  const fit = (cells = 0n): number => Math.min(Number(cells) + 6, 44);
  const title = `Game of Life: ${printable(life.name || choice)}`;
  return { title, life, rows: fit(life.bounds?.height), columns: fit(life.bounds?.width) };
}

function centered({ life, rows, columns }: Exhibit): Area {
  const { x = 0n, y = 0n, width = 0n, height = 0n } = life.bounds ?? {};
  return {
    x: x - (BigInt(columns) - width) / 2n,
    y: y - (BigInt(rows) - height) / 2n,
    width: columns,
    height: rows,
  };
}

async function show(
  choice: string,
  { generations, delay }: { generations: number; delay: number },
): Promise<void> {
  const exhibit = await open(choice);
  const { title, life } = exhibit;
  const window = centered(exhibit);
  for (let shown = 0; shown <= generations; shown++) {
    if (shown > 0) {
      await sleep(delay);
      life.step(1);
    }
    console.log(`${title}\nCurrent generation: ${life.generation}`);
    console.log(toText(life.view(window), [" _ ", " X "]));
  }
  console.log("Evaluation ended!");
}

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new GameError("invalid-argument", `expected a whole number, found "${text}"`);
}

const QUESTION = `pattern (${GALLERY.map(([, name]) => name).join(", ")}, or a file): `;

runCommand(() =>
  new Command("life")
    .argument("[pattern]", "a name or a file")
    .option("--generations <count>", "the last generation to show", wholeNumber, 10)
    .option("--delay <ms>", "between generations", wholeNumber, 1000)
    .action(async (choice: string | undefined, flags: { generations: number; delay: number }) => {
      if (choice) return show(choice, flags);
      await Prompt.run(async (prompt) =>
        show(await prompt.ask(QUESTION, (answer) => answer || "pulsar"), flags),
      );
    })
    .parseAsync(),
);
