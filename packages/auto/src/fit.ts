import type { ClusterAlgorithm, Input, PlainClustering, Runner } from '@clusterlens/core';

/** An algorithm, and the numbers of clusters to ask it for. */
export interface FitRequest {
  readonly algorithm: ClusterAlgorithm;
  readonly ks?: readonly number[];
  readonly weights?: Float64Array;
}

/** For each request and each of its k, the fit or the reason why there is none. Requests may run side by side. */
export async function fitAll<Fit = PlainClustering>(
  runner: Runner,
  points: Input,
  requests: readonly FitRequest[],
): Promise<(Fit | string)[][]> {
  const results: (Fit | string)[][] = [];
  await runner.fitEach(
    requests.length,
    (index) => ({
      algorithm: requests[index].algorithm,
      ks: requests[index].ks,
      weights: requests[index].weights,
      points,
      seed: runner.seed,
    }),
    ({ fits }) => results.push(fits as (Fit | string)[]),
  );
  return results;
}

/** Whether {@link fitAll} gave a fit rather than a reason. */
export const isFit = <Fit>(fit: Fit | string): fit is Fit => typeof fit !== 'string';

/** The whole numbers from `first` to `last`. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);

/** `value` rounded down, but no less than `least` and no more than `most`. */
export const within = (least: number, value: number, most: number): number =>
  Math.min(most, Math.max(least, Math.floor(value)));
