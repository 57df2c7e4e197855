import type { Points } from '@clusterlens/core';
import { checkResult } from '@clusterlens/core/internal';
import { gaussiansKernels } from '../generated/gaussians';
import { inParallel } from '../threads/in-parallel';
import { withWorkspace } from '../wasm/workspace';
import { type Gaussians, gaussianJob } from './gaussian-job';

/** Each row's likeliest Gaussian, the first on a tie. If given, `probabilities` (rows × k) receives the posteriors. */
export function likeliestGaussians(
  points: Points,
  mixture: Gaussians,
  probabilities?: Float64Array,
): Int32Array {
  checkResult('likeliestGaussians', points, ['data'], 'Points, as toPoints gives them');
  const k = mixture.weights.length;
  const isDiagonal = mixture.factors.length === mixture.means.length;
  return withWorkspace('likeliestGaussians', (space) => {
    const { address, split, load } = gaussianJob(space, points, { k, isDiagonal });
    const labels = space.reserve(Int32Array, split.count);
    const shares = probabilities && space.reserve(Float64Array, split.count * k);
    load(mixture);
    inParallel(gaussiansKernels().memberships, split, address, labels.byteOffset, shares?.byteOffset ?? 0);
    if (shares) probabilities.set(shares.subarray(0, points.rows * k));
    return labels.slice(0, points.rows);
  });
}
