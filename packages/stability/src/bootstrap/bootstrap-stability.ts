import {
  type Clustering,
  clusteringReviver,
  clusterSizes,
  type Data,
  type GivenOptions,
  ImpossibleKError,
  type Labels,
  type MixedTable,
  NOISE,
  type OptionSpecs,
  type PlainClustering,
  type StabilityResult,
} from '@clusterlens/core';
import { withUnassignedFilled } from '@clusterlens/core/internal';
import { fitResamples, type Resampling, requireResamples } from '../resampling/fit-resamples';
import { createScheme, schemeOptions } from '../resampling/schemes';
import { openStudy, type StudyOptions, settleK } from '../single-study';
import { afterCut, assignedPart, cutSmallClusters, readClustering } from './assessed-clustering';
import { bestJaccards } from './recovery';
import { stabilityVerdict } from './verdict';

const WHO = 'bootstrapStability';
const RECOVERED_ABOVE = 0.75;

const specs = {
  ...schemeOptions,
  dissolve: {
    type: 'number',
    min: 0,
    max: 1,
    default: 0.5,
    description: 'A cluster dissolves in a resample when its Jaccard similarity is below this',
  },
  noiseCut: {
    type: 'number',
    min: 0,
    default: 0,
    description: 'Clusters with fewer rows than this count as noise',
  },
} as const satisfies OptionSpecs;

/** The options of {@link bootstrapStability}. */
export interface BootstrapOptions extends StudyOptions, GivenOptions<typeof specs> {
  /** A fit, or plain labels, to assess in place of a new fit. Its number of clusters is the default `k`. */
  clustering?: PlainClustering | Labels;
}

/** The same fit as a direct call with this seed. */
async function fitAllRows({ algorithm, points, weights, ks, runner }: Resampling): Promise<Clustering> {
  let fit: PlainClustering | string = '';
  await runner.fitEach(
    1,
    () => ({ algorithm, points, weights, ks, seed: runner.seed }),
    ({ fits }) => {
      [fit] = fits;
    },
  );
  if (typeof fit === 'string') throw new ImpossibleKError(fit);
  return clusteringReviver(algorithm, points)(fit);
}

/**
 * How well each cluster survives resampling (Hennig 2007). It clusters many resamples and records, for each
 * original cluster, the Jaccard similarity to its best match.
 * @param data Whatever the algorithm takes.
 * @param given The `algorithm`, `k`, and the `scheme` and number of `resamples`.
 * @example
 * const { meanJaccard, verdicts } = await bootstrapStability(data, { algorithm: kmeans, k: 3 });
 */
export async function bootstrapStability(
  data: Data | MixedTable,
  given: BootstrapOptions,
): Promise<StabilityResult> {
  const rows = withUnassignedFilled(data, Object(given?.clustering).labels ?? given?.clustering);
  const { study: whole, options } = openStudy(WHO, rows, given, specs, ['clustering']);
  const { weights, runner } = whole;
  const { resamples, dissolve, noiseCut } = options;
  const known =
    given.clustering === undefined ? undefined : readClustering(WHO, given.clustering, whole.points.rows);
  const { study, assigned } = assignedPart(WHO, whole, known?.clustering.labels);
  const k = settleK(WHO, study, given.k, known?.clustering.k);
  // Repeated rows look like dense little clusters, and an algorithm that finds k would report them.
  const duplicates = given.duplicates ?? (study.algorithm.findsK ? 'drop' : options.duplicates);
  const scheme = createScheme(WHO, { ...study, runner }, { ...options, duplicates });
  const firstShare = known ? 0 : 1 / (resamples + 1);
  const stage = (name: string, share: number) => ({ ...study, ks: [k], runner: runner.stage(name, share) });

  const fit = known?.clustering ?? (await fitAllRows(stage('clustering', firstShare)));
  const cut = cutSmallClusters(fit, noiseCut, weights);
  const clustering = afterCut(fit, cut);
  const groups = clustering.labels.map((label) => (label === NOISE ? clustering.k : label));
  const tallies = clusterSizes(groups, clustering.k + 1, weights).map((size) => ({
    size,
    meanJaccard: 0,
    dissolved: 0,
    recovered: 0,
  }));

  const original = {
    k: clustering.k,
    labels: assigned?.map((row) => clustering.labels[row]) ?? clustering.labels,
  };
  let counted = 0;
  const refusal = await fitResamples(
    stage('resampling', 1 - firstShare),
    scheme,
    resamples,
    (found, sample) => {
      counted++;
      const { labels } = noiseCut > 0 ? cutSmallClusters(found, noiseCut, sample.weights) : found;
      for (const [group, jaccard] of bestJaccards(original, sample, labels).entries()) {
        tallies[group].meanJaccard += jaccard;
        if (jaccard < dissolve) tallies[group].dissolved++;
        if (jaccard > RECOVERED_ABOVE) tallies[group].recovered++;
      }
    },
  );
  requireResamples(WHO, counted, refusal);
  for (const tally of tallies) tally.meanJaccard /= counted;

  const [noise] = tallies.splice(-1);
  return {
    clustering,
    clusterCount: clustering.k,
    ...(known?.names && { names: cut.kept.flatMap((label) => known.names?.[label] ?? []) }),
    sizes: tallies.map(({ size }) => size),
    meanJaccard: tallies.map(({ meanJaccard }) => meanJaccard),
    dissolved: tallies.map(({ dissolved }) => dissolved),
    recovered: tallies.map(({ recovered }) => recovered),
    verdicts: tallies.map(({ meanJaccard }) => stabilityVerdict(meanJaccard)),
    ...(noise.size > 0 && { noise }),
    resamples: counted,
    skipped: resamples - counted,
    threadsUsed: runner.threadsUsed,
  };
}
