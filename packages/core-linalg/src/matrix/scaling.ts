import { checkOptions, type Data, InputError, type Points, toCoordinates } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { centered, meanOffsets } from './centered';

/** Mean and standard deviation; median and interquartile range; minimum and range; or as they are. */
export const scalingMethods = ['standard', 'robust', 'range', 'none'] as const;

/** A way to put columns on one scale. */
export type ScalingMethod = (typeof scalingMethods)[number];

/** A fitted scaling, as plain data: a value becomes (x − center) / spread. */
export interface Scaling {
  readonly method: ScalingMethod;
  readonly center: readonly number[];
  /** 1 for a constant column. */
  readonly spread: readonly number[];
}

type Measures = Omit<Scaling, 'method'>;

function standard(points: Points): Measures {
  const { data, rows, columns } = points;
  const offsets = meanOffsets(points);
  const squares = new Float64Array(columns);
  for (let at = 0; at < data.length; at += columns) {
    for (let j = 0; j < columns; j++) squares[j] += (data[at + j] - data[j] - offsets[j]) ** 2;
  }
  return {
    center: Array.from(offsets, (offset, j) => data[j] + offset),
    spread: Array.from(squares, (sum) => Math.sqrt(sum / (rows - 1))),
  };
}

/** The quantile of sorted values, interpolated as R does by default. */
export function quantileOfSorted(sorted: ArrayLike<number>, probability: number): number {
  const at = probability * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (at % 1) * (sorted[Math.ceil(at)] - below);
}

/** A copy of one column. */
export function columnOf({ data, rows, columns }: Points, column: number): Float64Array {
  const values = new Float64Array(rows);
  for (let i = 0; i < rows; i++) values[i] = data[i * columns + column];
  return values;
}

function byColumn(
  points: Points,
  measure: (values: Float64Array, column: number) => [number, number],
): Measures {
  const pairs = Array.from({ length: points.columns }, (_, j) => measure(columnOf(points, j), j));
  return { center: pairs.map(([center]) => center), spread: pairs.map(([, spread]) => spread) };
}

function robust(points: Points): Measures {
  const { spread } = standard(points);
  return byColumn(points, (values, j) => {
    const [low, median, high] = [0.25, 0.5, 0.75].map(quantileOfSorted.bind(undefined, values.sort()));
    // A column that is mostly one value has no interquartile range, and must not keep its own units.
    return [median, high - low || spread[j]];
  });
}

const range = (points: Points): Measures =>
  byColumn(points, (values) => {
    const least = values.reduce((a, b) => Math.min(a, b));
    return [least, values.reduce((a, b) => Math.max(a, b)) - least];
  });

const none = ({ columns }: Points): Measures => ({
  center: Array(columns).fill(0),
  spread: Array(columns).fill(1),
});

/** Measures each column, so that these and later rows can be scaled alike. */
export function fitScaling(data: Data, method: ScalingMethod = 'standard'): Scaling {
  checkOptions(
    'fitScaling',
    { scale: { type: 'choice', choices: scalingMethods, description: '' } },
    { scale: method },
  );
  const { center, spread } = { standard, robust, range, none }[method](toCoordinates(data, 'fitScaling'));
  return { method, center, spread: spread.map((value) => value || 1) };
}

/** The scaled points. Under `'none'` they are the input itself. */
export function applyScaling(data: Data, scaling: Scaling): Points {
  checkResult('applyScaling', scaling, ['center', 'spread'], 'the result of fitScaling');
  const { method, center, spread } = scaling;
  const points = toCoordinates(data, 'applyScaling');
  const { data: source, rows, columns } = points;
  if (columns !== center.length) {
    throw new InputError(
      `applyScaling: got ${columns} columns, but the scaling has ${center.length}. Pass the same ones.`,
    );
  }
  if (method === 'none') return points;
  const scaled = new Float64Array(source.length);
  for (let at = 0; at < scaled.length; at += columns) {
    for (let j = 0; j < columns; j++) scaled[at + j] = (source[at + j] - center[j]) / spread[j];
  }
  return { data: scaled, rows, columns };
}

/**
 * Gives every column mean 0 and standard deviation 1, as R's `scale()`. A constant column becomes 0.
 * @param data Rows of numbers.
 * @example
 * kmeans(standardize(data), { k: 3 });
 */
export function standardize(data: Data): Points {
  // Centred first, because a mean far from the origin cannot be stored to enough digits.
  const { points } = centered(toCoordinates(data, 'standardize'));
  return applyScaling(points, { ...fitScaling(points), center: Array(points.columns).fill(0) });
}
