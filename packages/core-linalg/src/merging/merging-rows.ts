import type { Distance, Input, PairMeasure } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { kernelRows } from '../distances/euclidean-form';
import { rowReader } from '../distances/matrix-measure';
import { measureFor } from '../distances/measure';
import { type NearestRows, nearestLaterRows } from '../distances/nearest-rows';
import { pack } from '../distances/panels';
import { squareDistances, strideFor } from '../distances/square-distances';
import { rowsFields } from '../generated/layouts';
import { mergingRowsKernels } from '../generated/merging-rows';
import { scaleFor } from '../matrix/centered';
import { inParallel } from '../threads/in-parallel';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';
import type { Partner } from './merging-points';
import { isWorthStoring } from './storing';

const rules = ['mean', 'farthest', 'centroid', 'ward'] as const;

/** How the distances of a union follow from those of its parts (Lance & Williams 1967). */
export interface UpdateRule {
  readonly rule: (typeof rules)[number];
  /** It works on squared distances. */
  readonly isSquared?: boolean;
}

/** The rows of single points that are kept in case they are needed again. */
const SPARE_ROWS = 1024;
/** The kernel makes this many rows side by side. */
const ABREAST = 4;

/** The arrays of assembly/kernels/merging-rows.ts. Pages of `rows` that are never used cost no memory. */
const allocate = (space: Workspace, count: number, stored?: Float64Array) => ({
  rows:
    stored ?? space.reserve(Float64Array, Math.min(count, (count >> 1) + SPARE_ROWS) * padded(count, 8) + 8),
  starts: space.reserve(Int32Array, count).fill(-1),
  weights: space.reserve(Float64Array, count).fill(1),
  mergedIds: space.reserve(Int32Array, 2 * count),
  mergedValues: space.reserve(Float64Array, 3 * count),
  batch: space.reserve(Int32Array, count),
});

/**
 * The distances between clusters that merge pairwise, each known by its first row.
 *
 * Updating a matrix walks down its columns, with a cache miss at every step. Here a merge only writes the union's
 * row. Any other row catches up when it is next read, by replaying the merges it missed, and a single point's row is
 * measured on demand. So all memory access stays within a row, and at most n/2 rows need be held.
 */
export class MergingRows {
  readonly #points: Input;
  readonly #measure: number | PairMeasure;
  readonly #nearest: NearestRows;
  /** For squared distances, a power of two that keeps them from overflowing or vanishing. Otherwise 0. */
  readonly #scale: number;
  readonly #arrays: ReturnType<typeof allocate>;
  readonly #pointer: number;
  readonly #freeStarts: number[] = [];
  /** Single points that hold a row, the one used longest ago first. */
  readonly #spares = new Set<number>();
  /** How many merges each row has seen. */
  readonly #seen: Int32Array;
  #used = 0;
  #merges = 0;

