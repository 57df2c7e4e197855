// How well the rows can be described as a single group, be it round, flat, skewed or heavy-tailed.
import type { Points } from '@clusterlens/core';
import { columnOf, logGamma, pca, quantileOfSorted } from '@clusterlens/core-linalg';

const TAILS = [1, 2, 3, 5, 8, 15];
const FLATNESS = [1, 1.5, 2.5, 5];
const REWEIGHTINGS = 6;
const RANKS = 600;

const sumOf = (values: ArrayLike<number>, term: (value: number) => number) => {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += term(values[i]);
  return sum;
};

/** Each row's squared Mahalanobis distance from the weighted mean, and the log of the ellipsoid's volume. */
function ellipsoid(points: Points, weights?: Float64Array) {
  const { scores, variances } = pca(points, { weights });
  const spreads = variances.map((variance) => Math.max(variance, 1e-12 * variances[0]) || 1);
  const squares = new Float64Array(points.rows);
  for (let at = 0; at < scores.data.length; at++) {
    squares[Math.floor(at / scores.columns)] += scores.data[at] ** 2 / spreads[at % scores.columns];
  }
  return { squares, logVolume: sumOf(spreads, Math.log) / 2 + (points.columns / 2) * Math.log(Math.PI) };
}

/** The exponential power family: Gaussian at 1, and ever more like an evenly filled ellipsoid above. */
function flatLikelihood(points: Points): number {
  const { rows, columns } = points;
  const { squares, logVolume } = ellipsoid(points);
  const perRow = FLATNESS.map((power) => {
    const shape = columns / 2 / power;
    const scale = sumOf(squares, (square) => square ** power) / rows / shape;
    return logGamma(columns / 2) + Math.log(power) - logGamma(shape) - shape * (Math.log(scale) + 1);
  });
  return rows * (Math.max(...perRow) - logVolume);
}

/** Student's t, by reweighting the rows. */
function heavyLikelihood(points: Points): number {
  const { rows, columns } = points;
  let weights: Float64Array | undefined;
  let best = -Infinity;
  for (let round = 0; round < REWEIGHTINGS; round++) {
    const { squares, logVolume } = ellipsoid(points, weights);
    const likelihoods = TAILS.map((freedom) => {
      const exponent = (freedom + columns) / 2;
      const constant =
        logGamma(exponent) - logGamma(freedom / 2) - (columns / 2) * Math.log(freedom) - logVolume;
      return rows * constant - exponent * sumOf(squares, (square) => Math.log1p(square / freedom));
    });
    const highest = Math.max(...likelihoods);
    const freedom = TAILS[likelihoods.indexOf(highest)];
    weights = squares.map((square) => (freedom + columns) / (freedom + square));
    best = Math.max(best, highest);
  }
  return best;
}

type Warp = readonly [value: (x: number) => number, slope: (x: number) => number];

/** Maps that pull in a long tail on one side or on both, or push out two hard edges. */
function warpsFor(sorted: Float64Array): Warp[] {
  const [least, low, median, high, most] = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    quantileOfSorted(sorted, share),
  );
  const margins = high > low ? [0.03, 0.1, 0.3, 1, 3].map((share) => share * (high - low)) : [];
  const warps = margins.flatMap((margin): Warp[] => {
    const above = (x: number) => x - least + margin;
    const below = (x: number) => most - x + margin;
    return [
      [(x) => Math.log(above(x)), (x) => 1 / above(x)],
      [(x) => -Math.log(below(x)), (x) => 1 / below(x)],
      [(x) => Math.log(above(x) / below(x)), (x) => 1 / above(x) + 1 / below(x)],
      [(x) => Math.asinh((x - median) / (3 * margin)), (x) => 1 / Math.hypot(x - median, 3 * margin)],
    ];
  });
  return [[(x) => x, () => 1], ...warps];
}

/** The warp under which the values are most likely Gaussian, judged on evenly spaced ranks. */
function bestWarp(column: Float64Array): Warp {
  const sorted = column.slice().sort();
  const count = Math.min(RANKS, sorted.length);
  const values = new Float64Array(count).map(
    (_, at) => sorted[Math.floor(((at + 0.5) * sorted.length) / count)],
  );
  const tries = warpsFor(sorted).map((warp) => {
    const [value, slope] = warp;
    const mapped = values.map(value);
    const mean = sumOf(mapped, (x) => x / count);
    return {
      warp,
      fit:
        sumOf(values, (x) => Math.log(slope(x))) -
        (count / 2) * Math.log(sumOf(mapped, (x) => (x - mean) ** 2)),
    };
  });
  return tries.reduce((a, b) => (b.fit > a.fit ? b : a)).warp;
}

/** Makes each column as Gaussian as a smooth map can, which leaves its valleys in place. */
export function warped(points: Points): { points: Points; logSlope: number } {
  const { rows, columns } = points;
  const data = new Float64Array(points.data.length);
  let logSlope = 0;
  for (let j = 0; j < columns; j++) {
    const column = columnOf(points, j);
    const [value, slope] = bestWarp(column);
    for (let i = 0; i < rows; i++) data[i * columns + j] = value(column[i]);
    logSlope += sumOf(column, (x) => Math.log(slope(x)));
  }
  return { points: { data, rows, columns }, logSlope };
}

/** The Bayesian information criterion of the best single group. Lower is better. `isStraight` points are not warped again. */
export function oneGroupBic(points: Points, isStraight: boolean): number {
  const { rows, columns } = points;
  const likelihood = (of: Points) => Math.max(flatLikelihood(of), heavyLikelihood(of));
  const straightened = isStraight ? undefined : warped(points);
  const best = Math.max(
    likelihood(points),
    straightened ? likelihood(straightened.points) + straightened.logSlope : -Infinity,
  );
  // The axes come free, as they do to a mixture that is fitted on principal components.
  return 2 * columns * Math.log(rows) - 2 * best;
}
