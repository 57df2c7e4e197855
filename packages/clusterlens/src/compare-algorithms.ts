import {
  type ChooseKResult,
  type ClusterAlgorithm,
  type Clustering,
  checkOptions,
  clusteringReviver,
  clusterSizes,
  createStudy,
  type Data,
  discountForNoise,
  type FitOutcome,
  ImpossibleKError,
  InputError,
  type MixedTable,
  type Progress,
  type Study,
  type VotingMetric,
} from '@clusterlens/core';
import { contingencyTable, createRunner, runOptionNames } from '@clusterlens/core-linalg';
import { compare } from '@clusterlens/extrinsic-metrics';
import { type ChooseKOptions, chooseK, votingMetricsFor } from '@clusterlens/intrinsic-metrics';

/** The options of {@link compareAlgorithms}. Those of `chooseK` apply to each algorithm. */
export interface CompareAlgorithmsOptions extends Omit<ChooseKOptions, 'algorithm'> {
  /** A list, or an object that names them, which lets one algorithm come twice with different options. */
  algorithms: readonly ClusterAlgorithm[] | Readonly<Record<string, ClusterAlgorithm>>;
  /** Fit this k rather than vote on one. An algorithm that finds k ignores it. */
  k?: number;
}

/** How one algorithm did. */
export interface AlgorithmOutcome {
  name: string;
  k: number;
  clustering: Clustering;
  /** The share of the rows, or of their weight, that it did not call noise. */
  coverage: number;
  scores: Record<string, number | null>;
  /** Why a score is `null`. */
  reasons: Record<string, string | null>;
  /** The vote behind `k`. `null` if k was given, or found by the algorithm. */
  sweep: ChooseKResult | null;
}

/** The result of {@link compareAlgorithms}. */
export interface AlgorithmComparison {
  /** In the order given. */
  results: AlgorithmOutcome[];
  /** For each metric that seeks a best value, the name that has it once rows left out as noise count against it. */
  best: Record<string, string | null>;
  /** Every extrinsic metric for every two partitions. `first` stands as the truth where that matters. */
  agreement: { first: string; second: string; scores: Record<string, number> }[];
  threadsUsed: number;
}

type Settings = Omit<ChooseKOptions, 'algorithm'> & { metrics: readonly VotingMetric[] };

const WHO = 'compareAlgorithms';

const optionSpecs = {
  k: { type: 'integer', min: 1, description: 'The number of clusters' },
  sampleSize: { type: 'integer', min: 2, description: 'The rows that pairwise metrics judge' },
} as const;

function named(algorithms: CompareAlgorithmsOptions['algorithms']): [string, ClusterAlgorithm][] {
  const entries = Object.entries(typeof algorithms === 'object' ? (algorithms ?? {}) : {}).map(
    ([key, algorithm]): [string, ClusterAlgorithm] => [
      Array.isArray(algorithms) ? algorithm?.id : key,
      algorithm,
    ],
  );
  if (entries.length === 0)
    throw new InputError(`${WHO}: got no algorithms. Pass { algorithms: [kmeans, hierarchical] }.`);
  const repeated = entries.find(([name], at) => name && entries.findIndex(([other]) => other === name) < at);
  if (repeated) {
    throw new InputError(
      `${WHO}: ${repeated[0]} comes twice. Name each one, as in { algorithms: { first, second } }.`,
    );
  }
  return entries;
}

/** One fit, and the scores that one partition can have. */
async function fitOnce(study: Study, k: number | undefined, settings: Settings) {
  const { algorithm, points, weights } = study;
  const runner = createRunner(WHO, settings);
  const metrics = settings.metrics.filter((metric) => metric.compute);
  const job = {
    algorithm,
    points,
    weights,
    ks: k === undefined ? undefined : [k],
    metrics,
    seed: runner.seed,
  };
  const outcomes: FitOutcome[] = [];
  await runner.stage('Clustering', 1).fitEach(
    1,
    () => job,
    (outcome) => outcomes.push(outcome),
  );
  const [
    {
      fits: [fit],
      curves,
    },
  ] = outcomes;
  if (typeof fit === 'string') throw new ImpossibleKError(fit);
  const cellOf = (metric: VotingMetric) => {
    const { values, reasons } = curves[metrics.indexOf(metric)] ?? {
      values: [null],
      reasons: [`${metric.id}: needs a range of k`],
    };
    return { score: values[0], reason: reasons[0] };
  };
  return { clustering: clusteringReviver(algorithm, points)(fit), cellOf, threadsUsed: runner.threadsUsed };
}

