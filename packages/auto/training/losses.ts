// What each network is to learn from its examples, as the gradient of a loss.
import { logistic } from '../src/search/summaries';
import type { Example } from './descent';
import type { BoundaryExample, CandidateExample } from './examples';

/** How much more it counts to put the best partition first than to foretell each match, and how sharp that choice is. */
const RANKING = { weight: 2, sharpness: 3 };
const GROUPED_WEIGHT = 0.5;

const sumOf = (values: number[]) => values.reduce((a, b) => a + b);

/** Cross-entropy, by what is at stake. */
export const boundaryLoss = ({ features, real, weight }: BoundaryExample): Example => ({
  inputs: [features],
  gradients: ([[odds]]) => [[weight * (logistic(odds) - real)]],
});

/** Cross-entropy for both outputs, less the match of a partition drawn by the first. Matches count only among groups. */
export function candidateLoss({ features, matches, isGrouped }: CandidateExample): Example {
  const gradients = (outputs: number[][]) => {
    const highest = Math.max(...outputs.map(([match]) => match));
    const weights = outputs.map(([match]) => Math.exp(RANKING.sharpness * (match - highest)));
    const total = sumOf(weights);
    const drawnMatch = sumOf(weights.map((weight, at) => (weight * matches[at]) / total));
    return outputs.map(([match, grouped], at) => {
      const [chance, share] = [weights[at] / total, 1 / outputs.length];
      const gain = RANKING.weight * RANKING.sharpness * chance * (matches[at] - drawnMatch);
      return [
        isGrouped ? share * (logistic(match) - matches[at]) - gain : 0,
        (GROUPED_WEIGHT * (chance + share) * (logistic(grouped) - Number(isGrouped))) / 2,
      ];
    });
  };
  return { inputs: features, gradients };
}
