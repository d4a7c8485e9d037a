import { GameError, Grid, type Axis, type GridData } from "@games/grid";
import {
  describe,
  quarterTurnsOf,
  requireChoice,
  requireGrid,
  requireInteger,
  requireNumber,
  requireOptions,
  requireText,
  tooManyArguments,
} from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, finish, finishAsync, requireWatching } from "@games/grid/internal/budget";
import { formsOf, placesOfForms, type FindOptions } from "../analysis/forms";
import { ENGINES, type Engine } from "../engines/choices";
import { cellsOfGrid } from "../formats/collector";
import { emptyNotes, type Document } from "../formats/document";
import { writeMacrocell } from "../formats/macrocell-writer";
import { writeMcell } from "../formats/mcell-writer";
import { writePlaintext } from "../formats/plaintext";
import { readDocument } from "../formats/read";
import { writeRle } from "../formats/rle";
import type { Subject } from "../formats/writing";
import { clearing, ofWhole, pasting, SettingCells, shifting } from "../pattern/changes";
import { livePart, steppableLivePart } from "../pattern/live-cells";
import { cellsFor, openDocument, placedCells } from "../pattern/open";
import { DEFAULT_MEMORY_MB, Pattern } from "../pattern/pattern";
import { Editor } from "../pattern/editor";
import { onGrid, type Rule } from "../rules/model/rule";
import { NO_SOURCES, type RuleSources } from "../rules/search";
import { bitLength, type Bounds, type Cell, type Position } from "../space/bounds";
import { oneCell } from "../space/cell-list";
import { MIRROR_X, MIRROR_Y, ROTATIONS } from "../space/symmetry";
import { edgesOf, type Edges } from "../space/topology";
import { areAllBelow, loadCells, oddCellsOf, type Cells } from "../tree/cells";
import { combine, OPERATIONS, type CombineOperation } from "../tree/combine";
import { cropTo, movedBy, transform } from "../tree/edit";
import { gatherCells } from "../tree/from-cells";
import { oddPopulation } from "../tree/measure";
import { takeSnapshot } from "../tree/snapshot";
import { MAX_LEVEL } from "../tree/tree";
import { EVERY_CORE, MAX_THREADS } from "../wasm/helpers";
import {
  toBigInt,
  toBounds,
  toCells,
  toPosition,
  type Area,
  type CellSource,
  type Whole,
} from "./coordinates";
import { withRuleFiles, type RuleFiles } from "./rule-files";

/** A file's text or bytes in any format, an apgcode, a grid of states, or another `Life`. */
export type LifeSource = string | Uint8Array | ArrayBuffer | GridData | Life;

export interface LifeOptions {
  /** `auto`, the default, picks one and changes its mind as the run goes. Bounded grids and Larger than Life have no choice. */
  readonly engine?: Engine;
  /** Overrides the source's. */
  readonly rule?: string;
  /** The text or bytes of `.rule` files, by the names of their rules. */
  readonly ruleFiles?: RuleFiles;
  /** With false, a History or Super pattern loses its marks and runs faster, under the plain rule, unless it has boundary cells. */
  readonly keepMarks?: boolean;
  /** Of a zip with several patterns, the path or name of the one to open. */
  readonly entry?: string;
  /** Where counting begins; by default the source's generation, or 0. */
  readonly generation?: Whole;
  /** For this object; 1024 by default, and at most 4000. */
  readonly maxMemoryMb?: number;
  /** At most so many threads step it, from 1 to 64. By default one for each core, up to 8. The result does not depend on it. */
  readonly threads?: number;
}

export interface StepOptions {
  /** Rejects with a `GameError` of code `aborted`. The pattern stays whole, at the generation that it has reached. */
  readonly signal?: AbortSignal;
  /** Called every few milliseconds. The pattern can be read meanwhile, but not changed. */
  readonly onProgress?: (progress: { generation: bigint; target: bigint }) => void;
}

export interface ViewOptions {
  /** With a `scale`, gives the state of one of the cells that are not empty, in place of 1. It is for drawing in color. */
  readonly states?: boolean;
}

/** A rectangle of cells, with its empty margins. */
export interface Clipping {
  /** Its cells, counted from the rectangle's top left corner, on the open plane. */
  readonly life: Life;
  readonly width: bigint;
  readonly height: bigint;
}

export interface PasteOptions {
  /** Empties the rectangle that the source covers first. */
  readonly replace?: boolean;
}

export const LIFE_OPTIONS = [
  "engine",
  "rule",
  "ruleFiles",
  "keepMarks",
  "entry",
  "generation",
  "maxMemoryMb",
  "threads",
] as const;

