import type { FloatRows, Points } from '@clusterlens/core';

/** The weighted mean of each column, less the first row. Small and exact even far from the origin. */
export function meanOffsets({ data, rows, columns }: FloatRows, weights?: Float64Array): Float64Array {
  const sums = new Float64Array(columns);
  let total = 0;
  // Four rows at a time halve the time of the usual case.
  for (; !weights && total + 4 <= rows; total += 4) {
    for (let j = 0, at = total * columns; j < columns; j++, at++) {
      const first = data[j];
      const upper = data[at] - first + (data[at + columns] - first);
      sums[j] += upper + (data[at + 2 * columns] - first + (data[at + 3 * columns] - first));
    }
  }
  for (let i = total; i < rows; i++) {
    const weight = weights ? weights[i] : 1;
    total += weight;
    for (let j = 0, at = i * columns; j < columns; j++) sums[j] += weight * (data[at + j] - data[j]);
  }
  return sums.map((sum) => sum / total);
}

/** The points less their mean. Shifting the input changes no bit of it, if the shifted values are exact. */
export function centered(points: Points, weights?: Float64Array): { points: Points; center: number[] } {
  const { data: source, rows, columns } = points;
  const offsets = meanOffsets(points, weights);
  const data = new Float64Array(source.length);
  for (let at = 0; at < data.length; at += columns) {
    for (let j = 0; j < columns; j++) data[at + j] = source[at + j] - source[j] - offsets[j];
  }
  return { points: { data, rows, columns }, center: Array.from(offsets, (offset, j) => source[j] + offset) };
}

/** The weighted mean of each of `k` clusters. Noise is left out. Equal rows give exactly that row. */
export function centroids(points: Points, labels: Int32Array, k: number, weights?: Float64Array): Points {
  const { data: source, rows, columns } = points;
  const data = new Float64Array(k * columns);
  const totals = new Float64Array(k);
  const firsts = new Int32Array(k).fill(-1);
  for (let i = 0; i < rows; i++) {
    const c = labels[i];
    if (c < 0) continue;
    if (firsts[c] < 0) firsts[c] = i;
    const weight = weights ? weights[i] : 1;
    totals[c] += weight;
    for (let j = 0, at = i * columns, first = firsts[c] * columns, sum = c * columns; j < columns; j++) {
      data[sum + j] += weight * (source[at + j] - source[first + j]);
    }
  }
  for (let c = 0; c < k; c++) {
    for (let j = 0; j < columns; j++)
      data[c * columns + j] = source[firsts[c] * columns + j] + data[c * columns + j] / totals[c];
  }
  return { data, rows: k, columns };
}

const SAMPLED_ROWS = 31;

/** A cheap origin among the rows. Being data values, its coordinates subtract exactly from whole numbers. */
export function sampleMedians({ data, rows, columns }: FloatRows): Float64Array {
  const sample = new Float64Array(Math.min(rows, SAMPLED_ROWS));
  return new Float64Array(columns).map((_, j) => {
    for (let i = 0; i < sample.length; i++)
      sample[i] = data[Math.floor((i * rows) / sample.length) * columns + j];
    return sample.sort()[sample.length >> 1];
  });
}

/** The power of two that brings `largest` to at most 1. Multiplying by it rounds nothing. */
export const scaleFor = (largest: number): number => 2 ** -Math.ceil(Math.log2(largest || 1));
