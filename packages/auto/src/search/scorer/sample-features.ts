// What holds for the sample, however it is divided.
import type { ConnectivityGraph } from '../boundaries/connectivity';
import type { ReferencePanel } from '../panel/reference-panel';
import { meanOf } from '../summaries';
import { oneGroupBic } from './one-group';

const { asinh, log } = Math;

/** A difference of two BICs, as log likelihood per row on a scale that is fine near 0. */
export const perRow = (difference: number, rows: number): number => asinh((5 * difference) / rows);

/** The size of the sample, and how well one group, a mixture and k-means can describe it. */
export function sampleFeatures(
  { points, farGrowth }: ConnectivityGraph,
  { kmeansFits, mixtures, mixturePoints, isWide, isCurved }: ReferencePanel,
) {
  const { rows } = points;
  const oneGroup = oneGroupBic(mixturePoints, isWide);
  const [best] = mixtures;
  const bestBic = best?.bic ?? oneGroup;
  const features = {
    rows: log(rows),
    isWide: Number(isWide),
    isCurved: Number(isCurved),
    dimension: -log(meanOf(farGrowth)),
    mixtureGain: perRow(oneGroup - bestBic, rows),
    gaussians: log(best?.k ?? 1),
    bestDoubt: Math.sqrt(best?.doubt ?? 0),
    bestSilhouette: Math.max(0, ...kmeansFits.map(({ silhouette }) => silhouette)),
  };
  return { features, oneGroup };
}
