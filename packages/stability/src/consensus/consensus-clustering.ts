import {
  type ConsensusResult,
  clusterSizes,
  type Data,
  encodeLabels,
  type GivenOptions,
  type Input,
  indicesBelow,
  type Measured,
  type MixedTable,
  takeRows,
} from '@clusterlens/core';
import { nearestRows, requireMemory } from '@clusterlens/core-linalg';
import { requireResamples } from '../resampling/fit-resamples';
import { openStudy, type StudyOptions, settleK } from '../single-study';
import { consensusLabels } from './consensus-labels';
import { consensusMatrix, mostTypical } from './consensus-matrix';
import { chooseMatrixRows, consensusOptions, fitEnsemble, type Member, restrictedTo } from './ensemble';

const WHO = 'consensusClustering';

/** The options of {@link consensusClustering}. */
export interface ConsensusOptions extends StudyOptions, GivenOptions<typeof consensusOptions> {}

/** A row that no subsample drew, such as one of weight 0, follows the nearest row that was drawn. */
function fillUndrawn(
  { points, distance }: Measured<Input>,
  labels: Int32Array,
  rowStability: Float64Array,
): void {
  const all = indicesBelow(labels.length);
  const undrawn = all.filter((row) => Number.isNaN(rowStability[row]));
  if (undrawn.length === 0) return;
  const drawn = all.filter((row) => !Number.isNaN(rowStability[row]));
  const nearest = nearestRows(takeRows(points, undrawn), takeRows(points, drawn), distance).rows;
  for (const [i, row] of undrawn.entries()) {
    labels[row] = labels[drawn[nearest[i]]];
    rowStability[row] = rowStability[drawn[nearest[i]]];
  }
}

/**
 * The partition that many subsamples agree on (Monti et al. 2003), how ambiguous it is, and how firmly each row
 * belongs. Memory grows with rows × resamples.
 * @param data Whatever the algorithm takes.
 * @param given The `algorithm`, `k`, and the number of `resamples`.
 * @example
 * const { labels } = await consensusClustering(data, { algorithm: kmeans, k: 3 });
 */
export async function consensusClustering(
  data: Data | MixedTable,
  given: ConsensusOptions,
): Promise<ConsensusResult> {
  const { study, options } = openStudy(WHO, data, given, consensusOptions);
  const { points, weights, runner } = study;
  const { resamples } = options;
  const asked = settleK(WHO, study, given.k);
  requireMemory(WHO, (weights ? 12 : 4) * points.rows * resamples, 'Use fewer resamples.');
  const stage = (name: string, share: number) => ({
    ...study,
    ks: [asked],
    runner: runner.stage(name, share),
  });

  const resampling = stage('resampling', 0.9);
  const matrixRows = chooseMatrixRows(WHO, resampling, options.matrixSize);
  const members: Member[] = [];
  const refusal = await fitEnsemble(WHO, resampling, options, (member) => members.push(member));
  requireResamples(WHO, members.length, refusal);

  const agreeing = stage('finding the consensus', 0.1);
  const inMatrix = members.map((member) => restrictedTo(matrixRows, member));
  const { matrix, pac } = await consensusMatrix(inMatrix, matrixRows, agreeing);
  const found = await consensusLabels(members, members[mostTypical(inMatrix, matrix)], agreeing);
  const { rowStability } = found;
  fillUndrawn(study, found.labels, rowStability);
  await agreeing.runner.pause(1);

  const { labels, k } = encodeLabels(found.labels);
  const sizes = clusterSizes(labels, k, weights);
  const sums = clusterSizes(
    labels,
    k,
    rowStability.map((stability, row) => stability * (weights?.[row] ?? 1)),
  );
  return {
    labels,
    k,
    pac,
    rowStability,
    clusterStability: sums.map((sum, cluster) => sum / sizes[cluster]),
    matrixRows,
    matrix,
    resamples: members.length,
    skipped: resamples - members.length,
    threadsUsed: runner.threadsUsed,
  };
}
