import { InputError } from '../errors';
import type { Input } from '../input/input';
import type { Points } from '../input/points';
import type { Runner } from '../sweep/runner';
import type { Curve } from '../sweep/score';
import type { Study } from '../sweep/study';
import { type JudgingAbilities, judgingOptions, type MetricOptions } from './intrinsic-metric';
import type { MetricDeclaration } from './metric';
import type { OptionSpecs, OptionValues } from './options';
import type { Partition } from './partition';
import { type Configurable, checkDeclaration, createPlugin } from './plugin';

/** The numbers and flags of a fit, by field name: what an algorithm knows that its labels do not show. */
export type Figures = Readonly<Record<string, number | boolean | undefined>>;

/** The partitions of one data set over a range of k. */
export interface Sweep<Rows = Points> {
  /** The k that are scored and can be picked. */
  readonly ks: readonly number[];
  /** Whether there is a partition for `k`. The data may have too few distinct rows. */
  has(k: number): boolean;
  /** The partition for `k`. Throws `NotDefinedError` if there is none. */
  at(k: number): Partition<Rows>;
  /** The figures of the fit for `k`, such as a mixture's `bic`. Empty if the sweep has only labels. */
  figuresAt(k: number): Figures;
}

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
  extends MetricDeclaration<Specs>,
    JudgingAbilities {
  readonly kind: 'sweep';
  /** Which k beside its own it looks at, such as `[-1, 1]`. The sweep fits those beyond its ends too. */
  readonly neighbours?: readonly number[];
  /** The numbers that it needs a fit to report. It abstains for an algorithm that lacks one. */
  readonly figures?: readonly string[];
  /** The value at `k`, from the sweep's partitions. Throws `NotDefinedError` where there is none. */
  compute?(k: number, sweep: Sweep<Rows>, options: OptionValues<Specs>): number;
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
