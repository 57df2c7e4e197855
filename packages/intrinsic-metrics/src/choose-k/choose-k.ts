import {
  type ChooseKResult,
  type ClusterAlgorithm,
  type Curve,
  checkOptions,
  clusteringReviver,
  createStudy,
  type Data,
  InputError,
  labellingOf,
  type MixedTable,
  metricInfo,
  type PlainClustering,
  type Runner,
  type RunOptions,
  type Study,
  type VotingMetric,
} from '@clusterlens/core';
import { createRunner, runOptionNames } from '@clusterlens/core-linalg';
import { votingMetricsFor } from './metrics';
import { kMaxOption, rangeOfK } from './range';
import { refitCurve, refits } from './refit';
import { localMaxima, tallyVotes } from './vote';

/** The options of {@link chooseK}. */
export interface ChooseKOptions extends RunOptions {
  /** Any algorithm that takes k. Give it other options through `.with()`. */
  algorithm: ClusterAlgorithm;
  /** By default 2. */
  kMin?: number;
  /** By default 10, or half the rows if that is less. */
  kMax?: number;
  /**
   * By default `silhouette`, `calinskiHarabasz`, `daviesBouldin` and `wcss`;
   * for a dissimilarity `silhouette`, `pointBiserial` and `dunn`.
   */
  metrics?: readonly VotingMetric[];
  /** One per row. A weight counts as that many copies of its row. */
  weights?: ArrayLike<number>;
  /** Metrics that visit every pair judge a stratified sample of about this many rows. The fits use all rows. */
  sampleSize?: number;
}

const optionSpecs = {
  kMin: { type: 'integer', min: 1, default: 2, description: 'The smallest k to try' },
  kMax: kMaxOption,
  sampleSize: { type: 'integer', min: 2, description: 'The rows that pairwise metrics judge' },
} as const;

/** For each k its clustering, or the reason why the data has none. */
type Fits = Map<number, PlainClustering | string>;

/** The swept k, and those beside them that a metric looks at, rising. */
function withNeighbours(ks: readonly number[], metrics: readonly VotingMetric[]): number[] {
  const steps = metrics.flatMap((metric) => (metric.kind === 'sweep' && metric.neighbours) || []);
  const needed = [0, ...steps].flatMap((step) => ks.map((k) => k + step));
  return [...new Set(needed)].filter((k) => k >= 1).sort((a, b) => a - b);
}

async function fitAll({ algorithm, points, weights }: Study, ks: number[], runner: Runner): Promise<Fits> {
  // The slowest fits go first, so that no thread is left with one at the end.
  const batches = algorithm.definition.fitRange ? [ks] : ks.map((k) => [k]).reverse();
  const fits: Fits = new Map();
  await runner.fitEach(
    batches.length,
    (index) => ({ algorithm, points, weights, ks: batches[index], seed: runner.seed }),
    (outcome, index) => {
      for (const [at, k] of batches[index].entries()) fits.set(k, outcome.fits[at]);
    },
  );
  return fits;
}

/** Fits every k, and gives one curve per metric. */
async function sweep(study: Study, ks: number[], metrics: readonly VotingMetric[], runner: Runner) {
  const { points, distance, weights } = study;
  const refitting = metrics.filter(refits);
  const judging = metrics.filter((metric) => !refits(metric));
  // A metric that refits takes about as long as twenty sweeps.
  const share = 1 / (2 + 20 * refitting.length);
  const fitted = withNeighbours(ks, metrics);
  const fits = await fitAll(study, fitted, runner.stage('Clustering', share));
  const labellings = fitted.map((k) => labellingOf(k, fits.get(k) ?? ''));
  const job = { points, distance, weights, labellings, ks, metrics: judging, seed: runner.seed };
  const judged = await runner.stage('Scoring', share).score(job);
  const curves = new Map<VotingMetric, Curve>(judging.map((metric, at) => [metric, judged[at]]));
  const fitAt = (k: number) => {
    const fit = fits.get(k);
    return typeof fit === 'string' ? undefined : fit;
  };
  for (const metric of refitting) {
    const stage = runner.stage(metric.title, 20 * share);
    curves.set(
      metric,
      await refitCurve(metric, { ...study, ks, labelsAt: (k) => fitAt(k)?.labels, runner: stage }),
    );
  }
  return { fits: ks.map(fitAt), curves: metrics.flatMap((metric) => curves.get(metric) ?? []) };
}

function refuseSilence(
  ks: readonly number[],
  metrics: readonly VotingMetric[],
  curves: readonly Curve[],
): never {
  const reasons = metrics.map((metric, at) => {
    const { values, reasons } = curves[at];
    const hasValues = values.some((value) => value !== null);
    return hasValues
      ? `${metric.id}: there is no ${metricInfo(metric).rule}`
      : reasons[0]?.replace(/\.$/, '');
  });
  throw new InputError(
    `chooseK: no metric can vote on k from ${ks[0]} to ${ks.at(-1)} (${reasons.slice(0, 2).join('; ')}). Try other metrics or another range of k.`,
  );
}

/**
 * Clusters the data for each k, scores every partition, and lets each metric cast one vote.
 * The fit for a k equals the direct call of the algorithm with that k and the same seed.
 * @param data Whatever the algorithm takes.
 * @param options The `algorithm`, the range from `kMin` to `kMax`, and the `metrics` that vote.
 * @throws InputError if the algorithm finds k itself, or if no metric can vote.
 * @example
 * const { k, votes } = await chooseK(data, { algorithm: kmeans, kMax: 8 });
 */
export async function chooseK(data: Data | MixedTable, options: ChooseKOptions): Promise<ChooseKResult> {
  const others = ['algorithm', 'metrics', 'weights', ...runOptionNames];
  const { kMin, kMax, sampleSize } = checkOptions('chooseK', optionSpecs, options, others);
  const study = createStudy('chooseK', data, options);
  const ks = rangeOfK('chooseK', study, kMin, kMax);
  const metrics = votingMetricsFor('chooseK', study.points, options.metrics, sampleSize);
  const runner = createRunner('chooseK', options);
  const { fits, curves } = await sweep(study, ks, metrics, runner);
  await runner.pause(1);

  const tally = tallyVotes(
    metrics,
    curves.map(({ pick }) => pick),
  );
  if (tally.length === 0) refuseSilence(ks, metrics, curves);
  const [winner, runnerUp] = tally;
  const byId = <Value>(read: (curve: Curve) => Value, among = metrics) =>
    Object.fromEntries(among.map((metric) => [metric.id, read(curves[metrics.indexOf(metric)])]));
  const revive = clusteringReviver(study.algorithm, study.points);
  return {
    k: winner.k,
    ks,
    algorithm: study.algorithm.id,
    metrics: metrics.map(metricInfo),
    scores: byId(({ values }) => values),
    reasons: byId(({ reasons }) => reasons),
    votes: byId(({ pick }) => pick),
    localMaxima: byId(
      ({ values }) => localMaxima({ ks, values }),
      metrics.filter(({ better }) => better === 'higher'),
    ),
    tally,
    margin: winner.voters.length - (runnerUp?.voters.length ?? 0),
    runnerUp: runnerUp?.k ?? null,
    fits: fits.map((fit) => (fit ? revive(fit) : null)),
    threadsUsed: runner.threadsUsed,
  };
}
