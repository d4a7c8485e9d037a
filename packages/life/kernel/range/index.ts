// Steps rules of any range. jobs.ts cuts the pattern into squares, tables.ts sums the cells of each, and step.ts applies the rule.
// A job writes only to its own patch and cells, and to its thread's desk, so the jobs can be shared out between threads.
import {
  awaitRound,
  chunkEnd,
  chunkStart,
  claimChunk,
  closeRound,
  finishChunk,
  openRound,
} from "../crew/rounds";
import { VECTOR_BYTES } from "../scratch";
import { endOfPlacedTaps } from "./counts";
import { endOfJobs, findArea, jobs, listJobs } from "./jobs";
import {
  AREA,
  BOTTOM,
  BOUNDS,
  COUNT_BYTES,
  DESK_BYTES,
  DESKS,
  GENERATION,
  GENERATION_END,
  HAS_BIRTH_FROM_NOTHING,
  NEXT_GENERATION,
  PATCH_BYTES,
  PATCH_COUNT,
  PHASE,
  POPULATION,
  SMALL_DESK,
  WANTED_BYTES,
  WORK,
} from "./layout";
import { Box, greater, inWholeVectors, Job, lesser, Patch } from "./records";
import { stepArea } from "./step";
import { shapeWindow, size } from "./window";

/** What a job costs beside its cells, in cells. */
const JOB_WORK: f64 = 400;
/** A generation above the last one leaves this share more room below it, where the next may then fit although it has grown. */
const ROOM_TO_GROW: f64 = 1.125;

/** What `measureJobs` finds: the jobs with an area, the bytes of their patches and of their cells, and those of the largest window. */
let jobCount: u32 = 0;
let patchBytes: f64 = 0;
let cellBytes: f64 = 0;
let windowBytes: f64 = 0;

/**
 * Makes so many generations, or fewer: it stops after `maxWork`, when no cell is left, when `capacity` bytes of memory are too
 * few, or when a helper has stalled. Returns how many it has made.
 */
export function run(generations: u32, phase: u32, maxWork: f64, capacity: f64, seats: u32): u32 {
  store<f64>(WORK, 0);
  store<f64>(WANTED_BYTES, 0);
  let made: u32 = 0;
  while (made < generations && load<f64>(WORK) < maxWork) {
    if (!load<u32>(PATCH_COUNT) && !load<u32>(HAS_BIRTH_FROM_NOTHING)) break;
    store<u32>(PHASE, (phase + made) % 2);
    if (!makeGeneration(capacity, seats)) break;
    made++;
  }
  return made;
}

/** All that a helper thread does. */
export function help(seat: u32): void {
  while (awaitRound(seat)) takePart(seat);
}

/** If it returns false, the cells are as they were. */
function makeGeneration(capacity: f64, seats: u32): bool {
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
    return makeGeneration(capacity, seats);
  }
  const above = greater(endOfJobs, f64(bottom) + ceil((bytes * ROOM_TO_GROW) / VECTOR_BYTES) * VECTOR_BYTES);
  const desks = fitsBelow ? endOfJobs : above + bytes;
  const deskBytes = f64(inWholeVectors(endOfPlacedTaps())) + windowBytes;
  if (desks + deskBytes > capacity) return wants(desks + deskBytes);
  store<u32>(NEXT_GENERATION, fitsBelow ? bottom : u32(above));
  store<u32>(DESKS, u32(desks));
  store<u32>(DESK_BYTES, u32(deskBytes));
  const usefulSeats = jobCount > 1 ? f64(seats) : 1;
  store<f64>(WANTED_BYTES, desks + usefulSeats * deskBytes);
  return doAllJobs(u32(lesser(usefulSeats, (capacity - desks) / deskBytes)));
}

function wants(bytes: f64): bool {
  store<f64>(WANTED_BYTES, bytes);
  return false;
}

/** A job without an area gets the size 0. */
function measureJobs(): void {
  const area = changetype<Box>(SMALL_DESK + AREA);
  jobCount = 0;
  cellBytes = 0;
  windowBytes = 0;
  for (let next = jobs; next; next = changetype<Job>(next).next) {
    const job = changetype<Job>(next);
    job.size = 0;
    findArea(job, area);
    if (area.isEmpty) continue;
    jobCount++;
    job.cells = u32(cellBytes);
    cellBytes += f64(inWholeVectors(area.width) * area.height);
    windowBytes = greater(windowBytes, shapeWindow(job, SMALL_DESK));
    job.size = size;
  }
  patchBytes = f64(inWholeVectors(jobCount * PATCH_BYTES));
}

/* @inline */ function patchAt(index: u32): Patch {
  return changetype<Patch>(load<u32>(NEXT_GENERATION) + index * PATCH_BYTES);
}

/** False if a helper has stalled. */
function doAllJobs(seats: u32): bool {
  // Until its job is done, a patch holds the address of that job, and the place of the job's cells.
  let index: u32 = 0;
  for (let next = jobs; next; next = changetype<Job>(next).next) {
    if (!changetype<Job>(next).size) continue;
    patchAt(index).stride = u32(next);
    patchAt(index).cells = u32(patchBytes) + changetype<Job>(next).cells;
    index++;
  }
  if (seats === 1) {
    doJobs(0, 0, jobCount);
  } else {
    openRound(jobCount, 1, seats);
    takePart(0);
    if (!closeRound()) return false;
  }
  commit();
  return true;
}

function takePart(seat: u32): void {
  while (claimChunk(seat)) {
    doJobs(seat, chunkStart, chunkEnd);
    finishChunk();
  }
}

function doJobs(seat: u32, start: u32, end: u32): void {
  const desk = load<u32>(DESKS) + seat * load<u32>(DESK_BYTES);
  const window = desk + inWholeVectors(endOfPlacedTaps());
  for (let index = start; index < end; index++) {
    const patch = patchAt(index);
    const job = changetype<Job>(patch.stride);
    const place = patch.cells;
    findArea(job, changetype<Box>(desk + AREA));
    shapeWindow(job, desk);
    job.population = stepJob(job, desk, window, patch, load<u32>(NEXT_GENERATION) + place);
    patch.cells += place;
  }
}

function stepJob(job: Job, desk: usize, window: usize, patch: Patch, cells: usize): u32 {
  if (load<u32>(COUNT_BYTES) === 1) return stepArea<u8>(job, desk, window, patch, cells);
  if (load<u32>(COUNT_BYTES) === 2) return stepArea<u16>(job, desk, window, patch, cells);
  return stepArea<u32>(job, desk, window, patch, cells);
}

/** Makes the next generation the present one, without the patches that came out empty. */
function commit(): void {
  const bounds = changetype<Box>(BOUNDS);
  let index: u32 = 0;
  let kept: u32 = 0;
  let population: f64 = 0;
  bounds.clear();
  for (let next = jobs; next; next = changetype<Job>(next).next) {
    const job = changetype<Job>(next);
    if (!job.size) continue;
    const patch = patchAt(index++);
    store<f64>(WORK, load<f64>(WORK) + JOB_WORK + f64(job.size));
    if (!job.population) continue;
    population += f64(job.population);
    bounds.hold(patch.left, patch.top, patch.right, patch.bottom);
    patchAt(kept++).copy(patch);
  }
  store<f64>(POPULATION, population);
  store<u32>(GENERATION, load<u32>(NEXT_GENERATION));
  store<u32>(GENERATION_END, load<u32>(NEXT_GENERATION) + u32(patchBytes + cellBytes));
  store<u32>(PATCH_COUNT, kept);
}