const MIN_MEMORY_MB = 0.125;
/** A WebAssembly memory holds 4 GB. */
const MAX_MEMORY_MB = 4000;
const MB = 2 ** 20;
/** A step needs a tree a few levels higher than its own number of binary digits. */
const MAX_STEP_BITS = MAX_LEVEL - 8;
const MAX_VIEW_CELLS = 2 ** 28;
const NO_GRID: GridData = { width: 0, height: 0, cells: new Uint8Array(0) };

// Members for this package alone, which `lifeFrom` and `patternOf` use.
const OPEN = /* @__PURE__ */ Symbol("open");
const PATTERN = /* @__PURE__ */ Symbol("pattern");

/** A pattern under a rule, at a generation. It needs no disposing. */
export class Life {
  name: string | undefined;
  author: string | undefined;
  comments: string[];
  readonly #editor: Editor;

  private constructor(document: Document, options: LifeOptions, sources: RuleSources) {
    const { engine = "auto", rule, maxMemoryMb = DEFAULT_MEMORY_MB, threads } = options;
    if (requireNumber("maxMemoryMb", maxMemoryMb, MIN_MEMORY_MB) > MAX_MEMORY_MB)
      throw new GameError("limit", `maxMemoryMb is at most ${MAX_MEMORY_MB}, found ${maxMemoryMb}`);
    requireChoice("engine", engine, ENGINES);
    const generation = toBigInt("the generation", options.generation ?? document.generation ?? 0n, 0n);
    const { pattern, cells } = openDocument(document, {
      rule,
      keepMarks: Boolean(options.keepMarks ?? true),
      sources: withRuleFiles(sources, options.ruleFiles),
      generation,
      maxBytes: maxMemoryMb * MB,
      engine,
      threads: threads === undefined ? EVERY_CORE : requireInteger("threads", threads, 1, MAX_THREADS),
    });
    this.#editor = new Editor(pattern, cells, engine);
    this.name = document.name;
    this.author = document.author;
    this.comments = [...document.comments];
  }

  /**
   * Opens a pattern. The format, and gzip or zip, are told from the content. The rule is the source's, or else B3/S23.
   * @throws `malformed` for a source that cannot be read, with its line and column; `missing-rule` for a rule that is
   * not found; and `limit` or `out-of-memory` for one that is too large.
   */
  static from(source: LifeSource, options: LifeOptions = {}): Life {
    return Life[OPEN](source, options, NO_SOURCES);
  }

  /** @internal */
  static [OPEN](source: LifeSource, options: LifeOptions, sources: RuleSources): Life {
    const given = requireOptions(options, LIFE_OPTIONS);
    const entry = given.entry === undefined ? undefined : requireText("entry", given.entry);
    return new Life(Life.#documentOf(source, entry), given, sources);
  }

  /**
   * Makes a pattern of `[x, y]` or `[x, y, state]`, under B3/S23 by default. Of cells that lie at the same place, the
   * last counts.
   */
  static fromCells(cells: Iterable<CellSource>, options: LifeOptions = {}): Life {
    const life = Life.from(NO_GRID, options);
    life.#editor.begin(gatherCells(toCells(cells, life.states)));
    return life;
  }

  static #documentOf(source: LifeSource, entry?: string): Document {
    if (typeof source === "string") return readDocument(source);
    if (isGrid(source))
      return {
        cells: cellsOfGrid(requireGrid("a pattern", source)),
        floating: "by bounds",
        ...emptyNotes(),
      };
    if (ArrayBuffer.isView(source))
      return readDocument(new Uint8Array(source.buffer, source.byteOffset, source.byteLength), entry);
    if (source instanceof ArrayBuffer) return readDocument(new Uint8Array(source), entry);
    if (!(source instanceof Life))
      throw new GameError(
        "invalid-argument",
        `expected a pattern as text, bytes, a Grid or a Life, found ${describe(source)}`,
      );
    const { name, author, comments } = source;
    const { rule, cells, generation } = source[PATTERN].moment();
    return { name, author, comments, rule, cells, generation };
  }

  /** Counted from the source's generation, or from 0. */
  get generation(): bigint {
    return this[PATTERN].generation;
  }

  /** Cells that are not in state 0. Under a History or Super rule only the live ones count, and no marks. */
  get population(): bigint {
    const pattern = this[PATTERN];
    return pattern.rule.unmarked ? pattern.universe.read(oddPopulation) : pattern.population();
  }

  /** Null when there are no cells. */
  get bounds(): Bounds | null {
    return this[PATTERN].bounds();
  }

