import { type Points, toRows } from '@clusterlens/core';
import { type Gaussians, likeliestGaussians, multiplyTransposed } from '@clusterlens/core-linalg';
import { Matrix } from 'ml-matrix';
import { type Frame, inFrame } from './frame';
import { type MixtureFit, memberships } from './memberships';

/** A fitted mixture of Gaussians. */
export interface MixtureModel extends MixtureFit {
  means: number[][];
  /** Each component's variance in each column. */
  variances: number[][];
  /** Each component's covariance matrix. Absent for `diagonal` and `spherical`, where `variances` says it all. */
  covariances?: number[][][];
  /** Columns that are constant, or linear functions of earlier ones. The likelihood is that of the others. */
  redundantColumns: number[];
  /** Nearly constant columns that would have collapsed every start. All components have one Gaussian in them. */
  sharedColumns: number[];
  /** Every start collapsed a component, so variances were kept above 0 and the likelihood compares with no other. */
  degenerate: boolean;
  /** The components in the coordinates of the fit, for `predict`. */
  density: { frame: Frame } & Record<keyof Gaussians, number[][]>;
}

type Density = MixtureModel['density'];

const split = (data: Float64Array, rows: number) => toRows({ data, rows, columns: data.length / rows });

/** The likeliest of the labelled components for each row. */
export function assignRows({ density, k }: Pick<MixtureModel, 'density' | 'k'>, points: Points): Int32Array {
  const flat = (part: keyof Gaussians) => Float64Array.from(density[part].slice(0, k).flat());
  const gaussians = { weights: flat('weights'), means: flat('means'), factors: flat('factors') };
  return likeliestGaussians(inFrame(points, density.frame), gaussians);
}

/** Shares out the rows, which are in the frame, and puts the components in label order. */
export function labelRows(points: Points, gaussians: Gaussians, frame: Frame) {
  const count = gaussians.weights.length;
  const shares = new Float64Array(points.rows * count);
  const { order, ...labelled } = memberships(likeliestGaussians(points, gaussians, shares), shares);
  const ordered = (part: keyof Gaussians) => {
    const rows = split(gaussians[part], count);
    return order.map((c) => rows[c]);
  };
  const density = {
    frame,
    weights: ordered('weights'),
    means: ordered('means'),
    factors: ordered('factors'),
  };
  return { ...labelled, density };
}

function diagonalComponents({ frame, means, factors }: Density) {
  const { columns, origin, scales } = frame;
  const unscaled = (values: number[]) => {
    const row = origin.map(() => 0);
    for (const [j, column] of columns.entries()) row[column] = values[j] * scales[j];
    return row;
  };
  return {
    means: means.map((mean) => unscaled(mean).map((offset, j) => origin[j] + offset)),
    variances: factors.map((spreads) => unscaled(spreads).map((spread) => spread * spread)),
  };
}

function fullComponents({ frame, means, factors }: Density, loadings: Matrix) {
  const { rows: d, columns } = loadings;
  const back = { data: Float64Array.from(loadings.transpose().to1DArray()), rows: columns, columns: d };
  const covariances = factors.map((factor) => {
    const data = new Float64Array(d * d).map((_, at) => factor[(at % d) * d + Math.floor(at / d)]);
    const root = multiplyTransposed(back, { data, rows: d, columns: d });
    return toRows(multiplyTransposed(root, root));
  });
  return {
    means: new Matrix(means).mmul(loadings).addRowVector(frame.origin).to2DArray(),
    variances: covariances.map((covariance) => covariance.map((row, j) => row[j])),
    covariances,
  };
}

/** The components in the data's own columns and units. Only full covariances have `loadings`. */
export function describeComponents(density: Density, loadings?: Matrix) {
  const used = new Set(density.frame.columns);
  return {
    weights: density.weights.flat(),
    ...(loadings ? fullComponents(density, loadings) : diagonalComponents(density)),
    redundantColumns: [...density.frame.origin.keys()].filter((j) => !used.has(j)),
  };
}
