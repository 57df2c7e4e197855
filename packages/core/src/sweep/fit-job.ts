import type { Distance } from '../input/distance';
import type { Input } from '../input/input';
import type { ClusterAlgorithm } from '../plugins/algorithm';
import { clusteringReviver, fitEachK, type PlainClustering } from '../plugins/fitting';
import type { ScoringMetric } from '../plugins/scoring-metric';
import { type Curve, labellingOf, scorePartitions } from './score';

/** One data set to cluster, for one or more k. */
export interface FitJob {
  readonly algorithm: ClusterAlgorithm;
  readonly points: Input;
  readonly weights?: Float64Array;
  /** Ignored if the algorithm finds k. */
  readonly ks?: readonly number[];
  readonly seed: number;
  /** Return only labels and k, which spares sending large models between threads. */
  readonly labelsOnly?: boolean;
  /** Score the fits where they are made. */
  readonly metrics?: readonly ScoringMetric[];
  /** Assign these rows with each fit. */
  readonly newRows?: Input;
}

/** What a {@link FitJob} gives. */
export interface FitOutcome {
  /** For each k its clustering, or the reason why this data has none. */
  readonly fits: (PlainClustering | string)[];
  /** One per metric of the job. */
  readonly curves: Curve[];
  /** For each k, the labels of `newRows`. */
  readonly assigned: (Int32Array | undefined)[];
}

/** Does a {@link FitJob} on this thread. */
export function runFitJob(job: FitJob): FitOutcome {
  const { algorithm, points, weights, ks, seed, metrics, newRows } = job;
  const fits = fitEachK(algorithm, points, job);
  const labellings = fits.map((fit, i) => labellingOf(ks?.[i] ?? 0, fit));
  const distance = algorithm.resolve().distance as Distance;
  const revive = newRows && clusteringReviver(algorithm, points);
  return {
    fits: fits.map((fit) =>
      job.labelsOnly && typeof fit !== 'string' ? { labels: fit.labels, k: fit.k } : fit,
    ),
    curves: metrics ? scorePartitions({ points, weights, distance, labellings, metrics, seed }) : [],
    assigned: fits.map((fit) =>
      revive && typeof fit !== 'string' ? revive(fit).predict(newRows) : undefined,
    ),
  };
}
