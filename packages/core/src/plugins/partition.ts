import { indicesBelow, sumOf } from '../arrays';
import { NotDefinedError } from '../errors';
import type { Distance } from '../input/distance';
import { type Input, takeRows } from '../input/input';
import {
  clusterSizes,
  type EncodedLabels,
  encodeLabels,
  type Label,
  NOISE,
  UNASSIGNED,
} from '../input/labels';
import type { Points } from '../input/points';
import { createRandom } from '../random';
import { stratifiedSample } from '../stratified-sample';
import { type Sharing, withSharing } from './statistics';

/** The rows that are judged, and how. */
export interface Measured<Rows = Points> {
  readonly points: Rows;
  readonly distance: Distance;
  readonly weights: Float64Array | undefined;
}

/** Partitions of the same rows. Its statistics serve them all, so one pass over the pairs feeds every k. */
export interface Family<Rows = Points> extends Measured<Rows>, Sharing {
  readonly partitions: readonly Partition<Rows>[];
}

/** What an intrinsic metric judges. Noise has been dealt with: labels run from 0 to k − 1, and no cluster is empty. */
export interface Partition<Rows = Points> extends Measured<Rows>, Sharing {
  readonly labels: Int32Array;
  readonly k: number;
  /** The rows of each cluster, or their total weight. */
  readonly sizes: readonly number[];
  /** The sum of `sizes`: the n of the formulas. */
  readonly total: number;
  /** The caller's label for each cluster. */
  readonly names: readonly Label[];
  /** The input row behind each row here, if noise, unassigned rows, zero weights or sampling left any out. */
  readonly inputRows: Int32Array | undefined;
  /** The share of the assigned rows that was not left out as noise. */
  readonly coverage: number;
  readonly family: Family<Rows>;
  /** Its place in `family.partitions`. */
  readonly index: number;
}

/** How labels become a partition. */
export interface PartitionOptions {
  noise: 'exclude' | 'singletons' | 'cluster';
  sampleSize: number | undefined;
  seed: number;
}

function withoutNoiseLabel(
  { labels, k, names }: EncodedLabels,
  noise: PartitionOptions['noise'],
): EncodedLabels {
  if (noise === 'exclude' || !labels.includes(NOISE)) return { labels, k, names };
  let next = k;
  const filled = encodeLabels(
    labels.map((label) => (label !== NOISE ? label : noise === 'cluster' ? k : next++)),
  );
  return { ...filled, names: filled.names.map((label) => names[label] ?? NOISE) };
}

function judgedRows(
  { labels, k }: EncodedLabels,
  weights: Float64Array | undefined,
  options: PartitionOptions,
) {
  const { sampleSize = Infinity, seed } = options;
  const kept = indicesBelow(labels.length).filter((row) => labels[row] >= 0 && weights?.[row] !== 0);
  if (kept.length === 0) throw new NotDefinedError('every row is noise or unassigned');
  if (kept.length <= sampleSize) return kept;
  const keptLabels = kept.map((row) => labels[row]);
  return stratifiedSample(keptLabels, k, sampleSize, createRandom(seed)).map((at) => kept[at]);
}

function join(
  measured: Measured<Input>,
  members: readonly (EncodedLabels & Partial<Partition<Input>>)[],
): Partition<Input>[] {
  const partitions: Partition<Input>[] = [];
  const family = withSharing<Family<Input>>({ ...measured, partitions });
  for (const [index, member] of members.entries()) {
    const sizes = clusterSizes(member.labels, member.k, measured.weights);
    const whole = { inputRows: undefined, coverage: 1, total: sumOf(sizes) };
    partitions.push(
      withSharing<Partition<Input>>({ ...measured, ...whole, ...member, sizes, family, index }),
    );
  }
  return partitions;
}

function narrowed(
  { points, distance, weights }: Measured<Input>,
  whole: EncodedLabels,
  inputRows: Int32Array,
): Partition<Input> {
  const { labels, k, names } = encodeLabels(inputRows.map((row) => whole.labels[row]));
  const clustered = sumOf(clusterSizes(whole.labels, whole.k, weights));
  const noise = whole.labels.reduce(
    (sum, label, row) => (label === NOISE ? sum + (weights?.[row] ?? 1) : sum),
    0,
  );
  const coverage = clustered / (clustered + noise);
  const measured = {
    points: takeRows(points, inputRows),
    distance,
    weights: weights && Float64Array.from(inputRows, (row) => weights[row]),
  };
  return join(measured, [
    { labels, k, names: names.map((label) => whole.names[label]), inputRows, coverage },
  ])[0];
}

/**
 * One partition per labelling, each made on first use. Those that judge every row form one family.
 * @throws NotDefinedError, on use, if every row is noise.
 */
export function createPartitions(
  measured: Measured<Input>,
  labellings: readonly EncodedLabels[],
  options: PartitionOptions,
): (() => Partition<Input>)[] {
  const settled = labellings.map((labelling) => withoutNoiseLabel(labelling, options.noise));
  const isWhole = ({ labels }: EncodedLabels) =>
    labels.length <= (options.sampleSize ?? Infinity) &&
    !labels.includes(NOISE) &&
    !labels.includes(UNASSIGNED) &&
    !measured.weights?.includes(0);
  const whole = settled.filter(isWhole);
  const family = join(measured, whole);
  return settled.map((labelling) => {
    let partition: Partition<Input> | undefined = family[whole.indexOf(labelling)];
    return () => {
      partition ??= narrowed(measured, labelling, judgedRows(labelling, measured.weights, options));
      return partition;
    };
  });
}
