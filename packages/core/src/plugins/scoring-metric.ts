import type { Input } from '../input/input';
import type { IntrinsicMetric, JudgingAbilities } from './intrinsic-metric';
import type { MetricDeclaration } from './metric-declaration';
import type { OptionSpecs, OptionValues } from './options';
import type { Configurable } from './plugin';
import type { Sweep } from './sweep';

/** What a sweep metric declares in order to score the partitions that a sweep already has. */
export interface SweepScoring<Specs extends OptionSpecs = OptionSpecs, Rows = Input>
  extends MetricDeclaration<Specs>,
    JudgingAbilities {
  readonly kind: 'sweep';
  /** Which k beside its own it looks at, such as `[-1, 1]`. The sweep fits those beyond its ends too. */
  readonly neighbours?: readonly number[];
  /** The numbers that it needs a fit to report. It abstains for an algorithm that lacks one. */
  readonly figures?: readonly string[];
  /** The value at `k`, from the sweep's partitions. Throws `NotDefinedError` where there is none. */
  compute?(k: number, sweep: Sweep<Rows>, options: OptionValues<Specs>): number;
}

/** A metric as a job sees it. A job scores partitions; only a driver refits. */
export type ScoringMetric =
  IntrinsicMetric | (SweepScoring & Pick<Configurable<never>, 'defaults' | 'resolve'>);
