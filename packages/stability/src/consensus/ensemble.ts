import { createRandom, type OptionSpecs, type OptionValues, type PlainClustering } from '@clusterlens/core';
import { requireMemory } from '@clusterlens/core-linalg';
import { fitResamples, type Resampling } from '../resampling/fit-resamples';
import type { Sample } from '../resampling/population';
import { createScheme, fractionOption, resamplesOption } from '../resampling/schemes';

/** The options that consensus clustering and its metric share. */
export const consensusOptions = {
  resamples: resamplesOption,
  fraction: { ...fractionOption, default: 0.8 },
  matrixSize: {
    type: 'integer',
    min: 2,
    default: 1000,
    description: 'The most rows in the consensus matrix. Larger data is sampled for the matrix and its PAC',
  },
} as const satisfies OptionSpecs;

type ConsensusSettings = OptionValues<typeof consensusOptions>;

/** One subsample's clustering, laid over the data's rows. A row that was not drawn has the label `k`. */
export interface Member {
  readonly labels: Int32Array;
  readonly k: number;
  readonly weights?: Float64Array;
}

function spread(rows: number, { labels: found, k }: PlainClustering, sample: Sample): Member {
  const labels = new Int32Array(rows).fill(k);
  for (let i = 0; i < found.length; i++) labels[sample.rows[i]] = found[i];
  if (!sample.weights) return { labels, k };
  const weights = new Float64Array(rows);
  for (let i = 0; i < found.length; i++) weights[sample.rows[i]] = sample.weights[i];
  return { labels, k, weights };
}

/** Clusters the subsamples for each k, and hands over each clustering with the place of its k. */
export function fitEnsemble(
  who: string,
  resampling: Resampling,
  { resamples, fraction }: ConsensusSettings,
  receive: (member: Member, place: number) => void,
): Promise<string> {
  const { points } = resampling;
  return fitResamples(
    resampling,
    createScheme(who, resampling, { scheme: 'subsample', fraction }),
    resamples,
    (fit, sample, place) => receive(spread(points.rows, fit, sample), place),
  );
}

/** The rows that the matrix covers, in row order: those of positive weight, or a sample of them. */
export function chooseMatrixRows(
  who: string,
  { points, weights, runner }: Resampling,
  size: number,
): Int32Array {
  requireMemory(who, 12 * Math.min(size, points.rows) ** 2, 'Lower matrixSize.');
  const shuffled = createRandom(runner.seed).stream('matrix').sample(points.rows, points.rows);
  return shuffled
    .filter((row) => weights?.[row] !== 0)
    .slice(0, size)
    .sort();
}

/** A member on the given rows only. */
export const restrictedTo = (rows: Int32Array, { labels, k }: Member): Member => ({
  labels: rows.map((row) => labels[row]),
  k,
});
