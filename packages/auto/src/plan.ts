import {
  type ClusterAlgorithm,
  checkOptions,
  createRegistry,
  type Distance,
  describeValue,
  InputError,
  isPlugin,
  type OptionSpecs,
  type Plugin,
  type PluginOf,
  type Registry,
  seedOption,
  type VotingMetric,
} from '@clusterlens/core';
import { byKernelName } from '@clusterlens/core/internal';
import { distanceOf, runOptionNames, scalingMethods } from '@clusterlens/core-linalg';
import { type Recipe, recipeFor, takesTable, type Wishes } from './preparation/representation';
import { builtInRegistry, withBuiltInSteps } from './registry';
import type { Analysis, AnalyzeOptions } from './result';

/** Telling clusters apart takes time in proportion to their number, and rows to fill them. */
export const MOST_CLUSTERS = 200;

const specs = {
  k: { type: 'integer', min: 1, description: 'The number of clusters' },
  kMin: { type: 'integer', min: 1, max: MOST_CLUSTERS, default: 1, description: 'The fewest clusters' },
  kMax: { type: 'integer', min: 1, max: MOST_CLUSTERS, description: 'The most clusters' },
  scale: { type: 'choice', choices: scalingMethods, description: 'How columns are put on one scale' },
  missing: {
    type: 'choice',
    choices: ['drop', 'impute', 'error'],
    description: 'What to do with missing cells',
  },
  precomputed: { type: 'boolean', description: 'Whether the input holds distances' },
  transpose: { type: 'boolean', description: 'Whether the samples are the columns' },
  text: { type: 'string', description: 'The column of texts to cluster by' },
  seed: seedOption,
} as const satisfies OptionSpecs;

const otherOptions = [
  'algorithm',
  'distance',
  'transforms',
  'truth',
  'columns',
  'exclude',
  'categorical',
  'weights',
  'rowNames',
  'names',
  'previous',
  'metrics',
  'registry',
  'plugins',
  ...runOptionNames,
];

/** The options of `analyze`, checked, with ids looked up and defaults filled in. */
export interface Plan {
  readonly algorithm?: ClusterAlgorithm;
  /** The registry's algorithms, or the built-in ones if it has none. */
  readonly competitors: readonly ClusterAlgorithm[];
  readonly k?: number;
  readonly kMin: number;
  readonly kMax: number;
  /** Whether the caller left `kMax` out. */
  readonly isKMaxOpen: boolean;
  /** What the caller fixed of the representation, and the recipe that follows for measurements. */
  readonly wishes: Wishes;
  readonly recipe: Recipe;
  /** Whether the caller chose no transform and no distance, so that the data may. */
  readonly isOpen: boolean;
  readonly seed: number;
  readonly registry: Registry;
  /** The voters that the caller chose. */
  readonly metrics?: readonly VotingMetric[];
  /** Voters that are not built in. */
  readonly extraMetrics: readonly VotingMetric[];
}

function checkList(name: string, value: unknown): void {
  if (value !== undefined && !Array.isArray(value)) {
    throw new InputError(`analyze: ${name} is ${describeValue(value)}. Pass a list.`);
  }
}

function registryOf({ registry, plugins = [] }: AnalyzeOptions): Registry {
  if (registry === undefined) return builtInRegistry(plugins);
  if (typeof registry?.list !== 'function') {
    throw new InputError(`analyze: registry is ${describeValue(registry)}. Make one with createRegistry.`);
  }
  return withBuiltInSteps(createRegistry([...registry.list(), ...plugins]));
}

/** The plugin of one kind that an option gives, itself or by its id. */
function pluginOf<Kind extends Plugin['kind']>(
  kind: Kind,
  given: unknown,
  registry: Registry,
): PluginOf<Kind> {
  const plugin = typeof given === 'string' ? registry.get(given, kind) : given;
  if (isPlugin(plugin) && plugin.kind === kind) return plugin as PluginOf<Kind>;
  throw new InputError(`analyze: the ${kind} is ${describeValue(given)}. Pass such a plugin, or its id.`);
}

/** The distance that a call asks for, which may be bound to its algorithm. */
const askedDistance = ({ algorithm, distance }: AnalyzeOptions) =>
  distance ?? (isPlugin(algorithm) ? (algorithm.resolve().distance as Distance) : 'euclidean');

function distanceFor(options: AnalyzeOptions, registry: Registry): Distance {
  const asked = askedDistance(options);
  return typeof asked === 'function' && !isPlugin(asked)
    ? asked
    : byKernelName(pluginOf('distance', asked, registry));
}

const idOf = (value: unknown) => (isPlugin(value) ? value.id : value);

