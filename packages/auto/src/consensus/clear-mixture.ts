// Where size dominates every measurement, or small groups stretch the tails of a large one, distances mislead all the
// methods that vote. A mixture of ellipsoids of any shape does not go by distance.
import { gaussianMixture, type MixtureModel } from '@clusterlens/algorithms';
import {
  type ClusterAlgorithm,
  clusterSizes,
  encodeLabels,
  type PlainClustering,
  type Points,
  type Runner,
} from '@clusterlens/core';
import { columnOf } from '@clusterlens/core-linalg';
import { fitAll, isFit, range } from '../fit';
import { doubtOf } from '../search/panel/mixtures';
import { type Rung, rungOfFit } from './ladders';

const MOST_COLUMNS = 8;
const MOST_K = 6;
/** Each Gaussian needs this many rows for each column. */
const ROWS_PER_COLUMN = 3;
/** A Gaussian would settle on a value that more than this share of a column has. */
const MOST_TIES = 0.2;
const MOST_DOUBT = 0.035;

type Fit = PlainClustering & MixtureModel;

function hasTies(points: Points, column: number): boolean {
  const { labels, k } = encodeLabels(columnOf(points, column));
  return clusterSizes(labels, k).some((size) => size > MOST_TIES * points.rows);
}

/** The mixture with the best ICL, if the table is narrow, more Gaussians do no better, and few rows are in doubt. */
export async function clearMixture(points: Points, runner: Runner): Promise<Rung | undefined> {
  const { columns } = points;
  if (columns > MOST_COLUMNS || range(0, columns - 1).some((j) => hasTies(points, j))) return undefined;
  const algorithm = gaussianMixture.with({ tolerance: 1e-4 }) as ClusterAlgorithm;
  const requests = range(1, MOST_K + 1).map((k) => ({ algorithm, ks: [k] }));
  const fits = (await fitAll<Fit>(runner, points, requests)).flat().filter(isFit);
  const [fit] = fits.filter(({ degenerate }) => !degenerate).sort((a, b) => a.icl - b.icl);
  if (!fit || fit.k < 2 || fit.k > MOST_K || doubtOf(fit) > MOST_DOUBT) return undefined;
  const { labels, k } = fit;
  if (clusterSizes(labels, k).some((size) => size < ROWS_PER_COLUMN * columns)) return undefined;
  return rungOfFit(algorithm, points, fit);
}
