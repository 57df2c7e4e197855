// What each network is to learn from its cases, as the slopes of a loss.
import { logistic } from '../src/search/summaries';
import type { BoundaryCase, ChoiceCase } from './cases';
import type { Lesson } from './descent';

/** How much more it counts to put the best partition first than to foretell each match, and how sharp that choice is. */
const RANKING = { weight: 2, sharpness: 3 };
const GROUPED_WEIGHT = 0.5;

const sumOf = (values: number[]) => values.reduce((a, b) => a + b);

/** Cross-entropy, by what is at stake. */
export const boundaryLesson = ({ signs, real, stake }: BoundaryCase): Lesson => ({
  cases: [signs],
  slopes: ([[odds]]) => [[stake * (logistic(odds) - real)]],
});

/** Cross-entropy for both outputs, less the match of a partition drawn by the first. Matches count only among groups. */
export function choiceLesson({ signs, matches, isGrouped }: ChoiceCase): Lesson {
  const slopes = (outputs: number[][]) => {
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
  return { cases: signs, slopes };
}