  /** In Golly's canonical spelling. */
  get rule(): string {
    return this[PATTERN].rule.name;
  }

  /** From 2 to 256. */
  get states(): number {
    return this[PATTERN].rule.states;
  }

  /** A `#rrggbb` color for each state, to use as a palette. Null unless the rule has colors of its own, as every rule file has. */
  get colors(): string[] | null {
    return this[PATTERN].rule.colors?.slice() ?? null;
  }

  /** Where a bounded grid ends. */
  get edges(): Edges {
    return edgesOf(this[PATTERN].rule.topology);
  }

  /** As it was given, or 1024. */
  get maxMemoryMb(): number {
    return this[PATTERN].maxBytes / MB;
  }

  /** The engine that the pattern is on now. Under `auto`, any step may change it. Larger than Life always runs on `range`. */
  get activeEngine(): "tiles" | "hashlife" | "range" {
    return this[PATTERN].activeEngine;
  }

  /**
   * Runs so many generations, one by default.
   * @throws `out-of-memory` if the pattern outgrows `maxMemoryMb`. It then stays whole at `generation`.
   */
  step(generations: Whole = 1): void {
    if (arguments.length === 2) throw tooManyArguments("step takes only a count; stepAsync takes options");
    finish(this.#editor.runTo(this.#after(generations)));
  }

  /**
   * As `step`, in slices of a few milliseconds.
   * @throws Also `aborted`, when the signal is.
   */
  async stepAsync(generations: Whole = 1, options: StepOptions = {}): Promise<void> {
    const { signal, onProgress } = requireWatching(requireOptions(options, ASYNC_OPTIONS));
    const target = this.#after(generations);
    await finishAsync(this.#editor.runTo(target), {
      signal,
      onProgress: () => onProgress?.({ generation: this.generation, target }),
    });
  }

  /**
   * Goes forward, or back as far as the first generation. Edits made after `generation` are forgotten. The past is kept
   * as copies of the cells and the edits since; when those outgrow a quarter of `maxMemoryMb`, the oldest go.
   */
  goTo(generation: Whole): void {
    const target = toBigInt("the generation", generation);
    if (target >= this.generation) return this.step(target - this.generation);
    this.#editor.goBack(target);
  }

  /**
   * The states in an area. With a `scale` (a power of two), each cell of the grid stands for `scale` x `scale` cells,
   * and is 1 if any of them is not empty; the cost then follows the size of the grid, not of the area.
   * @throws `limit` if the grid would have more than 2^28 cells.
   */
  view(area: Area & { readonly scale?: Whole }, options: ViewOptions = {}): Grid {
    const { x, y, width, height } = toBounds(area);
    const scale = toBigInt("scale", area.scale ?? 1, 1n);
    const zoom = bitLength(scale) - 1;
    if (scale !== 2n ** BigInt(zoom))
      throw new GameError("invalid-argument", `scale must be a power of two, found ${describe(scale)}`);
    const columns = (width + scale - 1n) / scale;
    const rows = (height + scale - 1n) / scale;
    if (columns * rows > MAX_VIEW_CELLS)
      throw new GameError(
        "limit",
        `a view has at most 2^28 cells, found ${describe(columns)}x${describe(rows)}; give it a larger scale`,
      );
    const grid = new Grid(Number(columns), Number(rows));
    const showsStates =
      (Boolean(requireOptions(options, ["states"]).states) || zoom === 0) && this.states > 2;
    if (grid.cells.length) this[PATTERN].paint({ grid, x, y, zoom, showsStates });
    return grid;
  }

  /** Returns a cell's state, which is 0 for an empty one. */
  get(x: Whole, y: Whole): number {
    return this.view({ x, y, width: 1, height: 1 }).cells[0];
  }

