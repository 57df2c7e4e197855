import { NotDefinedError } from '../errors';
import type { Distance } from '../input/distance';
import { type Input, isDissimilarity, isSparse, toInput } from '../input/input';
import { checkLabelCount, encodeLabels, type Labels, withUnassignedFilled } from '../input/labels';
import type { Data } from '../input/points';
import { toWeights } from '../input/weights';
import type { PickRule } from '../sweep/pick-rules';
import type { MetricDeclaration } from './metric-declaration';
import { metricValue } from './metric-value';
import {
  type AnyOptions,
  distanceOption,
  type GivenOptions,
  type OptionSpecs,
  type OptionValues,
  seedOption,
} from './options';
import { createPartitions, type Measured, type Partition, type PartitionOptions } from './partition';
import { type Configurable, type Cost, checkDeclaration, createPlugin } from './plugin';

/** What a metric that judges data can do. Without any of these it needs unweighted coordinates. */
export interface JudgingAbilities {
  /** `'any'` if distances are all it needs, so that it also takes a dissimilarity and sparse rows. */
  readonly distances?: 'any';
  /** It honours row weights. */
  readonly weights?: boolean;
  readonly cost?: Cost;
  /** How its curve picks k. By default, its best value. */
  readonly pick?: PickRule;
  /** The id of a metric that gives the same number. The two vote once. */
  readonly sameAs?: string;
  /** Its value already falls with the share of noise, so comparisons do not discount it again. */
  readonly countsNoise?: boolean;
}

/** What `defineMetric` takes for a score of data and labels. */
export interface IntrinsicDefinition<Specs extends OptionSpecs = OptionSpecs, Rows = Input>
  extends MetricDeclaration<Specs>,
    JudgingAbilities {
  readonly kind: 'intrinsic';
  /** Throws `NotDefinedError` where the formula has no value. */
  compute(partition: Partition<Rows>, options: OptionValues<Specs>): number;
}

/** The options of a metric that judges data: its own and the standard ones. */
export type MetricOptions<Specs> = GivenOptions<Specs> &
  Partial<PartitionOptions & { distance: Distance; weights: ArrayLike<number> }>;

/** A score of data and labels. */
export interface IntrinsicMetric<Options = MetricOptions<OptionSpecs>>
  extends Omit<IntrinsicDefinition, 'options'>,
    Configurable<Options> {
  (data: Data, labels: Labels, options?: Options): number;
}

/** The options that core adds to every metric that judges data. */
export const judgingOptions = (): OptionSpecs => ({
  distance: distanceOption('any'),
  noise: {
    type: 'choice',
    choices: ['exclude', 'singletons', 'cluster'],
    default: 'exclude',
    description: 'Leave rows labelled -1 out, make each its own cluster, or make them one cluster',
  },
  sampleSize: { type: 'integer', min: 2, description: 'Judge a stratified sample of about this many rows' },
  seed: seedOption,
});

/** Throws `NotDefinedError` if the metric cannot judge such rows. */
export function checkAbilities(metric: JudgingAbilities, { points, weights }: Measured<Input>): void {
  if (isSparse(points) && metric.distances !== 'any') throw new NotDefinedError('needs dense rows');
  if (isDissimilarity(points) && metric.distances !== 'any')
    throw new NotDefinedError('needs coordinates, not a dissimilarity');
  if (weights && !metric.weights) throw new NotDefinedError('has no weighted form');
}

/** The partition that `metric` would judge in a direct call, for functions that report more than one number. */
export function partitionFor(
  metric: Pick<IntrinsicMetric, 'id' | 'resolve' | 'distances' | 'weights'>,
  data: Data,
  labels: Labels,
  given?: object,
): Partition<Input> {
  const { id } = metric;
  const options = metric.resolve(given) as AnyOptions & PartitionOptions & Omit<Measured, 'points'>;
  const points = toInput(withUnassignedFilled(data, labels), id);
  checkLabelCount(labels, id, points.rows);
  const measured = {
    points,
    distance: options.distance,
    weights: toWeights(options.weights, points.rows, id),
  };
  checkAbilities(metric, measured);
  return createPartitions(measured, [encodeLabels(labels, id)], options)[0]();
}

/** The intrinsic case of `defineMetric`. */
export function defineIntrinsicMetric(definition: IntrinsicDefinition): IntrinsicMetric {
  checkDeclaration('defineMetric', definition, 'compute', definition.compute);
  return createPlugin({
    declaration: definition,
    options: { ...definition.options, ...judgingOptions() },
    undeclared: ['weights'],
    call: (resolve) => (data: Data, labels: Labels, given?: object) =>
      metricValue(definition.id, () =>
        definition.compute(
          partitionFor({ ...definition, resolve }, data, labels, given),
          resolve(given) as OptionValues<OptionSpecs>,
        ),
      ),
  });
}
