// The evidence that tutorials teach: votes of validity indices, the elbow and the gap statistic.

import {
  type ClusterAlgorithm,
  cellsOf,
  type Input,
  InputError,
  isDissimilarity,
  isPlugin,
  type Tree,
  takeRows,
  type VotingMetric,
} from '@clusterlens/core';
import { countDistinctRows, distanceOf } from '@clusterlens/core-linalg';
import {
  calinskiHarabasz,
  chooseK,
  daviesBouldin,
  dunn,
  gapStatistic,
  krzanowskiLai,
  pointBiserial,
  silhouette,
  wcss,
} from '@clusterlens/intrinsic-metrics';
import type { AnalysisContext } from '../context';
import { within } from '../fit';
import type { Analysis } from '../result';
import { sampleOfRows } from '../sampling';

const USUAL_K_MAX = 10;
/** The swept rows are too few to show more clusters than this. */
const MOST_SWEPT_K = 20;
const MOST_ROWS = 2000;
const FEWEST_ROWS = 500;
/** The values of the swept rows, in wide data. */
const MOST_VALUES = 100_000;
/** The gap statistic draws as many references as fit in this many rows × (columns + 4) × clusters. */
const GAP_WORK = 6e6;

/** The classic evidence, and the rows of the sample that it describes. */
export interface Classic extends Pick<Analysis, 'sweep' | 'gap' | 'elbow' | 'tree'> {
  readonly rows: Int32Array;
  readonly points: Input;
}

function votersFor({ metrics, extraMetrics, points }: AnalysisContext): readonly VotingMetric[] {
  const centred = isDissimilarity(points) ? [] : [calinskiHarabasz, daviesBouldin, wcss, krzanowskiLai];
  return metrics ?? [silhouette, ...centred, dunn, pointBiserial, ...extraMetrics];
}

function gapOf(context: AnalysisContext, points: Input, algorithm: ClusterAlgorithm, kMax: number) {
  // Reference rows are made up, and a latitude of 95 or a flag of 0.9 means nothing.
  const { scalable, angular } = distanceOf(context.distance);
  const isPlainFunction = typeof context.distance === 'function' && !isPlugin(context.distance);
  if (isDissimilarity(points) || !(scalable || angular || isPlainFunction)) return null;
  const references = within(
    5,
    GAP_WORK / (points.rows * (points.columns + 4) * ((kMax * (kMax + 1)) / 2)),
    50,
  );
  // Three plain starts move the curve far less than its own standard error.
  const hasStarts =
    algorithm.options.nStart?.type === 'integer' && algorithm.options.refine?.type === 'boolean';
  const quick = hasStarts ? algorithm.with({ nStart: 3, refine: false, ...algorithm.defaults }) : algorithm;
  return gapStatistic(points, { algorithm: quick, kMax, references, ...context.optionsFor('gap') });
}

/** Sweeps k a little beyond `likelyK`, on as many rows of the sample as time allows. */
export async function classicEvidence(context: AnalysisContext, likelyK: number): Promise<Classic> {
  const { sample, random, competition } = context;
  const rows = sampleOfRows(
    sample.rows,
    within(FEWEST_ROWS, MOST_VALUES / sample.columns, MOST_ROWS),
    random.stream('sweep'),
  );
  const points = takeRows(sample, rows);
  const algorithm = context.algorithm?.findsK === false ? context.algorithm : competition.plain;
  const kMin = Math.max(2, context.kMin);
  const wanted = Math.min(
    context.kMax,
    Math.max(USUAL_K_MAX, kMin + 2, likelyK <= MOST_SWEPT_K ? likelyK + 2 : 0),
  );
  const kMax = Math.min(countDistinctRows(cellsOf(points), wanted), Math.floor(points.rows / 2));
  const nothing = { rows, points, sweep: null, gap: null, elbow: null };
  if (kMax < kMin || !algorithm || algorithm.findsK) return nothing;

  const options = { algorithm, kMin, kMax, metrics: votersFor(context), ...context.optionsFor('votes') };
  const result = await chooseK(points, options).catch((error) => {
    // No default voter may have a value, as on a few repeated rows. A fault in the caller's own choices stays a fault.
    if (error instanceof InputError && !context.metrics) return null;
    throw error;
  });
  if (!result) return nothing;
  const { fits, ...sweep } = result;
  const { tree } = (fits.find(Boolean) ?? {}) as { tree?: Tree };
  return {
    ...{ rows, points },
    sweep: { ...sweep, labels: fits.map((fit) => fit?.labels ?? null) },
    gap: await gapOf(context, points, algorithm, kMax),
    elbow: sweep.votes.wcss ?? null,
    ...(tree && { tree }),
  };
}
