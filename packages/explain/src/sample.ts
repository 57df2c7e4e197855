import { type Random, sumOf } from '@clusterlens/core';

/** Some rows, cluster by cluster, each in random order. */
export interface Sample {
  /** Their places in the data. */
  readonly rows: Int32Array;
  /** Cluster c has the places from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
  /** How much of the data each stands for. */
  readonly weights: Float64Array;
}

/** The most rows that each cluster may give, so that all give about `size`. */
function quotaOf(sizes: readonly number[], size: number): number {
  let left = size;
  for (const [at, rows] of sizes.toSorted((a, b) => a - b).entries()) {
    const even = Math.ceil(left / (sizes.length - at));
    if (rows > even) return even;
    left -= rows;
  }
  return Infinity;
}

/**
 * About `size` rows. Small clusters are taken whole, and the rows of large ones count for more instead. In a larger
 * sample, each cluster starts with the same rows.
 */
export function balancedSample(
  members: readonly ArrayLike<number>[],
  size: number,
  random: Random,
  given?: Float64Array,
): Sample {
  const quota = quotaOf(
    members.map(({ length }) => length),
    size,
  );
  const drawn = members.map(({ length }, cluster) => random.stream(cluster).sample(length, quota));
  const rows = new Int32Array(sumOf(drawn.map(({ length }) => length)));
  const weights = new Float64Array(rows.length);
  const starts = new Int32Array(members.length + 1);
  for (const [cluster, places] of drawn.entries()) {
    let end = starts[cluster];
    for (const place of places) {
      rows[end] = members[cluster][place];
      weights[end] = ((given?.[rows[end]] ?? 1) * members[cluster].length) / places.length;
      end++;
    }
    starts[cluster + 1] = end;
  }
  return { rows, starts, weights };
}

/** One row in so many of each cluster is held out. */
export const HELD_OUT = 3;

/** The sample with a weight of 0 on the rows that are held out, which rules are measured on. */
export function trainingPart(sample: Sample): Sample {
  const { starts } = sample;
  const weights = sample.weights.slice();
  for (let cluster = 0; cluster + 1 < starts.length; cluster++)
    for (let at = starts[cluster] + HELD_OUT - 1; at < starts[cluster + 1]; at += HELD_OUT) weights[at] = 0;
  return { ...sample, weights };
}
