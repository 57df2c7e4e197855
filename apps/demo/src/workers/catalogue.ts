import {
  type Dataset,
  datasets,
  type Metric,
  type Plugin,
  scalingMethods,
  type ValueSpec,
} from 'clusterlens';
import type { Catalogue, Entry } from '../catalogue';
import type { DataFile } from '../request';
import { fullRegistry } from './registry';

/** The options that the analysis sets for every plugin, and for every metric. */
const SHARED = ['k', 'seed', 'distance'];
const SHARED_BY_METRICS = [...SHARED, 'noise', 'sampleSize'];

/** A form holds plain data, so an option that takes plugins keeps its default. */
const isPlain = (spec: ValueSpec): boolean =>
  spec.type === 'list' ? isPlain(spec.of) : spec.type !== 'plugin';

function toEntry({ id, title, description, options }: Plugin, shared = SHARED): Entry {
  const own = Object.entries(options).filter(([name, spec]) => !shared.includes(name) && isPlain(spec));
  return { id, title, description, options: Object.fromEntries(own) };
}

const metricEntry = (metric: Metric) => ({ ...toEntry(metric, SHARED_BY_METRICS), better: metric.better });

/** The plugins that the page lists, with those of `pluginCode`. */
export async function catalogueOf(pluginCode?: string): Promise<Catalogue> {
  const registry = await fullRegistry(pluginCode);
  return {
    algorithms: registry.list('algorithm').map((algorithm) => ({
      ...toEntry(algorithm),
      findsK: algorithm.findsK,
      weights: Boolean(algorithm.weights),
      distances: algorithm.distances,
    })),
    voters: registry.list('intrinsic', 'sweep').map(metricEntry),
    agreements: registry.list('extrinsic').map(metricEntry),
    distances: registry.list('distance').map((distance) => toEntry(distance)),
    transforms: registry.list('transform').map((transform) => toEntry(transform)),
    scalings: scalingMethods,
  };
}

/** The library's data sets. */
export const datasetFiles = (): DataFile[] =>
  Object.entries<Dataset>(datasets).map(([dataset, { title, description, credit, truth }]) => ({
    ...{ dataset, title, truth },
    description: `${description} ${credit}`,
    fileName: `${dataset}.csv`,
  }));
