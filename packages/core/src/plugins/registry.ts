import { InputError } from '../errors';
import { describeValue, suggest } from '../wording';
import type { ClusterAlgorithm } from './algorithm';
import type { DistancePlugin } from './distance';
import type { ExtrinsicMetric } from './extrinsic-metric';
import type { IntrinsicMetric } from './intrinsic-metric';
import type { AnyOptions, PluginKind } from './options';
import type { SweepMetric } from './sweep-metric';
import type { Transform } from './transform';

/** The type of each kind of plugin. */
export interface PluginsByKind {
  algorithm: ClusterAlgorithm;
  intrinsic: IntrinsicMetric;
  extrinsic: ExtrinsicMetric;
  sweep: SweepMetric;
  distance: DistancePlugin;
  transform: Transform;
}

/** An algorithm, a metric, a distance or a transform. */
export type Plugin = PluginsByKind[PluginKind];

/** The plugins of the given kinds. */
export type PluginOf<Kind extends PluginKind> = PluginsByKind[Kind];

/** Plugins by id. The CLI, the report and the demo know plugins only through one. */
export interface Registry {
  /** Whether there is a plugin with this id, of one of `kinds` if any are given. */
  has(id: string, ...kinds: PluginKind[]): boolean;
  /** The first plugin with this id, which must be of one of `kinds` if any are given. */
  get<Kind extends PluginKind>(id: string, ...kinds: Kind[]): PluginOf<Kind>;
  /** The plugins of these kinds, or all of them, in the order they were given. */
  list<Kind extends PluginKind>(...kinds: Kind[]): PluginOf<Kind>[];
}

/** Whether `value` was made by one of the `define…` functions. */
export const isPlugin = (value: unknown): value is Plugin =>
  typeof value === 'function' && 'kind' in value && 'id' in value && 'with' in value;

/** Every plugin among a module's exports, whether exported by name or in a list. */
export const pluginsIn = (exports: object): Plugin[] => [
  ...new Set(Object.values(exports).flat().filter(isPlugin)),
];

/** Metrics of all three kinds are named in the same places, so they share their ids. */
const nounOf = (kind: PluginKind): string =>
  ['intrinsic', 'extrinsic', 'sweep'].includes(kind) ? 'metric' : kind;

/**
 * Collects plugins. The same one may come twice; two algorithms, metrics, distances or transforms may not share an id.
 * @param plugins Plugins of any kinds, in the order in which they are listed.
 * @example
 * createRegistry([kmeans, silhouette]).get('kmeans', 'algorithm');
 */
export function createRegistry(plugins: Iterable<Plugin>): Registry {
  const all = [...new Set(plugins)];
  const names = new Set<string>();
  for (const plugin of all) {
    if (!isPlugin(plugin)) {
      throw new InputError(
        `createRegistry: got ${describeValue(plugin)}. Make plugins with defineAlgorithm, defineMetric, defineDistance or defineTransform.`,
      );
    }
    const name = `${nounOf(plugin.kind)} ${plugin.id}`;
    if (names.has(name))
      throw new InputError(`createRegistry: two plugins have the id "${plugin.id}". Rename one.`);
    names.add(name);
  }
  const list = <Kind extends PluginKind>(...kinds: Kind[]) =>
    all.filter((plugin) => kinds.length === 0 || kinds.includes(plugin.kind as Kind)) as PluginOf<Kind>[];
  return {
    has: (id, ...kinds) => list(...kinds).some((plugin) => plugin.id === id),
    list,
    get(id, ...kinds) {
      const candidates = list(...kinds);
      const plugin = candidates.find((candidate) => candidate.id === id);
      if (plugin) return plugin;
      const noun = kinds.length === 0 ? 'plugin' : nounOf(kinds[0]).replace('metric', 'such metric');
      const known = candidates.map((candidate) => candidate.id);
      throw new InputError(`There is no ${noun} "${id}". ${suggest(String(id), known)}`);
    },
  };
}

/**
 * A registry in which some plugins have options bound, for wherever they are named by id.
 * @param registry It is not changed.
 * @param options The options of each such plugin, by its id.
 * @example
 * const registry = withOptions(builtInRegistry(), { pca: { components: 3 } });
 */
export function withOptions(registry: Registry, options: Readonly<Record<string, AnyOptions>>): Registry {
  const given = new Map(Object.entries(options).map(([id, own]) => [registry.get(id), own]));
  return createRegistry(
    registry.list().map((plugin) => (given.has(plugin) ? plugin.with(given.get(plugin) as never) : plugin)),
  );
}
