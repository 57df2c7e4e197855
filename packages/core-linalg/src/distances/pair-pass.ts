// The one pass over all pairs of rows; assembly/kernels/pair-sums.ts explains runs and rounds.

import {
  type Family,
  type Input,
  indicesBelow,
  type PairMeasure,
  type Points,
  sumOf,
} from '@clusterlens/core';
import { groupByLabel } from '../contingency/tally';
import { passFields } from '../generated/layouts';
import { pairSumsKernels } from '../generated/pair-sums';
import { meanOffsets } from '../matrix/centered';
import { inParallel } from '../threads/in-parallel';
import { MAX_THREADS } from '../threads/settings';
import { padded, type Workspace, withWorkspace } from '../wasm/workspace';
import { kernelRows } from './euclidean-form';
import { isEuclideanMeasure } from './kernel-measures';
import { isLookUp, rowReader } from './matrix-measure';
import { measureFor } from './measure';
import { pack, packedAt } from './panels';

const BLOCK = 64;
/** The most row-by-cluster sums held at once. Beyond it, rows take turns in bands and a pair is measured twice. */
const MOST_SUMS = 1 << 23;
/** From here, dot products beat differences. */
const DOT_COLUMNS = 8;

/** What the pass finds besides the sums. */
interface PairTotals {
  sumOfSquares: number;
  /** For each partition, the largest distance within a cluster and the smallest between two. */
  extremes: { largestWithin: number; smallestBetween: number }[];
}

/** Receives a row's weighted sums of distances: from `sums[at]`, every `stride`, cluster by cluster and partition after partition. */
type RowVisitor = (row: number, sums: Float64Array, at: number, stride: number) => void;

/** The rows in order of their labels, by one counting sort per partition. */
function sortedByLabels({ points, partitions }: Family<Input>): Int32Array {
  return partitions.reduceRight((order, { labels, k }) => {
    const inOrder = order.map((row) => labels[row]);
    return groupByLabel(inOrder, k).order.map((at) => order[at]);
  }, indicesBelow(points.rows));
}

/** The same order, but no row leaves its block, so that a tile reads whole cache lines of a matrix. */
function withinBlocks(order: Int32Array): Int32Array {
  const blocks = order.map((row) => row / BLOCK);
  return groupByLabel(blocks, Math.ceil(order.length / BLOCK)).order.map((at) => order[at]);
}

/** Each sorted row's place among the sums in every partition, and the end of its run. */
function describeRuns(space: Workspace, { partitions }: Family<Input>, order: Int32Array) {
  const count = partitions.length;
  const slots = space.i32(order.length * count);
  const runEnds = space.i32(order.length);
  let width = 0;
  for (const [p, { labels, k }] of partitions.entries()) {
    for (let i = 0; i < order.length; i++) slots[i * count + p] = width + labels[order[i]];
    width += k;
  }
  for (let i = order.length - 1; i >= 0; i--) {
    let continues = i + 1 < order.length;
    for (let p = 0; p < count && continues; p++)
      continues = slots[i * count + p] === slots[(i + 1) * count + p];
    runEnds[i] = continues ? runEnds[i + 1] : i + 1;
  }
  return { slots, runEnds, width };
}

/** Centres the packed rows, which keeps dot products accurate, and returns their squared lengths. */
function centerPanels(space: Workspace, panels: Float64Array, points: Points): Float64Array {
  const { data, columns } = points;
  const offsets = meanOffsets(points);
  const norms = space.f64(panels.length / columns);
  for (let i = 0; i < norms.length; i++) {
    for (let j = 0, at = packedAt(i, columns); j < columns; j++, at += 8) {
      panels[at] = panels[at] - data[j] - offsets[j];
      norms[i] += panels[at] * panels[at];
    }
  }
  return norms;
}

function packRows(
  space: Workspace,
  { points, distance }: Family<Input>,
  order: Int32Array,
  measure: number | PairMeasure,
) {
  if (typeof measure === 'function') return { measure: 0, panels: 0, norms: 0 };
  const form = kernelRows(points, distance);
  const panels = pack(space, form, order);
  const usesDots = isEuclideanMeasure(measure) && points.columns >= DOT_COLUMNS;
  return { measure, panels, norms: usesDots ? centerPanels(space, panels, form) : 0 };
}

