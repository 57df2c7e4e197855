import { InputError, PluginError } from '../errors';
import type { ClusterAlgorithm } from '../plugins/algorithm';
import type { IntrinsicMetric } from '../plugins/intrinsic-metric';
import type { Metric } from '../plugins/metric';
import { isPlugin, type Plugin } from '../plugins/registry';
import { describeValue } from '../wording';
import { algorithmChecks } from './algorithm-checks';
import { type CheckOutcome, runChecks } from './check';
import { declarationCheck } from './declaration';
import { extrinsicChecks } from './extrinsic-checks';
import { judgingChecks, partitionChecks } from './judging-checks';

/** The outcome of every check for a plugin of any kind. A failed check is listed, not thrown. */
export async function conformanceReport(plugin: Plugin): Promise<CheckOutcome[]> {
  if (!isPlugin(plugin)) {
    throw new InputError(
      `conformanceReport: got ${describeValue(plugin)}. Pass what defineAlgorithm or defineMetric returned.`,
    );
  }
  if (plugin.kind === 'algorithm') return runChecks(plugin, algorithmChecks);
  if (plugin.kind === 'transform' || plugin.kind === 'distance') return runChecks(plugin, [declarationCheck]);
  if (plugin.kind === 'extrinsic') return runChecks(plugin, extrinsicChecks);
  if (plugin.kind === 'sweep') return runChecks(plugin, judgingChecks);
  return runChecks<IntrinsicMetric>(plugin, [...judgingChecks, ...partitionChecks]);
}

async function requireConformance(plugin: Plugin): Promise<void> {
  const failures = (await conformanceReport(plugin)).filter(({ status }) => status === 'failed');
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
  if (!isPlugin(metric) || (metric as Plugin).kind === 'algorithm') {
    throw new InputError(
      'checkMetric: pass what defineMetric returned. For an algorithm, use checkAlgorithm.',
    );
  }
  await requireConformance(metric);
}
