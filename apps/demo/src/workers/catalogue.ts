import { type ClusterAlgorithm, datasets, type Metric, scalingMethods, type ValueSpec } from 'clusterlens';
import { fullRegistry } from './registry';

/** A form holds plain data, so an option that takes plugins keeps its default. */
const isPlain = (spec: ValueSpec): boolean =>
  spec.type === 'list' ? isPlain(spec.of) : spec.type !== 'plugin';

function algorithmEntry(
  { id, title, description, findsK, distances, options }: ClusterAlgorithm,
  allDistances: readonly string[],
) {
  const { k: _k, seed: _seed, distance: _distance, ...own } = options;
  return {
    id,
    title,
    description,
    findsK,
    options: Object.fromEntries(Object.entries(own).filter(([, spec]) => isPlain(spec))),
    distances: distances === 'any' ? allDistances : distances,
  };
}

const metricEntry = ({ id, title, description, better }: Metric) => ({ id, title, description, better });

/** Everything that the page lists, as plain data: the plugins' declarations and the bundled data sets. */
export async function catalogueOf(pluginCode?: string) {
  const registry = await fullRegistry(pluginCode);
  const distances = registry.list('distance').map(({ id }) => id);
  return {
    algorithms: registry.list('algorithm').map((algorithm) => algorithmEntry(algorithm, distances)),
    voters: registry.list('intrinsic', 'sweep').map(metricEntry),
    agreements: registry.list('extrinsic').map(metricEntry),
    distances,
    scalings: scalingMethods,
    datasets: Object.entries(datasets).map(([id, { title, description, credit }]) => ({
      id,
      title,
      description,
      credit,
    })),
  };
}

/** What the page's lists and forms are made from. */
export type Catalogue = Awaited<ReturnType<typeof catalogueOf>>;
