// What holds for the sample, however it is divided.
import type { Points } from '@clusterlens/core';
import { logGamma, nearestNeighbours } from '@clusterlens/core-linalg';
import type { ConnectivityGraph } from '../boundaries/connectivity';
import type { ReferencePanel } from '../panel/reference-panel';
import { meanOf, momentsOf } from '../summaries';
import { oneGroupBic } from './one-group';

const { asinh, log } = Math;

/** The digamma function at 4, for the entropy from fourth neighbours. */
const DIGAMMA_4 = 1.2561;

/** Minus twice the log likelihood that a perfect model would reach (Kozachenko & Leonenko, 1987). */
function leastDeviance(points: Points): number {
  const { rows, columns } = points;
  const { distances } = nearestNeighbours(points, 4, 'euclidean');
  const logRadius = meanOf(
    distances.filter((_, at) => at % 4 === 3),
    log,
  );
  const logBall = (columns / 2) * log(Math.PI) - logGamma(columns / 2 + 1);
  return 2 * rows * (log(rows - 1) - DIGAMMA_4 + logBall + columns * logRadius);
}

/** A difference of two BICs, as log likelihood per row on a scale that is fine near 0. */
export const perRow = (difference: number, rows: number): number => asinh((5 * difference) / rows);

/** The size of the sample, and how well one group, a mixture and k-means can describe it. */
export function sampleFeatures(
  { points, sparseness, farGrowth }: ConnectivityGraph,
  { kmeansFits, mixtures, mixturePoints, isWide, isCurved }: ReferencePanel,
) {
  const { rows, columns } = points;
  const oneGroup = oneGroupBic(mixturePoints, isWide);
  const perfect = leastDeviance(mixturePoints);
  const [best] = mixtures;
  const bestBic = best?.bic ?? oneGroup;
  const features = {
    rows: log(rows),
    columns: log(columns),
    isWide: Number(isWide),
    isCurved: Number(isCurved),
    dimension: -log(meanOf(farGrowth)),
    unevenness: log(momentsOf(sparseness).spread),
    oneGroupMisfit: perRow(oneGroup - perfect, rows),
    mixtureMisfit: perRow(bestBic - perfect, rows),
    mixtureGain: perRow(oneGroup - bestBic, rows),
    gaussians: log(best?.k ?? 1),
    bestDoubt: Math.sqrt(best?.doubt ?? 0),
    bestSilhouette: Math.max(0, ...kmeansFits.map(({ silhouette }) => silhouette)),
  };
  return { features, oneGroup };
}