/** The fit at the k that wins the vote, unless k is given or found. */
async function fitBest(study: Study, k: number | undefined, settings: Settings) {
  const { algorithm, points } = study;
  if (algorithm.findsK || k !== undefined) return { ...(await fitOnce(study, k, settings)), sweep: null };
  const sweep = await chooseK(points, { ...settings, algorithm });
  const at = sweep.ks.indexOf(sweep.k);
  const clustering = sweep.fits[at];
  // A stopping rule can vote for the k just below the range.
  if (!clustering)
    return { ...(await fitOnce(study, sweep.k, { ...settings, onProgress: undefined })), sweep };
  const cellOf = ({ id }: VotingMetric) => ({ score: sweep.scores[id][at], reason: sweep.reasons[id][at] });
  return { clustering, cellOf, threadsUsed: sweep.threadsUsed, sweep };
}

function coverageOf({ labels }: Clustering, weights: Float64Array | undefined): number {
  const clustered = labels.map((label) => Number(label >= 0));
  const [noise, kept] = clusterSizes(clustered, 2, weights);
  return kept / (noise + kept);
}

function bestBy(metric: VotingMetric, results: readonly AlgorithmOutcome[]): string | null {
  const sign = metric.better === 'lower' ? -1 : 1;
  const merits = results.map(({ scores, coverage }) => {
    const score = scores[metric.id];
    return score === null ? null : sign * discountForNoise(metric, score, coverage);
  });
  return results[merits.indexOf(Math.max(...merits.filter((merit) => merit !== null)))]?.name ?? null;
}

/**
 * Runs several algorithms on the same data: each one's k and scores, and how far every two of them agree.
 * @param data Whatever all the algorithms take.
 * @param options The `algorithms`, the `metrics`, and `k` unless each is to choose its own.
 * @example
 * const { best } = await compareAlgorithms(data, { algorithms: [kmeans, hierarchical, hdbscan] });
 */
export async function compareAlgorithms(
  data: Data | MixedTable,
  options: CompareAlgorithmsOptions,
): Promise<AlgorithmComparison> {
  const others = ['algorithms', 'kMin', 'kMax', 'metrics', 'weights', ...runOptionNames];
  checkOptions(WHO, optionSpecs, options, others);
  const entries = named(options?.algorithms);
  const { algorithms: _, k, sampleSize, ...shared } = options;
  const studies = entries.map(([, algorithm]) =>
    createStudy(WHO, data, { algorithm, weights: shared.weights }),
  );
  const metrics = votingMetricsFor(WHO, studies[0].points, shared.metrics, sampleSize);
  // Checks the run options before any of them is wrapped.
  let { threadsUsed } = createRunner(WHO, shared);

  const results: AlgorithmOutcome[] = [];
  for (const [at, [name]] of entries.entries()) {
    const report = ({ stage, fraction }: Progress) =>
      shared.onProgress?.({ stage: `${name}: ${stage}`, fraction: (at + fraction) / entries.length });
    const fit = await fitBest(studies[at], k, {
      ...shared,
      metrics,
      onProgress: shared.onProgress && report,
    });
    const { clustering, cellOf, sweep } = fit;
    threadsUsed = Math.max(threadsUsed, fit.threadsUsed);
    results.push({
      name,
      k: clustering.k,
      clustering,
      coverage: coverageOf(clustering, studies[at].weights),
      scores: Object.fromEntries(metrics.map((metric) => [metric.id, cellOf(metric).score])),
      reasons: Object.fromEntries(metrics.map((metric) => [metric.id, cellOf(metric).reason])),
      sweep,
    });
  }
  // Pairs of rows can be counted only for whole weights.
  const copies =
    shared.weights && Array.from(shared.weights).every(Number.isInteger) ? shared.weights : undefined;
  const ranking = metrics.filter(({ pick, better }) => !pick && better !== 'neither');
  return {
    results,
    best: Object.fromEntries(ranking.map((metric) => [metric.id, bestBy(metric, results)])),
    agreement: results.flatMap((first, at) =>
      results.slice(at + 1).map((second) => ({
        first: first.name,
        second: second.name,
        scores: compare(
          contingencyTable(first.clustering.labels, second.clustering.labels, { weights: copies }),
        ),
      })),
    ),
    threadsUsed,
  };
}
