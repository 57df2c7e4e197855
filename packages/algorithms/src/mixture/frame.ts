import type { Points } from '@clusterlens/core';
import { centroids, withMomentPasses } from '@clusterlens/core-linalg';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { WeightedRows } from '../weighted-rows';

/** The coordinates in which a mixture is fitted: (x − origin) / scale, for some of the columns. */
export interface Frame {
  /** The columns that are used. */
  readonly columns: number[];
  /** The mean of the rows, with all its columns, so that a saved model holds no row. */
  readonly origin: number[];
  /** One per used column. */
  readonly scales: number[];
}

/** A column is collinear if those before it leave less than this share of its variance unexplained. */
const COLLINEAR = 1e-10;
/** Keeps a Cholesky factorisation going past a collinear column. */
const NUDGE = 1e-13;

/** The points in a frame's coordinates. */
export function inFrame({ data: source, rows, columns: width }: Points, frame: Frame): Points {
  const { columns, origin, scales } = frame;
  const data = new Float64Array(rows * columns.length);
  for (let from = 0, at = 0; at < data.length; from += width) {
    for (let j = 0; j < columns.length; j++) {
      data[at++] = (source[from + columns[j]] - origin[columns[j]]) / scales[j];
    }
  }
  return { data, rows, columns: columns.length };
}

/** The mean and covariance of all the rows. */
export function overallMoments({ points, weights }: WeightedRows, isDiagonal: boolean) {
  const labels = new Int32Array(points.rows);
  return withMomentPasses(points, { labels, k: 1, isDiagonal, weights }, (passes) => passes.ofLabels());
}

/** The columns that vary by more than rounding, each with a standard deviation of 1, or all in one unit. */
export function varyingFrame(rows: WeightedRows, hasOneUnit: boolean): Frame {
  const origin = Array.from(centroids(rows.points, new Int32Array(rows.points.rows), 1, rows.weights).data);
  const spreads = overallMoments(rows, true).covariances.map(Math.sqrt);
  const columns = [...origin.keys()].filter((j) => spreads[j] > Number.EPSILON * Math.abs(origin[j]));
  const widest = columns.reduce((most, j) => Math.max(most, spreads[j]), 0);
  return { columns, origin, scales: columns.map((j) => (hasOneUnit ? widest : spreads[j])) };
}

function independentColumns(correlations: Matrix): number[] {
  let kept = Array.from({ length: correlations.rows }, (_, j) => j);
  const unexplained = (nudge: number) => {
    const nudged = correlations.selection(kept, kept).add(Matrix.eye(kept.length, kept.length, nudge));
    return new CholeskyDecomposition(nudged).lowerTriangularMatrix.diag().map((pivot) => pivot * pivot);
  };
  for (;;) {
    const first = unexplained(0).findIndex((share) => !(share > COLLINEAR));
    if (first < 0) return kept;
    // Shares after the first mean nothing without the nudge, and with it they can only be too large.
    const shares = unexplained(NUDGE);
    kept = kept.filter((_, j) => j !== first && !(shares[j] > 0 && shares[j] <= COLLINEAR));
  }
}

/** A frame, and the way back: a point in the frame times `loadings`, plus the origin, is a row of the data. */
interface InvertibleFrame {
  readonly frame: Frame;
  readonly loadings: Matrix;
}

/** Drops the columns that are linear functions of earlier ones: with them, no covariance has an inverse. */
export function withoutCollinearColumns({ points, weights }: WeightedRows, varying: Frame): InvertibleFrame {
  const { columns, origin, scales } = varying;
  const { covariances } = overallMoments({ points: inFrame(points, varying), weights }, false);
  const correlations = Matrix.from1DArray(columns.length, columns.length, covariances);
  const kept = independentColumns(correlations);
  const loadings = new Matrix(kept.length, origin.length);
  for (const [a, j] of kept.entries()) loadings.set(a, columns[j], scales[j]);
  const dropped = [...columns.keys()].filter((j) => !kept.includes(j));
  if (dropped.length > 0) {
    const regression = new CholeskyDecomposition(correlations.selection(kept, kept));
    const slopes = regression.solve(correlations.selection(kept, dropped));
    for (const [b, j] of dropped.entries()) {
      loadings.setColumn(columns[j], slopes.getColumnVector(b).mul(scales[j]));
    }
  }
  return {
    frame: { columns: kept.map((j) => columns[j]), origin, scales: kept.map((j) => scales[j]) },
    loadings,
  };
}
