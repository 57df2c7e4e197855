import { InputError } from '../errors';
import type { Input } from '../input/input';
import type { Points } from '../input/points';
import { describeValue } from '../wording';
import { defineExtrinsicMetric, type ExtrinsicDefinition, type ExtrinsicMetric } from './extrinsic-metric';
import {
  defineIntrinsicMetric,
  type IntrinsicDefinition,
  type IntrinsicMetric,
  type MetricOptions,
} from './intrinsic-metric';
import type { GivenOptions, OptionSpecs } from './options';
import { defineSweepMetric, type SweepDefinition, type SweepMetric } from './sweep-metric';

/** A score of a clustering: a function that describes itself. */
export type Metric = IntrinsicMetric | ExtrinsicMetric | SweepMetric;

/** A metric that can vote on k. */
export type VotingMetric = IntrinsicMetric | SweepMetric;

type Judged<Measures> = NoInfer<'any' extends Measures ? Input : Points>;
type NoOptions = Record<never, never>;

/**
 * Makes a metric. Core checks the input and options, deals with noise, and shares statistics between metrics.
 * @param definition Its `kind`, its `range`, which way is `better`, and how to `compute` it.
 * @example
 * const largestShare = defineMetric({
 *   id: 'largestShare',
 *   title: 'Share of the largest cluster',
 *   kind: 'intrinsic',
 *   range: [0, 1],
 *   better: 'lower',
 *   compute: ({ sizes, total }) => Math.max(...sizes) / total,
 * });
 */
export function defineMetric<const Specs extends OptionSpecs = NoOptions, Measures extends 'any' = never>(
  definition: IntrinsicDefinition<Specs, Judged<Measures>> & { readonly distances?: Measures },
): IntrinsicMetric<MetricOptions<Specs>>;
export function defineMetric<const Specs extends OptionSpecs = NoOptions>(
  definition: ExtrinsicDefinition<Specs>,
): ExtrinsicMetric<GivenOptions<Specs>>;
export function defineMetric<const Specs extends OptionSpecs = NoOptions, Measures extends 'any' = never>(
  definition: SweepDefinition<Specs, Judged<Measures>> & { readonly distances?: Measures },
): SweepMetric<MetricOptions<Specs>>;
export function defineMetric(
  definition: IntrinsicDefinition | ExtrinsicDefinition | SweepDefinition,
): Metric {
  if (definition.kind === 'intrinsic') return defineIntrinsicMetric(definition);
  if (definition.kind === 'extrinsic') return defineExtrinsicMetric(definition);
  if (definition.kind === 'sweep') return defineSweepMetric(definition);
  const { kind } = definition;
  throw new InputError(`defineMetric: kind is ${describeValue(kind)}. Use intrinsic, extrinsic or sweep.`);
}
