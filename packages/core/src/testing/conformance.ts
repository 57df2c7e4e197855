import { InputError, PluginError } from '../errors';
import type { MixedTable } from '../input/mixed-table';
import type { Data } from '../input/points';
import type { ClusterAlgorithm } from '../plugins/algorithm';
import type { DistancePlugin } from '../plugins/distance';
import type { IntrinsicMetric } from '../plugins/intrinsic-metric';
import type { Metric } from '../plugins/metric';
import { isPlugin, type Plugin } from '../plugins/registry';
import type { Transform } from '../plugins/transform';
import { describeValue } from '../wording';
import { algorithmChecks } from './algorithm-checks';
import { type CheckOutcome, runChecks } from './check';
import { distanceChecks } from './distance-checks';
import { extrinsicChecks } from './extrinsic-checks';
import { judgingChecks, partitionChecks } from './judging-checks';
import { transformChecks } from './transform-checks';

/** For a distance or a transform that takes only special data, some that it takes. */
export interface CheckOptions {
  readonly data?: Data | MixedTable;
}

/** The outcome of every check for a plugin of any kind. A failed check is listed, not thrown. */
export async function conformanceReport(
  plugin: Plugin,
  { data }: CheckOptions = {},
): Promise<CheckOutcome[]> {
  if (!isPlugin(plugin)) {
    throw new InputError(
      `conformanceReport: got ${describeValue(plugin)}. Pass what defineAlgorithm, defineMetric, defineDistance or defineTransform returned.`,
    );
  }
  if (plugin.kind === 'algorithm') return runChecks(plugin, algorithmChecks);
  if (plugin.kind === 'distance') return runChecks(plugin, distanceChecks(data as Data));
  if (plugin.kind === 'transform') return runChecks(plugin, transformChecks(data));
  if (plugin.kind === 'extrinsic') return runChecks(plugin, extrinsicChecks);
  if (plugin.kind === 'sweep') return runChecks(plugin, judgingChecks);
  return runChecks<IntrinsicMetric>(plugin, [...judgingChecks, ...partitionChecks]);
}

async function requireConformance(plugin: Plugin, options?: CheckOptions): Promise<void> {
  const failures = (await conformanceReport(plugin, options)).filter(({ status }) => status === 'failed');
  if (failures.length === 0) return;
  const lines = failures.map(({ name, message }) => `- ${name}: ${message}`);
  throw new PluginError([`${plugin.id} fails these checks of the plugin contract:`, ...lines].join('\n'));
}

/**
 * Checks an algorithm against the contract and each ability that it declares. It does not judge the clusters.
 * Bind any option that has no default first, with `with`.
 * @throws PluginError, as a rejection, listing every failed check and what to mend.
 */
export async function checkAlgorithm(algorithm: ClusterAlgorithm): Promise<void> {
  if (!isPlugin(algorithm) || algorithm.kind !== 'algorithm') {
    throw new InputError(
      'checkAlgorithm: pass what defineAlgorithm returned. For a metric, use checkMetric.',
    );
  }
  await requireConformance(algorithm);
}

/**
 * Checks a metric of any kind against the contract and what it declares.
 * @throws PluginError, as a rejection, listing every failed check and what to mend.
 */
export async function checkMetric(metric: Metric): Promise<void> {
  if (!isPlugin(metric) || !['intrinsic', 'extrinsic', 'sweep'].includes(metric.kind)) {
    throw new InputError(
      'checkMetric: pass what defineMetric returned. For an algorithm, use checkAlgorithm.',
    );
  }
  await requireConformance(metric);
}

/**
 * Checks a distance against the contract and what it declares. It does not ask for the triangle inequality.
 * @throws PluginError, as a rejection, listing every failed check and what to mend.
 */
export async function checkDistance(distance: DistancePlugin, options?: CheckOptions): Promise<void> {
  if (!isPlugin(distance) || distance.kind !== 'distance')
    throw new InputError('checkDistance: pass what defineDistance returned.');
  await requireConformance(distance, options);
}

/**
 * Checks a transform against the contract and what it declares.
 * @throws PluginError, as a rejection, listing every failed check and what to mend.
 */
export async function checkTransform(transform: Transform, options?: CheckOptions): Promise<void> {
  if (!isPlugin(transform) || transform.kind !== 'transform')
    throw new InputError('checkTransform: pass what defineTransform returned.');
  await requireConformance(transform, options);
}
