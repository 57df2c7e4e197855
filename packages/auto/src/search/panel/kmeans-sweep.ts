// Round clusters that touch leave only shallow valleys, but the classic indices peak at their number.
import { kmeans } from '@clusterlens/algorithms';
import { NotDefinedError, type Points, type Runner } from '@clusterlens/core';
import { calinskiHarabasz, simplifiedSilhouette } from '@clusterlens/intrinsic-metrics';
import { fitAll, isFit, range } from '../../fit';
import type { BaseClustering } from './overclustering';

const ROWS_PER_CLUSTER = 4;

/** How round and how far apart some clusters are, by two indices. */
interface ValidityIndices {
  /** The logarithm of the Calinski–Harabasz index. */
  readonly contrast: number;
  readonly silhouette: number;
}

/** A k-means partition. */
export type KmeansFit = BaseClustering & ValidityIndices;

/** Clusters of equal rows, or of one row each, have none. */
export function validityIndices(points: Points, labels: Int32Array): ValidityIndices {
  try {
    return {
      contrast: Math.log(calinskiHarabasz(points, labels)),
      silhouette: simplifiedSilhouette(points, labels),
    };
  } catch (error) {
    if (error instanceof NotDefinedError) return { contrast: 0, silhouette: 0 };
    throw error;
  }
}

/** k-means for every k from 2 to `most`. */
export async function sweepKmeans(points: Points, most: number, runner: Runner): Promise<KmeansFit[]> {
  const algorithm = kmeans.with({ nStart: 1 });
  const requests = range(2, Math.min(most, points.rows / ROWS_PER_CLUSTER)).map((k) => ({
    algorithm,
    ks: [k],
  }));
  const fits = await fitAll(runner, points, requests);
  return fits
    .flat()
    .filter(isFit)
    .map(({ labels, k }) => ({
      algorithm: kmeans,
      title: kmeans.title,
      points,
      labels,
      k,
      ...validityIndices(points, labels),
    }));
}
