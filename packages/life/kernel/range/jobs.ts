// Cuts the plane into squares, and makes a job of each square that has cells in range. So empty space costs neither time nor
// memory. The squares begin anew at the pattern's corner in each generation, which makes a small pattern one job.
import {
  BOUNDS,
  GRID,
  HAS_BIRTH_FROM_NOTHING,
  IS_TORUS,
  JOB_SIDE,
  PATCH_BYTES,
  RANGE,
  REACH,
  WORD,
} from "./layout";
import { Box, greater, inWholeVectors, Job, lesser, Patch, Source } from "./records";

/** The first job, or 0. */
export let jobs: usize = 0;
/** The address after the jobs and their sources. If it is past the limit, the list is not whole. */
export let endOfJobs: f64 = 0;

let limit: f64 = 0;
let buckets: usize = 0;
let bucketMask: u32 = 0;
/** The corner of one of the squares. */
let anchorX: f64 = 0;
let anchorY: f64 = 0;

/** Lists the jobs for these patches, in the memory from `start` up to `end`. */
export function listJobs(patches: usize, count: u32, start: usize, end: f64): void {
  const grid = changetype<Box>(GRID);
  const bounds = changetype<Box>(BOUNDS);
  const fillsGrid = load<u32>(HAS_BIRTH_FROM_NOTHING) !== 0;
  const reach = f64(load<u32>(REACH));
  const side = f64(load<u32>(JOB_SIDE));
  anchorX = fillsGrid ? grid.left : greater(grid.left, bounds.left - reach);
  anchorY = fillsGrid ? grid.top : greater(grid.top, bounds.top - reach);
  const squares = fillsGrid
    ? ceil((grid.right - grid.left) / side) * ceil((grid.bottom - grid.top) / side)
    : 0;
  bucketMask = u32.MAX_VALUE >>> clz((count + u32(squares)) | 1);
  buckets = start;
  jobs = 0;
  limit = end;
  endOfJobs = f64(start) + f64(inWholeVectors((bucketMask + 1) * WORD));
  if (endOfJobs > limit) return;
  memory.fill(buckets, 0, (bucketMask + 1) * WORD);

  if (fillsGrid) {
    for (let y = grid.top; y < grid.bottom && endOfJobs <= limit; y += side)
      for (let x = grid.left; x < grid.right && endOfJobs <= limit; x += side) jobAt(x, y);
  }
  // A side of a torus is at least twice the range, so a patch is seen across each seam once at most.
  const laps = f64(load<u32>(IS_TORUS));
  const width = laps ? grid.right - grid.left : 0;
  const height = laps ? grid.bottom - grid.top : 0;
  for (let index: u32 = 0; index < count; index++) {
    const patch = changetype<Patch>(patches + index * PATCH_BYTES);
    for (let down = -laps; down <= laps; down++)
      for (let across = -laps; across <= laps; across++) showToJobs(patch, across * width, down * height);
  }
}

/** Sets `area` to the cells of a job that may be other than empty in the next generation. */
export function findArea(job: Job, area: Box): void {
  const grid = changetype<Box>(GRID);
  const side = f64(load<u32>(JOB_SIDE));
  const reach = f64(load<u32>(REACH));
  area.set(job.x, job.y, job.x + side, job.y + side);
  area.cut(grid.left, grid.top, grid.right, grid.bottom);
  if (!load<u32>(HAS_BIRTH_FROM_NOTHING))
    area.cut(job.left - reach, job.top - reach, job.right + reach, job.bottom + reach);
}

function showToJobs(patch: Patch, dx: f64, dy: f64): void {
  const grid = changetype<Box>(GRID);
  const range = f64(load<u32>(RANGE));
  const side = f64(load<u32>(JOB_SIDE));
  const left = greater(patch.left + dx - range, grid.left);
  const top = greater(patch.top + dy - range, grid.top);
  const right = lesser(patch.right + dx + range, grid.right);
  const bottom = lesser(patch.bottom + dy + range, grid.bottom);
  if (left >= right || top >= bottom) return;
  for (let y = anchorY + floor((top - anchorY) / side) * side; y < bottom; y += side) {
    for (let x = anchorX + floor((left - anchorX) / side) * side; x < right; x += side) {
      const job = changetype<Job>(jobAt(x, y));
      const source = changetype<Source>(allocate(u32(offsetof<Source>())));
      if (endOfJobs > limit) return;
      source.dx = dx;
      source.dy = dy;
      source.patch = patch;
      source.next = job.sources;
      job.sources = changetype<usize>(source);
      job.hold(
        greater(patch.left + dx, x - range),
        greater(patch.top + dy, y - range),
        lesser(patch.right + dx, x + side + range),
        lesser(patch.bottom + dy, y + side + range),
      );
    }
  }
}

/** The job of the square with this corner. It is made if there is none. */
function jobAt(x: f64, y: f64): usize {
  const hash = (u32(i64(x)) * 0x9e3779b1 + u32(i64(y))) * 0x85ebca6b;
  const bucket = buckets + (hash >>> clz(bucketMask)) * WORD;
  for (let known = load<usize>(bucket); known; known = changetype<Job>(known).nextInBucket)
    if (changetype<Job>(known).x === x && changetype<Job>(known).y === y) return known;
  const address = allocate(u32(offsetof<Job>()));
  if (endOfJobs > limit) return 0;
  const job = changetype<Job>(address);
  job.clear();
  job.x = x;
  job.y = y;
  job.sources = 0;
  job.nextInBucket = load<usize>(bucket);
  job.next = jobs;
  store<usize>(bucket, address);
  jobs = address;
  return address;
}

/* @inline */ function allocate(bytes: u32): usize {
  endOfJobs += f64(inWholeVectors(bytes));
  return endOfJobs > limit ? 0 : usize(endOfJobs) - inWholeVectors(bytes);
}