function fillTile(
  tile: Float64Array,
  measure: PairMeasure,
  order: Int32Array,
  from: number,
  first: number,
): void {
  const [height, width] = [from, first].map((start) => Math.min(BLOCK, order.length - start));
  const read = rowReader(measure);
  for (let i = 0; i < height; i++) {
    const mirrored = from === first ? i : 0;
    for (let j = 0; j < mirrored; j++) tile[i * BLOCK + j] = tile[j * BLOCK + i];
    read(
      order[from + i],
      order.subarray(first + mirrored),
      tile.subarray(i * BLOCK + mirrored, i * BLOCK + width),
    );
  }
}

/** Measures every pair of rows once, for all the partitions of a family, and holds no matrix. */
export function passOverPairs(family: Family<Input>, visit: RowVisitor): PairTotals {
  const { points, distance, weights, partitions } = family;
  const { rows, columns } = points;
  const { playRound, partnerOf, reduceTile } = pairSumsKernels();
  const measure = measureFor(points, points, distance);
  const order = isLookUp(measure) ? withinBlocks(sortedByLabels(family)) : sortedByLabels(family);
  // Large teams keep a thread on the same rows for a while, and many teams keep every thread busy.
  const team = typeof measure === 'function' ? BLOCK : padded(Math.min(rows / 32, 1024), BLOCK);
  const teams = Math.ceil(rows / team);

  return withWorkspace('the pass over all pairs', (space) => {
    const { slots, runEnds, width } = describeRuns(space, family, order);
    const band = Math.min(padded(MOST_SUMS / width, team), teams * team);
    const stride = band + 8; // An odd number of cache lines keeps the clusters' sums out of one cache set.
    const sums = space.reserve(Float64Array, stride * width);
    const squares = space.f64(Math.ceil(rows / BLOCK));
    // For each thread: a tile, one more row, each partition's extremes, and a page that prefetching may run into.
    const extremesAt = BLOCK * (BLOCK + 1);
    const scratchSize = extremesAt + padded(2 * partitions.length, 8) + 512;
    const scratch = space.reserve(Float64Array, MAX_THREADS * scratchSize);
    const extremesOf = (p: number) =>
      Array.from({ length: MAX_THREADS }, (_, thread) => thread * scratchSize + extremesAt + 2 * p);
    for (const p of partitions.keys())
      for (const at of extremesOf(p)) [scratch[at], scratch[at + 1]] = [0, Infinity];
    const sortedWeights = space.f64(rows);
    for (let i = 0; i < rows; i++) sortedWeights[i] = weights ? weights[order[i]] : 1;
    const rowFields = {
      rows,
      columns,
      ...packRows(space, family, order, measure),
      weights: sortedWeights,
      runEnds,
      slots,
    };
    const sumFields = { partitions: partitions.length, band: stride, sums, squares, scratch, scratchSize };

    for (let bandFrom = 0; bandFrom < rows; bandFrom += band) {
      const bandTo = Math.min(bandFrom + band, rows);
      const pass = space.struct(passFields, {
        ...rowFields,
        ...sumFields,
        team,
        bandFrom,
        bandTo,
      }).byteOffset;
      const count = Math.ceil((bandTo - bandFrom) / team);
      const teamWork = (team * team * (columns + 12)) / 2;
      const split = { count, grain: Math.ceil(1e5 / teamWork), work: count * teamWork };
      sums.fill(0);
      for (let round = 0; round < teams; round++) {
        if (typeof measure === 'number') inParallel(playRound, split, pass, round);
        else {
          for (let from = bandFrom; from < bandTo; from += BLOCK) {
            const first = partnerOf(pass, from, round);
            if (first < 0) continue;
            fillTile(scratch, measure, order, from, first);
            reduceTile(pass, 0, from, first);
          }
        }
      }
      for (let i = bandFrom; i < bandTo; i++) visit(order[i], sums, i - bandFrom, stride);
    }

    return {
      sumOfSquares: sumOf(squares),
      extremes: partitions.map((_, p) => ({
        largestWithin: Math.max(...extremesOf(p).map((at) => scratch[at])),
        smallestBetween: Math.min(...extremesOf(p).map((at) => scratch[at + 1])),
      })),
    };
  });
}
