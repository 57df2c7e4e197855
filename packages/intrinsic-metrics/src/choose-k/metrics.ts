import {
  describeValue,
  type Input,
  InputError,
  isDense,
  isPlugin,
  type VotingMetric,
} from '@clusterlens/core';
import { calinskiHarabasz } from '../indices/calinski-harabasz';
import { daviesBouldin } from '../indices/davies-bouldin';
import { dunn } from '../indices/dunn';
import { pointBiserial } from '../indices/point-biserial';
import { silhouette } from '../indices/silhouette';
import { wcss } from '../indices/wcss';

const defaultMetrics = (points: Input): VotingMetric[] =>
  !isDense(points) ? [silhouette, pointBiserial, dunn] : [silhouette, calinskiHarabasz, daviesBouldin, wcss];

/** Checks a driver's `metrics`, or picks those that suit the data. `sampleSize` goes to the metrics that visit pairs. */
export function votingMetricsFor(
  who: string,
  points: Input,
  given: readonly VotingMetric[] = defaultMetrics(points),
  sampleSize?: number,
): VotingMetric[] {
  if (!Array.isArray(given) || given.length === 0) {
    throw new InputError(
      `${who}: metrics is ${describeValue(given)}. Pass a list of one or more, such as [silhouette].`,
    );
  }
  const ids = new Set<string>();
  return [...new Set<unknown>(given)].map((metric) => {
    if (!isPlugin(metric) || (metric.kind !== 'intrinsic' && metric.kind !== 'sweep')) {
      const name = isPlugin(metric) ? metric.id : describeValue(metric);
      throw new InputError(
        `${who}: ${name} cannot vote on k. Pass intrinsic or sweep metrics, such as [silhouette].`,
      );
    }
    if (ids.has(metric.id))
      throw new InputError(`${who}: two metrics have the id "${metric.id}". Keep one of them.`);
    ids.add(metric.id);
    if (metric.defaults.weights)
      throw new InputError(
        `${who}: ${metric.id} has weights of its own. Pass them to ${who}, for all metrics.`,
      );
    const samples = sampleSize && metric.cost === 'quadratic' && 'sampleSize' in metric.options;
    return samples ? metric.with({ sampleSize, ...metric.defaults }) : metric;
  });
}
