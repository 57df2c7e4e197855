// Probes tie the weights to the formulas that they were fitted to: small inputs, with the features measured on them.
import { createRandom, type FitJob, type Runner, runFitJob, toPoints, withRows } from '@clusterlens/core';
import { gower } from '@clusterlens/core-linalg';
import { connectivityGraph } from '../src/search/boundaries/connectivity';
import { candidatesOf } from '../src/search/candidate';
import { type FeatureVector, logitsOf, type Network } from '../src/search/network';
import { fitReferencePanel } from '../src/search/panel/reference-panel';
import { createBoundaryScorer } from '../src/search/partition';
import { candidateFeatures } from '../src/search/scorer/candidate-features';
import { meanOf } from '../src/search/summaries';
import { type ProbeTable, probeTables } from './probe-tables';

const K_MAX = 5;
/** The fields of a fit that the features read. Of a row's probabilities, they read only the largest. */
const FIT_FIELDS = ['labels', 'k', 'bic', 'means', 'variances', 'probabilities', 'degenerate'];

/** An input, with the reference panel's fits to it, so that a faster or better algorithm changes no probe. */
export interface ProbeInput extends ProbeTable {
  /** By what was asked of which algorithm. */
  readonly fits: Record<string, unknown[]>;
}

/** A value as JSON, its numbers rounded by `round`. */
const stored = (value: unknown, round: (number: number) => string, fields?: string[]) =>
  JSON.parse(
    JSON.stringify(value, (name, part) => {
      if (fields && /^[a-z]/.test(name) && !fields.includes(name)) return undefined;
      if (name === 'probabilities') return part.map((row: number[]) => [Math.max(...row)]);
      if (ArrayBuffer.isView(part)) return Array.from(part as Float64Array);
      return typeof part === 'number' ? Number(round(part)) : part;
    }),
  );

/** A runner that answers from `fits`, and adds to them what they lack. */
function replaying(fits: ProbeInput['fits']): Runner {
  const fitsFor = (job: FitJob) => {
    const key = `${job.algorithm.id} ${Object.entries(job.algorithm.defaults).flat()} ${job.ks ?? ''}`;
    fits[key] ??= stored(runFitJob(job).fits, (number) => number.toFixed(3), FIT_FIELDS);
    return fits[key].map((fit) =>
      typeof fit === 'string' ? fit : { ...Object(fit), labels: Int32Array.from(Object(fit).labels) },
    );
  };
  const runner: Runner = {
    ...{ seed: 1, threadsUsed: 1 },
    stage: () => runner,
    pause: async () => {},
    score: async () => [],
    async fitEach(count, jobAt, receive) {
      for (let at = 0; at < count; at++)
        receive({ fits: fitsFor(withRows(jobAt(at))), curves: [], assigned: [] }, at);
    },
  };
  return runner;
}

/** The first vector, and each feature's mean over all, in which a change to any of them shows. */
function summaryOf(vectors: readonly FeatureVector[]) {
  const [first] = vectors;
  const means = Object.keys(first).map((name) => [name, meanOf(vectors.map((vector) => vector[name]))]);
  return stored({ count: vectors.length, first, mean: Object.fromEntries(means) }, (x) => x.toPrecision(8));
}

/** The features of the boundaries and of the candidates that a search meets, with `network` as its classifier. */
export async function measureProbe({ rows, distance, fits }: ProbeInput, network: Network) {
  const runner = replaying(fits);
  const input =
    distance === 'gower'
      ? { sample: gower(rows), distance: 'euclidean' as const }
      : { sample: toPoints(rows as number[][]), distance };
  const panel = await fitReferencePanel({ ...input, random: createRandom(), kMax: K_MAX }, runner);
  const boundaries: FeatureVector[] = [];
  const scorer = createBoundaryScorer(connectivityGraph(panel.points), (features) => {
    boundaries.push(features);
    return logitsOf(network, features)[0];
  });
  const candidates = await candidatesOf(scorer, panel, K_MAX, runner);
  const { distinct, featuresOf } = candidateFeatures(scorer.graph, panel, candidates);
  return { boundaries: summaryOf(boundaries), candidates: summaryOf(distinct.map(featuresOf)) };
}

/** Every probe, measured with the present formulas. */
export const makeProbes = (network: Network) =>
  Promise.all(
    probeTables().map(async (table) => {
      const input = { ...table, fits: {} };
      return { ...input, features: await measureProbe(input, network) };
    }),
  );
