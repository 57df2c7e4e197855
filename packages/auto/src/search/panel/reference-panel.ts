import { gaussianMixture, hdbscan, hierarchical, kmeans } from '@clusterlens/algorithms';
import { type ClusterAlgorithm, isDissimilarity, type Points, type Runner } from '@clusterlens/core';
import type { AnalysisContext } from '../../context';
import { within } from '../../fit';
import { coordinatesOf, leadingSpace } from '../coordinates';
import { withOutliersClipped } from '../outliers';
import { reachFor } from '../reach';
import { type KmeansFit, sweepKmeans } from './kmeans-sweep';
import { isWide, type Mixture, MOST_OWN_COLUMNS, mixtureInput, mixturesOf } from './mixtures';
import { type BaseClustering, overcluster } from './overclustering';

/** Algorithms make more parts than there may be clusters, since parts can be joined but not split. */
const USUAL_PARTS = 24;
const SPARE_PARTS = 1.2;
/** Mixtures are slow with more, and k-means finds as many round groups. */
const MOST_GAUSSIANS = 24;

/** The algorithms that the panel is made of. */
export const panelAlgorithms = (): ClusterAlgorithm[] => [kmeans, hierarchical, hdbscan, gaussianMixture];

/** What the panel is fitted to. */
export type PanelInput = Pick<AnalysisContext, 'sample' | 'distance' | 'random' | 'kMax'> & {
  /** Whether to look as far as `kMax` only where that promises something. */
  readonly isKMaxOpen?: boolean;
};

/** The fixed set of fits that the scorer's features refer to, whichever algorithms compete. */
export interface ReferencePanel {
  /** The sample as Euclidean coordinates, and as the mixtures saw it. */
  readonly points: Points;
  readonly mixturePoints: Points;
  /** The same before they were cut to their leading components. */
  readonly coordinates: Points;
  /** The most clusters that are looked for. */
  readonly reach: number;
  readonly isWide: boolean;
  /** Whether the coordinates stand for another distance, which bends even a plain cloud. */
  readonly isCurved: boolean;
  /** Partitions that are meant to be too fine, and to be merged. */
  readonly overclusterings: readonly BaseClustering[];
  /** By rising k. */
  readonly kmeansFits: readonly KmeansFit[];
  /** The best first. */
  readonly mixtures: readonly Mixture[];
}

/** Fits the panel to the sample. It takes half of the runner's progress. */
export async function fitReferencePanel(
  { sample, distance, random, kMax, isKMaxOpen }: PanelInput,
  runner: Runner,
): Promise<ReferencePanel> {
  const trying = runner.stage('Trying algorithms', 0.15);
  const inTurn = <Value>(work: () => Value) => trying.pause(0).then(work);
  const full = await inTurn(() => withOutliersClipped(coordinatesOf(sample, distance, random)));
  const points = await inTurn(() => leadingSpace(full));
  const coordinates = full.columns > MOST_OWN_COLUMNS ? points : full;
  const mixturePoints = await inTurn(() => mixtureInput(coordinates, random.stream('blur')));
  const reach = isKMaxOpen ? await reachFor(points, kMax, trying.stage('Trying algorithms', 0)) : kMax;
  return {
    ...{ points, coordinates: full, reach, mixturePoints, isWide: isWide(coordinates) },
    isCurved: isDissimilarity(sample) || (distance !== 'euclidean' && distance !== 'squaredEuclidean'),
    overclusterings: await overcluster(points, Math.max(USUAL_PARTS, Math.ceil(SPARE_PARTS * reach)), trying),
    mixtures: await mixturesOf(
      mixturePoints,
      within(USUAL_PARTS / 2, reach, MOST_GAUSSIANS),
      runner.stage('Fitting mixtures', 0.15),
    ),
    kmeansFits: await sweepKmeans(points, reach, runner.stage('Counting round clusters', 0.2)),
  };
}
