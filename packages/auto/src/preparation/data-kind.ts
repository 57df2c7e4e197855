// Tells from a sample of the rows what kind of data they are.
import { type Distance, type Input, isDissimilarity, type Points, rowOf, sumOf } from '@clusterlens/core';
import { columnOf, isAngular, pca } from '@clusterlens/core-linalg';
import { range } from '../fit';
import { isEuclidean } from '../search/coordinates';
import { meanOf, momentsOf } from '../search/summaries';
import type { DataKind } from './representation';

/** From this many columns, rows are wide. */
export const WIDE = 48;
/** The principal components that are kept of wide measurements, and of embeddings. */
export const COMPONENTS = { wide: 50, topics: 128 };
const FEWEST_FOR_TABLE = 4;
/** With fewer rows than this, a neighbour graph shows nothing. */
const FEWEST_ROWS = 30;
/** Wide rows that have this few components, and besides only even noise or next to nothing, are as good as narrow. */
const FEW = { components: 10, aboveNoise: 1.3, explained: 0.97 };
/** Columns share a unit if their variances are as even as those of this share of them would be, were they equal. */
const EVEN = 0.15;
const SAME_LENGTH = 0.02;
const SMOOTH = 0.3;

/** Whether neighbouring cells are far more alike than distant ones, as along a curve. */
function isSmooth({ data, columns }: Points): boolean {
  const squaredStep = (lag: number) =>
    meanOf(data.subarray(lag), (value, at) =>
      (at % columns) + lag < columns ? (value - data[at]) ** 2 : 0,
    ) /
    (columns - lag);
  return squaredStep(1) < SMOOTH * squaredStep(columns >> 2);
}

/** Whether the columns are the entries of a list, such as `vector[0]`. */
export const isList = (names: readonly string[]): boolean => names.every((name) => /\[\d+\]$/.test(name));

/** Whether wide rows are embeddings: of one length, or a list of numbers on both sides of 0. */
export function isEmbedding(sample: Points, names: readonly string[]): boolean {
  if (sample.columns < WIDE || sample.rows < FEWEST_ROWS) return false;
  const lengths = range(0, sample.rows - 1).map((row) => Math.sqrt(meanOf(rowOf(sample, row), (x) => x * x)));
  const { mean, spread } = momentsOf(lengths.filter(Boolean), 0);
  const negative = meanOf(sample.data, (value) => Number(value < 0));
  // Arrays of genes are often standardised one by one, which gives them one length too.
  const isStandardised = Math.abs(mean - 1) < SAME_LENGTH && Math.abs(meanOf(sample.data)) < SAME_LENGTH;
  const isVector = isList(names) || (spread < SAME_LENGTH * mean && !isStandardised);
  return Math.abs(negative - 0.5) < 0.2 && isVector && !isSmooth(sample);
}

/** Whether no few columns outweigh the rest, as among pixels, or genes on a log scale. */
export function sharesUnit(sample: Points): boolean {
  const variances = range(0, sample.columns - 1).map((j) => momentsOf(columnOf(sample, j), 0).spread ** 2);
  return meanOf(variances) ** 2 >= EVEN * meanOf(variances, (variance) => variance ** 2);
}

/** How many principal components hold all that is not noise, if they are few. */
export function fewComponents(sample: Points): number | undefined {
  const { rows, columns } = sample;
  const { explained } = pca(sample, { components: FEW.components + 1 });
  return range(0, explained.length - 1).find((count) => {
    const rest = 1 - sumOf(explained.slice(0, count));
    // Even noise has no component above this (Marchenko & Pastur, 1967).
    const noise = (rest / (columns - count)) * (1 + Math.sqrt((columns - count) / (rows - 1 - count))) ** 2;
    return explained[count] <= FEW.aboveNoise * noise || rest <= 1 - FEW.explained;
  });
}

/** The kind of rows that are ready to be clustered. Unless `isStandard`, the caller's scaling must not be undone. */
export function kindOfRows(sample: Input, distance: Distance, isStandard: boolean): DataKind {
  if (isDissimilarity(sample)) {
    const source = sample.dissimilarity;
    return source.type === 'gower' &&
      source.coding.length > 1 &&
      source.coding.every((column) => 'levels' in column)
      ? 'categories'
      : 'shapes';
  }
  if (!isEuclidean(sample, distance) || sample.rows < FEWEST_ROWS) return 'shapes';
  if (sample.columns >= WIDE && distance === 'cosine') return 'topics';
  if (sample.columns >= WIDE && fewComponents(sample) === undefined) return 'wide';
  return isStandard && !isAngular(distance) && sample.columns >= FEWEST_FOR_TABLE ? 'table' : 'shapes';
}