  /** Every cell that is not empty, in reading order. The pattern must not change meanwhile. */
  *cells(): Generator<Cell, void, void> {
    const { version } = this.#editor;
    const { universe } = this[PATTERN];
    const cells = this[PATTERN].cells();
    const { collections } = universe;
    for (const cell of cells) {
      yield cell;
      if (version !== this.#editor.version || collections !== universe.collections)
        throw new GameError("invalid-argument", "the pattern changed while its cells were being listed");
    }
  }

  /** Whether the source has the same states at the same places. Rules and generations may differ. */
  equals(other: LifeSource): boolean {
    const cells = other instanceof Life ? other[PATTERN].moment().cells : this.#placedCellsOf(other);
    return areAllBelow(cells, this.states) && this[PATTERN].hasCellsOf(cells);
  }

  /**
   * Each place where the source's cells stand, with no other cell touching them. By default they must be turned as they are,
   * and in the same phase. A place is the top left corner of their bounds. The list is in reading order. The marks of a
   * History or Super rule play no part.
   */
  find(source: LifeSource, options: FindOptions = {}): Position[] {
    const { anyOrientation, anyPhase } = requireOptions(options, ["anyOrientation", "anyPhase"]);
    const given = cellsFor(this[PATTERN].rule, Life.#documentOf(source));
    const cells = this[PATTERN].rule.unmarked ? oddCellsOf(given) : given;
    const { universe, rule, maxBytes } = livePart(this[PATTERN]);
    const alone = (): Pattern => new Pattern({ rule: onGrid(rule, null), cells, generation: 0n }, maxBytes);
    const forms = anyOrientation || anyPhase ? formsOf(alone(), options) : [cells];
    const places = universe.read((store, tree) => placesOfForms(store, tree, forms, rule));
    return places.sort((a, b) => Number(a.y - b.y || a.x - b.x));
  }

  /**
   * Gives a cell a state, 1 by default. 0 empties it.
   * @throws `out-of-bounds` outside a bounded grid.
   */
  set(x: Whole, y: Whole, state = 1): void {
    const cell = toPosition(x, y);
    this.#editor.edit(new SettingCells(oneCell(cell, requireInteger("a state", state, 0, this.states - 1))));
  }

  /** Empties an area, or everything. */
  clear(area?: Area): void {
    this.#editor.edit(clearing(area === undefined ? null : toBounds(area)));
  }

  /** Empties all but an area. */
  crop(area: Area): void {
    const box = toBounds(area);
    this.#editor.edit(ofWhole((store, tree) => cropTo(store, tree, box)));
  }

  /** Moves all cells. On a bounded grid they do not wrap, and must stay on it. */
  shift(dx: Whole, dy: Whole): void {
    this.#editor.edit(shifting(toBigInt("dx", dx), toBigInt("dy", dy)));
  }

  /**
   * Keeps the cells that are in either pattern (`or`), in both (`and`), in just one (`xor`), or only in this one
   * (`without`). Each lies at its own coordinates. Where both have a cell, `or` takes the other's state, and `and` ours.
   */
  combine(other: LifeSource, operation: CombineOperation): void {
    requireChoice("operation", operation, OPERATIONS);
    const cells = this.#placedCellsOf(other);
    this.#editor.edit(ofWhole((store, tree) => combine(store, tree, loadCells(store, cells), operation)));
  }

  /** The cells of an area, for `paste`. */
  copy(area: Area): Clipping {
    const box = toBounds(area);
    const { rule, universe } = this[PATTERN];
    const cells = universe.read((store, tree) => takeSnapshot(store, cropTo(store, tree, box)));
    const document = { ...emptyNotes(), rule: onGrid(rule, null), generation: this.generation };
    const life = new Life({ ...document, cells: movedBy(cells, -box.x, -box.y) }, this.#limits(), NO_SOURCES);
    return { life, width: box.width, height: box.height };
  }

  /** As `copy`, and empties the area. */
  cut(area: Area): Clipping {
    const clipping = this.copy(area);
    this.clear(area);
    return clipping;
  }

  /** Adds the cells of `source`, with the top left corner of a grid, a clipping, or any other source's cells at x, y. */
  paste(source: LifeSource | Clipping, x: Whole, y: Whole, options: PasteOptions = {}): void {
    const corner = toPosition(x, y);
    const replaces = Boolean(requireOptions(options, ["replace"]).replace);
    const isFramed = isClipping(source) || isGrid(source);
    const frame = isFramed ? toBounds({ x: 0, y: 0, width: source.width, height: source.height }) : null;
    const cells = cellsFor(this[PATTERN].rule, Life.#documentOf(isClipping(source) ? source.life : source));
    this.#editor.edit(pasting({ cells, frame, corner, replaces }));
  }

  /** Clockwise, by quarter turns. The top left corner of the bounds stays where it is. By default it turns once. */
  rotate(turns = 1): void {
    const symmetry = ROTATIONS[quarterTurnsOf(turns)];
    this.#editor.edit(ofWhole((store, tree) => transform(store, tree, symmetry)));
  }

  /** Mirrors all cells within their bounds. By default left and right change places. */
  flip(axis: Axis = "horizontal"): void {
    const symmetry =
      requireChoice("axis", axis, ["horizontal", "vertical"]) === "horizontal" ? MIRROR_X : MIRROR_Y;
    this.#editor.edit(ofWhole((store, tree) => transform(store, tree, symmetry)));
  }

  get canUndo(): boolean {
    return this.#editor.canUndo;
  }

  get canRedo(): boolean {
    return this.#editor.canRedo;
  }

  /** Takes back the last edit, and returns to the generation in which it was made. False if there is none. */
  undo(): boolean {
    return this.#editor.undo();
  }

  /** Makes the edit again that was last taken back, in its generation. False if there is none, as after a new edit. */
  redo(): boolean {
    return this.#editor.redo();
  }

  /** Makes the last edits one for `undo`, such as the cells of one stroke of a pen. It joins none across generations. */
  joinEdits(count = 2): void {
    this.#editor.joinEdits(requireInteger("count", count, 0));
  }

  /** An independent copy, with the same options and the same past for `goTo`. It has nothing to undo. */
  clone(): Life {
    const copy = Life.from(this, { ...this.#limits(), engine: this.#editor.engine });
    copy.#editor.takePastOf(this.#editor);
    return copy;
  }

  /**
   * Returns the text of an RLE file, with the position, the generation and the notes.
   * @throws `limit` for a pattern that only macrocell can hold.
   */
  toRle(): string {
    return this.#write(writeRle);
  }

  /**
   * Returns the text of a macrocell file, which is small for a regular pattern of any size. In every format, a rule that
   * came in the pattern's own file or zip is written after the cells. With `withRule`, so is that of any other `.rule`
   * file. `Life.from` then needs nothing but this text, as in a worker; other programs may not read it.
   */
  toMacrocell(options: { readonly withRule?: boolean } = {}): string {
    const { withRule = false } = requireOptions(options, ["withRule"]);
    return this.#write((subject) => writeMacrocell(subject, withRule));
  }

  /**
   * The `.cells` format. It keeps neither position nor generation.
   * @throws `unsupported` for more than two states, and for a pattern that would go on differently without those.
   */
  toPlaintext(): string {
    return this.#write(writePlaintext);
  }

  /**
   * MCell's `.mcl` format. It keeps neither position nor generation.
   * @throws `unsupported` for a pattern that would go on differently without them.
   */
  toMcell(): string {
    return this.#write(writeMcell);
  }

  /** Where they would lie if the source were opened under our rule. */
  #placedCellsOf(source: LifeSource): Cells {
    return placedCells(this[PATTERN], Life.#documentOf(source));
  }

  /** The options that every copy inherits. */
  #limits(): LifeOptions {
    const { threads } = this[PATTERN].universe;
    return { maxMemoryMb: this.maxMemoryMb, threads: threads === EVERY_CORE ? undefined : threads };
  }

  #write(writer: (subject: Subject) => string): string {
    const { rule, generation, universe } = this[PATTERN];
    return universe.read((store, tree) => writer({ store, tree, rule, generation, notes: this }));
  }

  #after(generations: Whole): bigint {
    const count = toBigInt("the number of generations", generations, 0n);
    if (bitLength(count) > MAX_STEP_BITS)
      throw new GameError("limit", `a step is less than 2^${MAX_STEP_BITS} generations`);
    return this.generation + count;
  }

  /** @internal */
  get [PATTERN](): Pattern {
    return this.#editor.pattern;
  }
}

/** By shape. A `Life` has `cells` too, but as a method. */
function isGrid(source: LifeSource | Clipping): source is GridData {
  return typeof (source as Partial<GridData> | null)?.cells === "object";
}

function isClipping(source: LifeSource | Clipping): source is Clipping {
  return (source as Partial<Clipping> | null)?.life instanceof Life;
}

/** As `Life.from`, with more places to look for the rule. */
export function lifeFrom(source: LifeSource, options: LifeOptions, sources: RuleSources): Life {
  return Life[OPEN](source, options, sources);
}

export function ruleOf(life: Life): Rule {
  return life[PATTERN].rule;
}

/** By shape, so that a `Life` from another copy of this package is welcome. */
export function requireLife(life: Life): Life {
  if (typeof life?.generation === "bigint" && typeof life.toRle === "function") return life;
  throw new GameError("invalid-argument", `expected a Life, found ${describe(life)}`);
}

/** What stands behind a `Life`, without marks, for analysis to read and copy. One from another copy of this package is read anew. */
export function patternOf(life: Life): Pattern {
  const { maxMemoryMb } = requireLife(life);
  const isOurs: boolean = life instanceof Life;
  const ours = isOurs ? life : Life.from(life.toMacrocell({ withRule: true }), { maxMemoryMb });
  return steppableLivePart(ours[PATTERN]);
}
