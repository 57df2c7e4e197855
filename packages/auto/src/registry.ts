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
