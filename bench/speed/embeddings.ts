import { createRandom, type Random } from '@clusterlens/core';

const TOPICS = 150;
/** Topic sizes fall geometrically, from 1.6% of the rows to 0.2%. */
const LARGEST_TO_SMALLEST = 8;
const PATCH_DIMENSIONS = 12;

/** The typical lengths of a row's parts, beside a topic's centre of length 1. */
const PATCH_LENGTH = 0.8;
const NOISE_LENGTH = 0.5;

/** Drawing every value of noise would take a minute for a million rows, so each row takes a window of a pool. */
const POOL = 1 << 18;

const normals = (random: Random, length: number, deviation: number) =>
  new Float32Array(length).map(() => deviation * random.normal());

function drawTopics(random: Random, rows: number): Int32Array {
  return new Int32Array(rows).map(() =>
    Math.floor(
      (-TOPICS * Math.log1p(random.next() * (1 / LARGEST_TO_SMALLEST - 1))) / Math.log(LARGEST_TO_SMALLEST),
    ),
  );
}

/** Adds a random point of the patch that `axes` span, three axes at a time. */
function addPatchPoint(row: Float64Array, axes: Float32Array, random: Random): void {
  const columns = row.length;
  for (let at = 0; at < axes.length; at += 3 * columns) {
    const [a, b, c] = [random.normal(), random.normal(), random.normal()];
    for (let j = 0; j < columns; j++)
      row[j] += a * axes[at + j] + b * axes[at + columns + j] + c * axes[at + 2 * columns + j];
  }
}

/** Unit vectors like text embeddings, with each row's topic. A topic is a flat Gaussian patch plus noise. */
export function embeddings(
  { rows, columns = 384 }: { rows: number; columns?: number },
  seed = 1,
): { points: { data: Float32Array; rows: number; columns: number }; labels: Int32Array } {
  const random = createRandom(seed).stream('embeddings');
  const unit = 1 / Math.sqrt(columns);
  const topics = Array.from({ length: TOPICS }, () => ({
    center: normals(random, columns, unit),
    axes: normals(random, PATCH_DIMENSIONS * columns, (PATCH_LENGTH * unit) / Math.sqrt(PATCH_DIMENSIONS)),
  }));
  const noise = normals(random, POOL + columns, NOISE_LENGTH * unit);
  // A second window of signs keeps two rows with the same window of noise uncorrelated.
  const signs = normals(random, POOL + columns, 1).map(Math.sign);
  const labels = drawTopics(random.stream('topics'), rows);
  const data = new Float32Array(rows * columns);
  const row = new Float64Array(columns);
  for (let i = 0; i < rows; i++) {
    const { center, axes } = topics[labels[i]];
    const [noiseAt, signsAt] = [random.integer(POOL), random.integer(POOL)];
    for (let j = 0; j < columns; j++) row[j] = center[j] + noise[noiseAt + j] * signs[signsAt + j];
    addPatchPoint(row, axes, random);
    let squares = 0;
    for (let j = 0; j < columns; j++) squares += row[j] * row[j];
    for (let j = 0, scale = 1 / Math.sqrt(squares); j < columns; j++) data[i * columns + j] = row[j] * scale;
  }
  return { points: { data, rows, columns }, labels };
}