/** Refuses an option that another one would leave without effect. */
function checkConflicts(
  options: AnalyzeOptions,
  named: ClusterAlgorithm | undefined,
  { distance, transforms }: Wishes,
): void {
  const refuse = (reason: string): never => {
    throw new InputError(`analyze: ${reason}`);
  };
  for (const name of ['k', 'kMin', 'kMax'] as const) {
    if (named?.findsK && options[name] !== undefined)
      refuse(`${named.id} finds k itself. Leave ${name} out, or name an algorithm that takes k.`);
  }
  for (const name of ['k', 'distance', 'seed'] as const) {
    const [given, bound] = [options[name], named?.defaults[name]];
    if (given !== undefined && bound !== undefined && idOf(given) !== idOf(bound))
      refuse(
        `${name} is ${describeValue(idOf(given))}, but ${named?.id} has ${describeValue(idOf(bound))}. Give it once.`,
      );
  }
  const { k = named?.defaults.k as number | undefined, kMin = 1, kMax = Infinity, scale, missing } = options;
  if (kMax < kMin) refuse(`kMax is ${kMax}, below kMin, ${kMin}. Raise kMax or lower kMin.`);
  if (k !== undefined && k < kMin) refuse(`k is ${k}, below kMin, ${kMin}. Leave one of them out.`);
  if (k !== undefined && k > kMax) refuse(`k is ${k}, above kMax, ${kMax}. Leave one of them out.`);
  if (named?.defaults.weights) refuse(`${named.id} has weights bound to it. Pass them to analyze instead.`);
  if (options.weights !== undefined && named && !named.weights)
    refuse(`${named.id} takes no weights. Leave them out, or name an algorithm that does.`);
  const { codedBy } = distanceOf(distance);
  const isMixed = Boolean(options.categorical?.length) && !takesTable({ transforms });
  if (isMixed && !codedBy && transforms.length > 0)
    refuse(`${transforms[0].id} takes no categories. Put oneHot before it, or leave categorical out.`);
  if (isMixed && !codedBy && options.distance !== undefined)
    refuse(`${describeValue(idOf(distance))} cannot compare categories. Leave distance or categorical out.`);
  for (const name of options.categorical ?? []) {
    if (options.exclude?.includes(name) || name === options.truth)
      refuse(`${describeValue(name)} is categorical, but also set aside. Name it once.`);
  }
  if ([options.columns, options.categorical].flat().some((name) => name && name === options.weights))
    refuse(
      `${describeValue(options.weights)} holds the weights, so it cannot be clustered too. Name it once.`,
    );
  const idle = codedBy
    ? 'distance'
    : (['columns', 'categorical', 'missing'] as const).find((name) => options[name]);
  if (options.text !== undefined && idle)
    refuse(`text clusters by the words of one column alone. Leave text or ${idle} out.`);
  if (!codedBy && !isMixed) return;
  if (options.transforms?.length) refuse("Gower's distance takes the table as it is. Leave transforms out.");
  if (scale !== undefined && scale !== 'range')
    refuse(`scale is "${scale}", but Gower's distance scales each column by its range. Leave scale out.`);
  if (missing === 'drop')
    refuse(
      `missing is "drop", but Gower's distance compares rows on the cells they have. Leave missing out.`,
    );
}

/** Checks the options of `analyze`. */
export function planFor(options: AnalyzeOptions): Plan {
  const checked = checkOptions('analyze', specs, options, otherOptions);
  for (const name of ['columns', 'exclude', 'categorical', 'metrics', 'plugins', 'transforms'] as const)
    checkList(name, options[name]);
  const registry = registryOf(options);
  const named =
    options.algorithm === undefined ? undefined : pluginOf('algorithm', options.algorithm, registry);
  const { kMin, seed, kMax = MOST_CLUSTERS, k = named?.defaults.k as number | undefined } = checked;
  const transforms = (options.transforms ?? []).map((given) => pluginOf('transform', given, registry));
  const distance = distanceFor({ ...options, algorithm: named }, registry);
  const wishes = { transforms, distance, scale: options.scale };
  checkConflicts(options, named, wishes);
  const recipe = recipeFor(wishes, registry);
  const builtIn = builtInRegistry();
  return {
    algorithm: named,
    // At most one cluster is a request for one. The search still looks further, to say what the data supports.
    ...(kMax === 1 ? { k: k ?? 1, kMax: MOST_CLUSTERS } : { k, kMax }),
    ...{ kMin, wishes, recipe, registry },
    isKMaxOpen: (options.kMax ?? 1) === 1,
    isOpen: transforms.length === 0 && options.distance === undefined && distance === 'euclidean',
    seed: (named?.defaults.seed as number | undefined) ?? seed,
    competitors: (registry.list('algorithm').length > 0 ? registry : builtIn).list('algorithm'),
    metrics: options.metrics?.map((metric) =>
      typeof metric === 'string' ? registry.get(metric, 'intrinsic', 'sweep') : metric,
    ),
    extraMetrics: registry.list('intrinsic', 'sweep').filter(({ id }) => !builtIn.has(id)),
  };
}

/** The options as plain data, from which the call can be repeated. */
export function settingsOf(options: AnalyzeOptions): Analysis['settings'] {
  const { k, kMin, kMax, scale, columns, exclude, missing, seed, algorithm, metrics, truth } = options;
  const distance = idOf(askedDistance(options));
  const settings = {
    algorithm: algorithm && idOf(algorithm),
    ...{ k, kMin, kMax, scale, missing, seed },
    distance: typeof distance === 'string' && distance !== 'euclidean' ? distance : undefined,
    truth: typeof truth === 'string' ? truth : undefined,
    ...{ rowNames: options.rowNames, precomputed: options.precomputed, transpose: options.transpose },
    columns: columns?.slice(),
    exclude: exclude?.slice(),
    categorical: options.categorical?.slice(),
    text: options.text,
    weights: typeof options.weights === 'string' ? options.weights : undefined,
    transforms: options.transforms?.map(idOf),
    metrics: metrics?.map(idOf),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