  constructor(space: Workspace, points: Input, distance: Distance, { rule, isSquared }: UpdateRule) {
    const { rows: count, columns } = points;
    const measure = measureFor(points, points, distance);
    this.#points = points;
    this.#measure = measure;
    this.#seen = new Int32Array(count);
    const stored = isWorthStoring(points, distance, measure)
      ? squareDistances(space, points, distance)
      : undefined;
    const source =
      typeof measure === 'number' && !stored
        ? { panels: pack(space, kernelRows(points, distance)), columns, measure }
        : { panels: 0, columns, measure: 0 };
    this.#arrays = allocate(space, count, stored);
    this.#pointer = space.struct(rowsFields, {
      count,
      rule: rules.indexOf(rule),
      ...source,
      ...this.#arrays,
    }).byteOffset;
    this.#nearest = stored ? this.#searchStored() : nearestLaterRows(points, distance);
    this.#scale = isSquared
      ? scaleFor(this.#nearest.distances.subarray(0, -1).reduce((a, b) => Math.max(a, b), 0))
      : 0;
    if (stored)
      for (let id = 0; id < count; id++) mergingRowsKernels().finishRow(this.#pointer, id, this.#scale);
  }

  /** Gives each point its row of the stored matrix, and finds its nearest among the later ones. */
  #searchStored(): NearestRows {
    const { rows, starts } = this.#arrays;
    const count = starts.length;
    for (let id = 0; id < count; id++) starts[id] = strideFor(count) * id;
    const nearest = starts.map((start, id) =>
      mergingRowsKernels().leastAt(rows.byteOffset + 8 * start, id + 1, count),
    );
    const distances = Float64Array.from(nearest, (other, id) =>
      other < 0 ? Infinity : rows[starts[id] + other],
    );
    return { rows: nearest, distances };
  }

  /** The height of a merge that has this cost. */
  heightOf(cost: number): number {
    return this.#scale ? Math.sqrt(cost) / this.#scale : cost;
  }

  #release(id: number): void {
    const { starts } = this.#arrays;
    this.#freeStarts.push(starts[id]);
    starts[id] = -1;
    this.#spares.delete(id);
  }

  /** Says which clusters will soon be read, a few dozen at most. Making their rows together is several times faster. */
  expect(ids: readonly number[]): void {
    const { rows, starts, batch } = this.#arrays;
    const { rows: width, columns } = this.#points;
    const measure = this.#measure;
    let count = 0;
    for (const id of ids) {
      if (this.#spares.delete(id) || starts[id] < 0) this.#spares.add(id);
      if (starts[id] >= 0) continue;
      if (this.#spares.size > SPARE_ROWS) this.#release(this.#spares.values().next().value as number);
      const start = this.#freeStarts.pop() ?? padded(width, 8) * this.#used++;
      if (typeof measure === 'function') rowReader(measure)(id, 0, rows.subarray(start, start + width));
      starts[id] = start;
      this.#seen[id] = this.#merges;
      batch[count++] = id;
    }
    const split = { count, grain: ABREAST, work: count * width * (columns + 8) };
    inParallel(mergingRowsKernels().createRows, split, this.#pointer, this.#scale, this.#merges);
  }

  /** Where a cluster's row starts, once it is up to date. */
  #current(id: number): number {
    if (this.#arrays.starts[id] < 0 || this.#spares.has(id)) this.expect([id]);
    mergingRowsKernels().replay(this.#pointer, id, this.#seen[id], this.#merges);
    this.#seen[id] = this.#merges;
    return this.#arrays.starts[id];
  }

  /** Before any merge: each row's nearest among the later ones. */
  firstPartners(): Partner[] {
    const { rows, distances } = this.#nearest;
    return Array.from(distances, (cost, at) => ({
      id: rows[at],
      cost: this.#scale ? (cost * this.#scale) ** 2 : cost,
    }));
  }

  /** The nearest among the later clusters, or among all; the first on a tie. */
  partnerOf(id: number, looksBack: boolean): Partner {
    const { rows } = this.#arrays;
    const start = this.#current(id);
    const partner = mergingRowsKernels().leastAt(
      rows.byteOffset + 8 * start,
      looksBack ? 0 : id,
      this.#points.rows,
    );
    return { id: partner, cost: partner < 0 ? Infinity : rows[start + partner] };
  }

  /** Makes `kept` the union, with a new weight, and takes `removed` away. Every weight starts at 1. */
  merge(kept: number, removed: number, weight: number): void {
    const { rows, weights, mergedIds, mergedValues } = this.#arrays;
    this.#current(removed);
    const between = rows[this.#current(kept) + removed];
    const step = this.#merges++;
    mergedIds.set([kept, removed], 2 * step);
    mergedValues.set([between, weights[kept], weights[removed]], 3 * step);
    mergingRowsKernels().combine(this.#pointer, step);
    weights[kept] = weight;
    this.#seen[kept] = this.#merges;
    this.#spares.delete(kept);
    this.#release(removed);
  }
}

/** Lends `work` the rows as `MergingRows`, which take up to 4n² bytes, or 8n² where all rows are stored. */
export function withMergingRows<Result>(
  points: Input,
  distance: Distance,
  rule: UpdateRule,
  work: (clusters: MergingRows) => Result,
): Result {
  checkResult('withMergingRows', points, ['rows', 'columns'], 'rows as toInput gives them');
  return withWorkspace('hierarchical', (space) => work(new MergingRows(space, points, distance, rule)));
}
