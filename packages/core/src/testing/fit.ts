import type { Input } from '../input/input';
import type { ClusterAlgorithm, Clustering } from '../plugins/algorithm';
import type { AnyOptions } from '../plugins/options';
import { ensure } from './check';
import { firstNotPlain } from './inspect';

/** A direct call, with `k` only for an algorithm that takes it. */
export const fit = (
  algorithm: ClusterAlgorithm,
  points: Input,
  { k = 3, ...options }: AnyOptions = {},
): Clustering => algorithm(points, algorithm.findsK ? options : { ...options, k: Number(k) });

/** A fit that keeps the promises which hold for any input. */
export function soundFit(algorithm: ClusterAlgorithm, points: Input, options: AnyOptions = {}): Clustering {
  const { k = 3 } = options;
  const clustering = fit(algorithm, points, options);
  ensure(
    algorithm.findsK || clustering.k <= Number(k),
    `It made ${clustering.k} clusters for k = ${k}. Make at most k, or declare findsK: true.`,
  );
  const problem = firstNotPlain(clustering, 'result');
  ensure(
    !problem,
    `${problem}. Return only numbers (no NaN), text, arrays and plain objects, which can cross threads and be saved.`,
  );
  return clustering;
}
