import type { ScoringMetric } from '../plugins/scoring-metric';

/** Worsens a score in proportion to the rows it left out, so that calling hard rows noise does not pay. */
export function discountForNoise(
  { better, countsNoise }: Pick<ScoringMetric, 'better' | 'countsNoise'>,
  value: number,
  coverage: number,
): number {
  if (better === 'neither' || countsNoise) return value;
  return (better === 'higher') === value > 0 ? value * coverage : value / coverage;
}
