import type { Points } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { groupByLabel } from '../contingency/tally';
import { gaussiansKernels } from '../generated/gaussians';
import { centroids } from '../matrix/centered';
import { inParallel } from '../threads/in-parallel';
import { padded, withWorkspace } from '../wasm/workspace';
import { type GaussianLayout, type Gaussians, gaussianJob } from './gaussian-job';

/** The weighted moments of k groups of rows. Its arrays are flat, one group after another. */
export interface GroupMoments {
  /** The total weight of each group. Where it is 0, so is the covariance. */
  readonly sizes: Float64Array;
  readonly means: Float64Array;
  /** Row-major squares, or only their diagonals. The denominator is the size. */
  readonly covariances: Float64Array;
}

/** Passes over one set of rows. */
export interface MomentPasses {
  /** The moments of the labelled groups. */
  ofLabels(): GroupMoments;
  /** The moments of the rows shared out by their posterior probabilities, and the mixture's log-likelihood. */
  ofMixture(mixture: Gaussians): { moments: GroupMoments; logLikelihood: number };
}

/** Turns sums about `origins` into means and covariances. */
function momentsOf(sums: Float64Array, origins: Float64Array, k: number, isDiagonal: boolean): GroupMoments {
  const columns = origins.length / k;
  const sizes = new Float64Array(k);
  const means = new Float64Array(k * columns);
  const covariances = new Float64Array(k * columns * (isDiagonal ? 1 : columns));
  for (let c = 0; c < k; c++) {
    const first = (c * sums.length) / k + 1;
    sizes[c] = sums[first - 1];
    const size = sizes[c] || 1;
    for (let a = 0; a < columns; a++) {
      const shift = sums[first + a] / size;
      const row = c * columns + a;
      means[row] = origins[row] + shift;
      if (isDiagonal) covariances[row] = sums[first + columns + a] / size - shift * shift;
      else {
        for (let b = 0, products = first + columns + a * padded(columns, 2); b <= a; b++) {
          const covariance = (sums[products + b] - shift * sums[first + b]) / size;
          covariances[row * columns + b] = covariance;
          covariances[(c * columns + b) * columns + a] = covariance;
        }
      }
    }
  }
  return { sizes, means, covariances };
}

/**
 * Lends `work` passes that sum the moments of k groups. `labels` run from 0 to k − 1, and each has some weight.
 * A mixture's pass is quickest when they are close to its own.
 */
export function withMomentPasses<Result>(
  points: Points,
  groups: Omit<GaussianLayout, 'order'> & { readonly labels: Int32Array },
  work: (passes: MomentPasses) => Result,
): Result {
  checkResult('withMomentPasses', points, ['data'], 'Points, as toPoints gives them');
  const { labels, k, isDiagonal, weights } = groups;
  const { columns } = points;
  const { moments, addRows } = gaussiansKernels();
  return withWorkspace('the moments of the clusters', (space) => {
    // With the rows of a group side by side, a Gaussian skips whole stretches in which it has no share.
    const { order } = groupByLabel(labels, k);
    const job = gaussianJob(space, points, { ...groups, order });
    const size = 1 + columns + (isDiagonal ? columns : padded(columns, 2) ** 2);
    const sums = space.reserve(Float64Array, job.chunks * (1 + k * size));
    const totals = sums.subarray(1, 1 + k * size);
    const pass = (labelsAt: number) => {
      inParallel(moments, job.split, job.address, labelsAt, sums.byteOffset, size);
      addRows(sums.byteOffset, job.chunks, 1 + k * size);
      return momentsOf(totals, job.means, k, isDiagonal);
    };
    const sortedLabels = space.i32(job.split.count);
    return work({
      ofLabels() {
        for (let i = 0; i < order.length; i++) sortedLabels[i] = labels[order[i]];
        job.means.set(centroids(points, labels, k, weights).data);
        return pass(sortedLabels.byteOffset);
      },
      ofMixture(mixture) {
        job.load(mixture);
        return { moments: pass(0), logLikelihood: sums[0] };
      },
    });
  });
}
