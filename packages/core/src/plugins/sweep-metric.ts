import { InputError } from '../errors';
import type { Input } from '../input/input';
import type { Points } from '../input/points';
import type { Resampler } from '../sweep/resample';
import type { Runner } from '../sweep/runner';
import type { Curve } from '../sweep/score';
import type { Study } from '../sweep/study';
import { judgingOptions, type MetricOptions } from './intrinsic-metric';
import type { OptionSpecs, OptionValues } from './options';
import { type Configurable, checkDeclaration, createPlugin } from './plugin';
import type { SweepScoring } from './scoring-metric';

/** What a metric gets in order to cluster data of its own. */
export interface Refitting<Rows = Points> extends Study<Rows> {
  /** The k to score. */
  readonly ks: readonly number[];
  /** The sweep's labels for `k`, if it has them. */
  labelsAt(k: number): Int32Array | undefined;
  readonly runner: Runner;
}

/** What `defineMetric` takes for a score that needs more than one partition. Give `compute` or `refit`. */
export interface SweepDefinition<Specs extends OptionSpecs = OptionSpecs, Rows = Input>
  extends SweepScoring<Specs, Rows> {
  /** How `refit` draws its data, so that the workers of a queue can do that themselves. */
  readonly resampler?: Resampler;
  /** The whole curve, by clustering other data. Without a `pick` in it, the metric's rule picks. */
  refit?(
    refitting: Refitting<Rows>,
    options: OptionValues<Specs>,
  ): Promise<Pick<Curve, 'values'> & Partial<Curve>>;
}

/** A score that needs neighbouring k or refits. It runs inside `chooseK`. */
export interface SweepMetric<Options = MetricOptions<OptionSpecs>>
  extends Omit<SweepDefinition, 'options'>,
    Configurable<Options> {
  (...input: unknown[]): never;
}

/** The sweep case of `defineMetric`. */
export function defineSweepMetric(definition: SweepDefinition): SweepMetric {
  const { id, compute, refit } = definition;
  checkDeclaration('defineMetric', definition, 'compute or refit', compute ?? refit);
  return createPlugin({
    declaration: definition,
    options: { ...definition.options, ...(compute && judgingOptions()) },
    call: () => () => {
      throw new InputError(
        `${id}: needs more than one partition. Use chooseK(data, { algorithm, metrics: [${id}] }).`,
      );
    },
  });
}
