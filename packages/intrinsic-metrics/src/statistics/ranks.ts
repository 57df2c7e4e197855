import { type Family, type Input, NotDefinedError, type Partition } from '@clusterlens/core';
import { requireMemory, withCondensedDistances } from '@clusterlens/core-linalg';
import { bucketSort, type Tagged } from './bucket-sort';
import { requireClusters } from './counts';

/** Distances this close are tied, so that rounding, and with it the unit of the data, decides no comparison. */
const TIED = 1 + 1e-12;

/** Every pair by rising distance, sorted once for all partitions. A tag holds both rows, 16 bits each, which the memory limit ensures. */
function sortedPairs({ points, distance }: Family<Input>): Tagged {
  const { rows } = points;
  requireMemory(
    `sorting the distances between ${rows} rows`,
    12 * rows * (rows - 1),
    'Pass a sampleSize, such as 5000.',
  );
  return withCondensedDistances(points, distance, (condensed) => {
    const pairs = { keys: condensed.slice(), tags: new Uint32Array(condensed.length) };
    for (let i = 0, at = 0; i < rows; i++)
      for (let j = i + 1; j < rows; j++) pairs.tags[at++] = (i << 16) | j;
    bucketSort(pairs, condensed);
    return pairs;
  });
}

/** All distances, rising. Throws `NotDefinedError` if they have no order, or the partition has no two kinds of pair. */
export function sortedDistances(partition: Partition<Input>): Float64Array {
  requireClusters(partition);
  const { keys } = partition.family.use(sortedPairs);
  if (keys[keys.length - 1] <= keys[0] * TIED) throw new NotDefinedError('all distances are equal');
  return keys;
}

/** How the distances within clusters rank among all distances. */
interface Ranks {
  readonly withinPairs: number;
  readonly betweenPairs: number;
  /** s⁺: the couples of a within and a between distance in which the first is smaller. */
  readonly concordant: number;
  /** s⁻: those in which it is larger. */
  readonly discordant: number;
  /** M: all couples of two distances. */
  readonly couples: number;
}

/** One walk up the sorted distances. */
export function ranks(partition: Partition<Input>): Ranks {
  const keys = sortedDistances(partition);
  const { tags } = partition.family.use(sortedPairs);
  const { labels } = partition;
  const pairs = keys.length;
  let withinPairs = 0;
  let concordant = 0;
  let discordant = 0;
  // The pairs of each kind that lie below the current run of ties, which ends at `limit`.
  let withinBelow = 0;
  let betweenBelow = 0;
  let limit = -1;
  for (let at = 0; at < pairs; at++) {
    if (keys[at] > limit) {
      limit = keys[at] * TIED;
      withinBelow = withinPairs;
      betweenBelow = at - withinPairs;
    }
    // All ones for equal labels, else 0: a branch here could not be predicted.
    const together = ((labels[tags[at] >>> 16] ^ labels[tags[at] & 0xffff]) - 1) >> 31;
    concordant += withinBelow & ~together;
    discordant += betweenBelow & together;
    withinPairs -= together;
  }
  const couples = (pairs * (pairs - 1)) / 2;
  return { withinPairs, betweenPairs: pairs - withinPairs, concordant, discordant, couples };
}
