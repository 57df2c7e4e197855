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
import type { PluginDeclaration } from './plugin';
import { defineSweepMetric, type SweepDefinition, type SweepMetric } from './sweep-metric';

/** What every metric says about itself. */
export interface MetricDeclaration<Specs extends OptionSpecs = OptionSpecs> extends PluginDeclaration<Specs> {
  readonly range: readonly [number, number];
  /** `'neither'` for a curve that is read by its shape or against a threshold. */
  readonly better: 'higher' | 'lower' | 'neither';
}

/** A score of a clustering: a function that describes itself. */
export type Metric = IntrinsicMetric | ExtrinsicMetric | SweepMetric;

/** A metric that can vote on k. */
export type VotingMetric = IntrinsicMetric | SweepMetric;

/** A metric's declaration as plain data, as results carry it for tables and plots. */
export interface MetricInfo extends Pick<MetricDeclaration, 'id' | 'title' | 'better' | 'reference'> {
  /** How it picks k, in words. */
  readonly rule: string;
  readonly sameAs?: string;
}

type Judged<Measures> = NoInfer<'any' extends Measures ? Input : Points>;
type NoOptions = Record<never, never>;

/** Makes a metric. Core checks the input and options, deals with noise, and shares statistics between metrics. */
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
