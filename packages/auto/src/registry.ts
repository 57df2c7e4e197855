import { algorithms } from '@clusterlens/algorithms';
import { createRegistry, type Plugin, type Registry } from '@clusterlens/core';
import { distances } from '@clusterlens/core-linalg';
import { extrinsicMetrics } from '@clusterlens/extrinsic-metrics';
import { intrinsicMetrics } from '@clusterlens/intrinsic-metrics';
import { stabilityMetrics } from '@clusterlens/stability';
import { transforms } from '@clusterlens/transforms';

/** A registry of every built-in plugin, followed by `plugins`. */
export const builtInRegistry = (plugins: readonly Plugin[] = []): Registry =>
  createRegistry([
    ...algorithms,
    ...intrinsicMetrics,
    ...extrinsicMetrics,
    ...stabilityMetrics,
    ...distances,
    ...transforms,
    ...plugins,
  ]);

/** `registry` with the built-in distances and transforms that it lacks, as every analysis and model needs some. */
export function withBuiltInSteps(registry: Registry): Registry {
  const own = registry.list();
  const isLacking = (step: Plugin) => !own.some(({ id, kind }) => id === step.id && kind === step.kind);
  return createRegistry([...builtInRegistry().list('distance', 'transform').filter(isLacking), ...own]);
}
