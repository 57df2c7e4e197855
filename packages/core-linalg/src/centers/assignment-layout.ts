// The memory of assembly/lib/assignment.ts, field by field.

import type { FloatRows, Points } from '@clusterlens/core';
import { assignmentFields } from '../generated/layouts';
import { MAX_THREADS } from '../threads/settings';
import { padded, type Workspace } from '../wasm/workspace';

/** How rows meet centres. */
export interface AssignmentOptions {
  readonly k: number;
  /** All above 0. */
  readonly weights?: Float64Array;
  /** Scale the rows and the centres to unit length under this distance, as spherical k-means does. */
  readonly angular?: 'cosine' | 'correlation';
  /** Centres that will not move. The origin is then among them, so that a row's label depends on no other row. */
  readonly fixed?: Points;
}

/** The current potential, the best candidate's, and four being tried. */
export const POTENTIAL_SLOTS = 6;

/** No row is this far from a centre, so the centres that fill up a group of four never win. */
const UNREACHABLE = 1e36;

/** From this many columns, a distance costs more than keeping a bound on it. */
const WIDE = 128;

/** Bounds for every row and centre are kept only while they and the rows fit in this many bytes. */
const ROOM_FOR_BOUNDS = 3e9;

function wideFields(
  space: Workspace,
  { rows, columns }: FloatRows,
  { k, angular }: AssignmentOptions,
  isSingle: boolean,
) {
  const sketchBytes = 16 + 2 * padded(columns, 16);
  const width = padded(k, 8);
  const rowBytes = (isSingle ? 4 : 8) * columns + sketchBytes;
  const hasBounds = width <= 8 * columns && rows * (rowBytes + 4 * width) <= ROOM_FOR_BOUNDS;
  return {
    factors: isSingle && angular ? space.reserve(Float64Array, rows).fill(1) : 0,
    spareRows: space.reserve(Float64Array, isSingle ? 2 * MAX_THREADS * padded(columns, 8) : 0),
    sketches: space.reserve(Uint8Array, (rows + k) * sketchBytes).fill(0, rows * sketchBytes),
    sketchBytes,
    travel: space.f64(k),
    coarseTravel: space.f32(width).fill(-Infinity, k),
    uppers: space.reserve(Float64Array, rows).fill(Infinity),
    bounds: hasBounds ? space.reserve(Float32Array, rows * width) : 0,
  };
}

/** Narrow rows have none of those. */
const NARROW = {
  factors: 0,
  spareRows: 0,
  sketches: 0,
  sketchBytes: 0,
  travel: 0,
  coarseTravel: 0,
  uppers: 0,
  bounds: 0,
};

/** Reserves all that the kernels need. Narrow rows get float32 copies, and wide ones sketches and bounds. */
export function layOut(space: Workspace, points: FloatRows, options: AssignmentOptions) {
  const { rows, columns } = points;
  const { k, weights, angular } = options;
  const isWide = columns >= WIDE;
  const isSingle = isWide && points.data.BYTES_PER_ELEMENT === 4 && angular !== 'correlation';
  const stride = padded(columns, 4);
  const height = padded(rows, 8);
  const grain = padded(Math.min(2048, 2 ** (isWide ? 24 : 22) / (k * stride)), 8);
  const chunks = Math.ceil(rows / grain);
  const scratchBytes = padded(128 + (isWide ? 12 * k : 32 * stride) + 4 * (grain + 8), 64);
  const arrays = {
    rows,
    columns,
    stride,
    k,
    grain,
    exact: space.reserve(Float64Array, isSingle ? 0 : rows * columns),
    pivot: space.f64(columns),
    coarse: space.reserve(Float32Array, isWide ? 0 : height * stride).fill(0, rows * stride),
    norms: space.reserve(Float32Array, rows),
    weights: weights ? space.copy(Float64Array, weights) : 0,
    coarseWeights: space.f32(height),
    labels: space.i32(rows),
    margins: space.reserve(Float64Array, rows),
    centers: space.f64(k * columns),
    nextCenters: space.f64(k * columns),
    coarseCenters: space.f32(padded(k, 4) * columns),
    centerNorms: space.reserve(Float32Array, padded(k, 4)).fill(UNREACHABLE),
    drifts: space.f64(k),
    erosion: space.f64(k),
    sums: space.f64(k * columns),
    totals: space.f64(k),
    counts: space.i32(k),
    moves: space.reserve(Int32Array, 2 * rows),
    chunkValues: space.f64(chunks),
    own: space.reserve(Float64Array, rows),
    candidates: space.i32(8),
    potentials: isWide
      ? space.f32(POTENTIAL_SLOTS * height)
      : space.reserve(Float32Array, POTENTIAL_SLOTS * height),
    potentialSums: space.f64(POTENTIAL_SLOTS * chunks),
    scratch: space.reserve(Uint8Array, MAX_THREADS * scratchBytes),
    scratchBytes,
  };
  const singles = isSingle ? space.reserve(Float32Array, rows * columns) : undefined;
  const wide = isWide ? wideFields(space, points, options, isSingle) : NARROW;
  const fields = Object.assign(arrays, wide, { singles: singles ?? 0 });
  return {
    arrays,
    singles,
    isWide,
    pointer: space.struct(assignmentFields, fields).byteOffset,
  };
}
