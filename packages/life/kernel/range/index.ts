// Steps rules of any range. jobs.ts cuts the pattern into squares, tables.ts sums the cells of each, and step.ts applies the rule.
import { VECTOR_BYTES } from "../scratch";
import { endOfJobs, findArea, jobs, listJobs } from "./jobs";
import {
  AREA,
  BOTTOM,
  BOUNDS,
  COUNT_BYTES,
  GENERATION,
  GENERATION_END,
  HAS_BIRTH_FROM_NOTHING,
  PATCH_BYTES,
  PATCH_COUNT,
  POPULATION,
  WANTED_BYTES,
  WORK,
} from "./layout";
import { Box, greater, inWholeVectors, Job, Patch } from "./records";
import { stepArea } from "./step";
import { shapeWindow, size } from "./window";

/** What a job costs beside its cells, in cells. */
const JOB_WORK: f64 = 400;
/** A generation above the last one leaves this share more room below it, where the next may then fit although it has grown. */
const ROOM_TO_GROW: f64 = 1.125;

/** What `measureJobs` finds: the bytes of the next generation's patches and of its cells, and those of the largest window. */
let patchBytes: f64 = 0;
let cellBytes: f64 = 0;
let windowBytes: f64 = 0;

/**
 * Makes so many generations, or fewer: it stops after `maxWork`, when no cell is left, or when `capacity` bytes of memory are too
 * few. Returns how many it has made.
 */
export function run(generations: u32, phase: u32, maxWork: f64, capacity: f64): u32 {
  store<f64>(WORK, 0);
  store<f64>(WANTED_BYTES, 0);
  let made: u32 = 0;
  while (made < generations && load<f64>(WORK) < maxWork) {
    if (!load<u32>(PATCH_COUNT) && !load<u32>(HAS_BIRTH_FROM_NOTHING)) break;
    if (!makeGeneration((phase + made) % 2, capacity)) break;
    made++;
  }
  return made;
}

/** If the memory is too small, it returns false and the cells are as they were. */
function makeGeneration(phase: u32, capacity: f64): bool {
  const bottom = load<u32>(BOTTOM);
  const present = load<u32>(GENERATION);
  const presentEnd = load<u32>(GENERATION_END);
  listJobs(present, load<u32>(PATCH_COUNT), presentEnd, capacity);
  if (endOfJobs > capacity) return wants(endOfJobs);
  measureJobs();
  const bytes = patchBytes + cellBytes;
  const fitsBelow = f64(bottom) + bytes <= f64(present);
  if (!fitsBelow && present !== bottom) {
    // Else there would be room for three generations.
    memory.copy(bottom, present, presentEnd - present);
    store<u32>(GENERATION, bottom);
    store<u32>(GENERATION_END, bottom + presentEnd - present);
    return makeGeneration(phase, capacity);
  }
  const above = greater(endOfJobs, f64(bottom) + ceil((bytes * ROOM_TO_GROW) / VECTOR_BYTES) * VECTOR_BYTES);
  const window = fitsBelow ? endOfJobs : above + bytes;
  if (window + windowBytes > capacity) return wants(window + windowBytes);
  doJobs(phase, fitsBelow ? bottom : u32(above), usize(window));
  return true;
}

function wants(bytes: f64): bool {
  store<f64>(WANTED_BYTES, bytes);
  return false;
}

function measureJobs(): void {
  const area = changetype<Box>(AREA);
  let count: u32 = 0;
  cellBytes = 0;
  windowBytes = 0;
  for (let next = jobs; next; next = changetype<Job>(next).next) {
    findArea(changetype<Job>(next), area);
    if (area.isEmpty) continue;
    count++;
    cellBytes += f64(inWholeVectors(area.width) * area.height);
    windowBytes = greater(windowBytes, shapeWindow(changetype<Job>(next), area));
  }
  patchBytes = f64(inWholeVectors(count * PATCH_BYTES));
}

function doJobs(phase: u32, generation: u32, window: usize): void {
  const area = changetype<Box>(AREA);
  const bounds = changetype<Box>(BOUNDS);
  let count: u32 = 0;
  let used = u32(patchBytes);
  let population: f64 = 0;
  bounds.clear();
  for (let next = jobs; next; next = changetype<Job>(next).next) {
    const job = changetype<Job>(next);
    findArea(job, area);
    if (area.isEmpty) continue;
    shapeWindow(job, area);
    store<f64>(WORK, load<f64>(WORK) + JOB_WORK + f64(size));
    const patch = changetype<Patch>(generation + count * PATCH_BYTES);
    const cells = stepJob(job, area, phase, window, patch, generation + used);
    if (!cells) continue;
    patch.cells += used;
    bounds.hold(patch.left, patch.top, patch.right, patch.bottom);
    population += f64(cells);
    used += patch.stride * area.height;
    count++;
  }
  store<f64>(POPULATION, population);
  store<u32>(GENERATION, generation);
  store<u32>(GENERATION_END, generation + used);
  store<u32>(PATCH_COUNT, count);
}

function stepJob(job: Job, area: Box, phase: u32, window: usize, patch: Patch, cells: usize): u32 {
  if (load<u32>(COUNT_BYTES) === 1) return stepArea<u8>(job, area, phase, window, patch, cells);
  if (load<u32>(COUNT_BYTES) === 2) return stepArea<u16>(job, area, phase, window, patch, cells);
  return stepArea<u32>(job, area, phase, window, patch, cells);
}
