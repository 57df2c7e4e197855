import {
  type ComparisonArguments,
  checkOptions,
  type ExtrinsicMetric,
  InputError,
  isPlugin,
  readComparison,
  scoreComparison,
} from '@clusterlens/core';
import { extrinsicMetrics } from './lists';

/** The options of {@link compare}. */
export interface CompareOptions {
  /** By default, all the built-in ones. */
  metrics?: readonly ExtrinsicMetric[];
}

function checkMetrics(metrics: readonly ExtrinsicMetric[]): void {
  if (
    !Array.isArray(metrics) ||
    !metrics.every((metric) => isPlugin(metric) && metric.kind === 'extrinsic')
  ) {
    throw new InputError(
      'compare: metrics must be a list of extrinsic metrics, as in { metrics: [adjustedRand] }.',
    );
  }
  const repeated = metrics.find(({ id }, i) => metrics.findIndex((other) => other.id === id) < i);
  if (repeated)
    throw new InputError(`compare: metrics has ${repeated.id} twice. Scores go by id, so list it once.`);
}

/**
 * Every extrinsic metric, by id, from one pass over the labels.
 * @param input The known classes and the clusters, or their contingency table; then options.
 * @example
 * compare(['a', 'a', 'b', 'b'], [0, 0, 1, 2]);
 */
export function compare(...input: ComparisonArguments<CompareOptions>): Record<string, number> {
  const [comparison, options] = readComparison('compare', input);
  checkOptions('compare', {}, options, ['metrics']);
  const { metrics = extrinsicMetrics } = options ?? {};
  checkMetrics(metrics);
  return Object.fromEntries(metrics.map((metric) => [metric.id, scoreComparison(metric, comparison)]));
}
