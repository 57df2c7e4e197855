import {
  type Curve,
  type Input,
  NotDefinedError,
  type Refitting,
  type Sweep,
  type SweepMetric,
  type VotingMetric,
} from '@clusterlens/core';
import { checkAbilities, isAbstention, pickRuleOf } from '@clusterlens/core/internal';

/** A metric that clusters data of its own. */
type RefittingMetric = SweepMetric & Required<Pick<SweepMetric, 'refit'>>;

/** Whether a metric clusters data of its own, rather than judging the sweep's partitions. */
export const refits = (metric: VotingMetric): metric is RefittingMetric =>
  metric.kind === 'sweep' && metric.refit !== undefined;

const withoutPartitions = (ks: readonly number[]): Sweep => ({
  ks,
  has: () => false,
  figuresAt: () => ({}),
  at() {
    throw new NotDefinedError('a metric that refits has no partitions');
  },
});

/** The curve of a metric that refits. Like any other, it abstains with its reason where it has no value. */
export async function refitCurve(metric: RefittingMetric, refitting: Refitting<Input>): Promise<Curve> {
  const { ks } = refitting;
  try {
    checkAbilities(metric, refitting);
    const curve = await metric.refit(refitting, metric.resolve());
    const values = curve.values.map((value) => (Number.isNaN(value) ? null : value));
    const reasons = values.map((value, at) =>
      value === null ? (curve.reasons?.[at] ?? `${metric.id}: has no value for k = ${ks[at]}`) : null,
    );
    const { pick = pickRuleOf(metric).choose({ ks, values }, withoutPartitions(ks)) } = curve;
    return { values, reasons, pick };
  } catch (error) {
    if (!isAbstention(error)) throw error;
    return {
      values: ks.map(() => null),
      reasons: ks.map(() => `${metric.id}: ${error.message}`),
      pick: null,
    };
  }
}
