import type { MetricInfo } from '../plugins/metric-declaration';
import type { ScoringMetric } from '../plugins/scoring-metric';
import { type CustomPickRule, pickRules } from './pick-rules';

/** The rule by which `metric` picks k. */
export function pickRuleOf({
  better,
  pick = better === 'lower' ? 'min' : 'max',
}: ScoringMetric): CustomPickRule {
  return typeof pick === 'string' ? pickRules[pick] : pick;
}

/** A metric's declaration as plain data. */
export function metricInfo(metric: ScoringMetric): MetricInfo {
  const { id, title, better, reference, sameAs } = metric;
  return {
    id,
    title,
    better,
    rule: pickRuleOf(metric).description,
    ...(reference && { reference }),
    ...(sameAs && { sameAs }),
  };
}
