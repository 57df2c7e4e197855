// Groups that overlap or cross leave no valley between them. A mixture of Gaussians can still tell them apart.
import { gaussianMixture, type MixtureModel } from '@clusterlens/algorithms';
import type { ClusterAlgorithm, Clustering, Points, Random, Runner } from '@clusterlens/core';
import { centered, pca, standardize } from '@clusterlens/core-linalg';
import { fitAll, isFit, within } from '../../fit';
import { warped } from '../scorer/one-group';
import { meanOf } from '../summaries';
import type { BaseClustering } from './overclustering';

/** Mixtures start from the columns themselves up to this many, and beyond that from their leading components. */
export const MOST_OWN_COLUMNS = 64;
const MOST_PLAIN_COLUMNS = 3;
const MOST_COMPONENTS = 4;
const ROWS_PER_DIMENSION = 20;
const ROWS_PER_GAUSSIAN = 12;
/** As a share of the spread of all rows. */
const BLUR = 0.01;

type Fit = Omit<Clustering<MixtureModel>, 'predict'>;

/** The parts that a mixture makes, and how well it fits. */
export interface Mixture extends BaseClustering {
  readonly covariance: unknown;
  readonly bic: number;
  readonly doubt: number;
}

/** The share of rows that a mixture expects to have misplaced. Gaussians that only shape one hill overlap a lot. */
export const doubtOf = ({ probabilities }: Pick<Fit, 'probabilities'>): number =>
  meanOf(probabilities.map((row) => 1 - Math.max(...row)));

function mixtureOf(algorithm: ClusterAlgorithm, points: Points, fit: Fit): Mixture {
  const { labels, k, bic } = fit;
  return {
    ...{ algorithm, title: algorithm.title, points, labels, k, bic },
    covariance: algorithm.defaults.covariance,
    doubt: doubtOf(fit),
  };
}

/** Whether {@link mixtureInput} straightens these points. */
export const isWide = ({ columns }: Points): boolean => columns > MOST_PLAIN_COLUMNS;

/**
 * The rows as mixtures are fitted to them. Many columns are straightened and cut to their leading components, or the
 * mixture would spend itself on their skew. A slight blur keeps a Gaussian from collapsing onto a line or a tie.
 */
export function mixtureInput(points: Points, random: Random): Points {
  const components = within(2, points.rows / ROWS_PER_DIMENSION, MOST_COMPONENTS);
  const view = isWide(points)
    ? pca(standardize(warped(points).points), { components }).scores
    : centered(points).points;
  const blur = BLUR * Math.sqrt(view.data.reduce((sum, value) => sum + value ** 2, 0) / view.data.length);
  return { ...view, data: view.data.map((value) => value + blur * random.normal()) };
}

/** Mixtures of up to `most` Gaussians, the best BIC first. A kind of covariance is dropped once it stops improving. */
export async function mixturesOf(points: Points, most: number, runner: Runner): Promise<Mixture[]> {
  let tracks = (['full', 'tied', 'spherical'] as const).map((covariance) => ({
    algorithm: gaussianMixture.with({ covariance, nStart: 1, tolerance: 1e-4 }) as ClusterAlgorithm,
    bic: Infinity,
    k: 1,
  }));
  const mixtures: Mixture[] = [];
  for (let k = 1; k <= Math.min(most, points.rows / ROWS_PER_GAUSSIAN) && tracks.length > 0; k++) {
    const fits = await fitAll<Fit>(
      runner,
      points,
      tracks.map(({ algorithm }) => ({ algorithm, ks: [k] })),
    );
    for (const [at, track] of tracks.entries()) {
      const [fit] = fits[at];
      if (!isFit(fit) || fit.degenerate) continue;
      mixtures.push(mixtureOf(track.algorithm, points, fit));
      if (fit.bic < track.bic) Object.assign(track, { bic: fit.bic, k });
    }
    tracks = tracks.filter((track) => k < 1.25 * track.k + 2);
  }
  return mixtures.sort((a, b) => a.bic - b.bic);
}
