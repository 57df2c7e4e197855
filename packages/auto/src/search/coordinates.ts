import {
  cellsOf,
  type Distance,
  type Input,
  InputError,
  isDense,
  isDissimilarity,
  type Points,
  type Random,
  sumOf,
  takeRows,
  toPoints,
} from '@clusterlens/core';
import {
  centered,
  columnOf,
  countDistinctRows,
  crossDistances,
  distanceOf,
  euclideanForm,
  isAngular,
  pca,
  standardize,
  transposed,
} from '@clusterlens/core-linalg';
import { range, within } from '../fit';
import { meanOf } from './summaries';

const MOST_DIMENSIONS = 24;
const ROWS_PER_DIMENSION = 12;
const LANDMARKS = 120;
/** The categories of a column that get a coordinate. Rarer ones are alike. */
const MOST_LEVELS = 12;
/** Up to this many different rows, each repeated, may be groups in their own right. */
const FEW_ROWS = 20;
const NEARLY_ALL = 0.85;
/** Unrounding is tried on this many rows, and may move them by this share of their mean distance. */
const TRIAL_ROWS = 30;
const LARGEST_MOVE = 0.75;

const dimensionsFor = ({ rows }: Input) => within(2, rows / ROWS_PER_DIMENSION, MOST_DIMENSIONS);

/** Whether distances between rows rank as Euclidean distances between their `euclideanForm` do. */
export const isEuclidean = (points: Input, distance: Distance): points is Points =>
  isDense(points) && (distance === 'euclidean' || distance === 'squaredEuclidean' || isAngular(distance));

/** Whether the rows are copies of a few, which leave most combinations of their values unused. */
function isRepeats(points: Points, levels: readonly Float64Array[]): boolean {
  const most = Math.min(FEW_ROWS, points.rows / 3);
  const different = countDistinctRows(points, most + 1);
  const combinations = levels.reduce((product, { length }) => product * length, 1);
  return different <= most && different ** 2 <= 2 * combinations;
}

const distinct = (sorted: Float64Array) => sorted.filter((value, at) => value !== sorted[at - 1]);

/** The usual step between a column's values. Where nearly all recur, a stray one says nothing of the scale. */
function stepOf(sorted: Float64Array): number {
  const repeats = sorted.filter((value, at) => value === sorted[at - 1]);
  const levels = distinct(repeats.length >= NEARLY_ALL * sorted.length ? repeats : sorted);
  const gaps = levels.subarray(1).map((value, at) => value - levels[at]);
  return gaps.sort()[(gaps.length - 1) >> 1] ?? 0;
}

/** Spreads rounded values over their step, so that the gaps of a rating scale are not taken for valleys. */
function unrounded(points: Points, random: Random): Points {
  const { rows, columns } = points;
  const sorted = Array.from({ length: columns }, (_, j) => columnOf(points, j).sort());
  const levels = sorted.map(distinct);
  if (isRepeats(points, levels)) return points;
  const steps = sorted.map((values, j) => (levels[j].length > rows / 2 ? 0 : stepOf(values)));
  return {
    rows,
    columns,
    data: points.data.map((value, at) => value + steps[at % columns] * (random.next() - 0.5)),
  };
}

/** The rows unrounded, unless the distance then refuses them, or finds each as far from its old self as from any other. */
function unroundedFor(points: Points, distance: Distance, random: Random): Points {
  const smooth = unrounded(points, random);
  const { scalable, angular } = distanceOf(distance);
  if (scalable || angular) return smooth;
  const rows = random.sample(points.rows, TRIAL_ROWS);
  try {
    const { data } = crossDistances(takeRows(points, rows), takeRows(smooth, rows), { distance });
    const moves = data.filter((_, at) => at % (rows.length + 1) === 0);
    return meanOf(moves) < LARGEST_MOVE * meanOf(data) ? smooth : points;
  } catch (error) {
    if (error instanceof InputError) return points;
    throw error;
  }
}

/** Classical scaling from landmarks: coordinates whose Euclidean distances are close to the given ones. */
function embedded(points: Input, distance: Distance, components: number, random: Random): Points {
  const landmarks = takeRows(points, random.sample(points.rows, LANDMARKS));
  const across = crossDistances(landmarks, points, { distance });
  const squares = { ...across, data: across.data.map((value) => value ** 2) };
  // Doubly centred, these are dot products with the landmarks, whose components spread as the square of ours.
  const { scores, variances } = pca(transposed(centered(squares).points), { components });
  return {
    ...scores,
    data: scores.data.map((score, at) => score / (variances[at % scores.columns] ** 0.25 || 1)),
  };
}

/**
 * Gower's codes as numbers and indicators, which can be spread like any rounded column. Left sharp, every combination
 * of categories would be an island. Categories are the columns of whole numbers; a missing cell takes the mean.
 */
function fromGower(points: Points, random: Random): Points {
  const columns = range(0, points.columns - 1).flatMap((j) => {
    const values = columnOf(points, j);
    const present = values.filter((value) => !Number.isNaN(value));
    const mean = sumOf(present) / present.length || 0;
    const levels = present.every(Number.isInteger) ? [...new Set(present)] : [];
    if (levels.length < 3)
      return { values: values.map((value) => (Number.isNaN(value) ? mean : value)), weight: 1 };
    const countOf = (level: number) => present.filter((value) => value === level).length;
    const common = levels
      .map((level) => [level, countOf(level)])
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_LEVELS);
    return common.map(([level]) => ({
      values: values.map((value) => Number(value === level)),
      weight: common.length ** -0.5,
    }));
  });
  const sharp = transposed(toPoints(columns.map(({ values }) => values)));
  const smooth = standardize(unrounded(sharp, random));
  return { ...smooth, data: smooth.data.map((value, at) => value * columns[at % columns.length].weight) };
}

/** The sample as Euclidean coordinates, free of rounding. */
export function coordinatesOf(sample: Input, distance: Distance, random: Random): Points {
  if (isDissimilarity(sample) && sample.dissimilarity.type === 'gower')
    return fromGower(cellsOf(sample), random.stream('rounding'));
  const { euclideanForm: declared, kernel, scalable } = distanceOf(distance);
  if (declared && !kernel && isDense(sample)) return centered(declared.rows(sample)).points;
  const smooth = isDense(sample) ? unroundedFor(sample, distance, random.stream('rounding')) : sample;
  if (isEuclidean(smooth, distance)) return centered(euclideanForm(smooth, distance)).points;
  // Beyond the columns of measurements, further axes would only show how the distance bends them.
  const axes = Math.min(dimensionsFor(sample), scalable && isDense(sample) ? sample.columns : Infinity);
  return embedded(smooth, distance, axes, random.stream('landmarks'));
}

/** The leading components, in no more dimensions than the rows can fill. */
export function leadingSpace(points: Points): Points {
  const components = dimensionsFor(points);
  return points.columns > components ? pca(points, { components }).scores : points;
}
