import { type ClusterAlgorithm, encodeLabels, type Runner, takeRows } from '@clusterlens/core';
import { fitChallengers, type Panel } from '../challengers';
import type { AnalysisContext } from '../context';
import { withoutNoise } from '../search/panel/overclustering';
import type { Rung } from './ladders';

/** The partitions of the registry's other algorithms. They are voted on, but have no vote. */
export async function challengerRungs(
  context: AnalysisContext,
  panel: Panel,
  ksFor: (algorithm: ClusterAlgorithm) => number[],
  runner: Runner,
): Promise<Rung[]> {
  const clusterings = await fitChallengers(context, panel, ksFor, runner);
  return clusterings.map(({ algorithm, title, points, labels: own, k: parts, fit }) => {
    const { labels, k } = encodeLabels(own);
    function refit(rows: Int32Array, seed: number) {
      const again = algorithm(takeRows(points, rows), {
        seed,
        ...(!algorithm.findsK && { k: parts }),
      });
      return withoutNoise(takeRows(panel.points, rows), again.labels);
    }
    return { algorithm, title, labels, k, parts, fit, refit };
  });
}
