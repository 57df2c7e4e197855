// The registry's algorithms that the reference panel does not fit. Each clusters the sample under its own distance.
import { type ClusterAlgorithm, NOISE, type Runner } from '@clusterlens/core';
import { suits } from '../competition';
import type { AnalysisContext } from '../context';
import { fitAll, isFit, range } from '../fit';
import { type BaseClustering, withoutNoise } from './panel/overclustering';
import { panelAlgorithms, type ReferencePanel } from './panel/reference-panel';

/** An algorithm that takes k is tried at this many of the panel's best k and, if its cost is linear, at every small k. */
const LIKELY_KS = 3;
const SMALL_K = 6;

/** Whether the panel's fits stand for this registered algorithm. With options bound, it is a method of its own. */
export const isInPanel = ({ definition, defaults }: ClusterAlgorithm): boolean =>
  Object.keys(defaults).length === 0 && panelAlgorithms().some((member) => member.definition === definition);

/** Those that suit the sample, unless that would leave nothing to compete. */
function challengersOf({ competition, sample }: AnalysisContext): ClusterAlgorithm[] {
  const { registered, runnable } = competition;
  const others = runnable.filter((algorithm) => !isInPanel(registered[competition.placeOf(algorithm)]));
  const suited = others.filter((algorithm) => suits(algorithm, sample));
  return suited.length > 0 || registered.some(isInPanel) ? suited : others;
}

/** The numbers of clusters to ask an algorithm for. `rankedKs` are those of the panel's candidates, the best first. */
export function likelyKs({ cost }: ClusterAlgorithm, rankedKs: readonly number[], kMax: number): number[] {
  const likely = [...new Set([...rankedKs, ...range(2, kMax)])].filter((k) => k > 1).slice(0, LIKELY_KS);
  const small = cost === 'linear' ? range(2, Math.min(SMALL_K, kMax)) : [];
  return [...new Set([...likely, ...small])].sort((a, b) => a - b);
}

/** Fits each challenger, at `ksFor` it if it takes k. */
export async function fitChallengers(
  context: AnalysisContext,
  panel: ReferencePanel,
  ksFor: (algorithm: ClusterAlgorithm) => number[],
  runner: Runner,
): Promise<BaseClustering[]> {
  const { competition, sample } = context;
  const challengers = challengersOf(context);
  const clusterings: BaseClustering[] = [];
  for (const algorithm of challengers) {
    const stage = runner.stage('Trying algorithms', 1 / challengers.length);
    const [fits = []] =
      (await competition.attempt(algorithm, stage, () =>
        fitAll(stage, sample, [{ algorithm, ks: ksFor(algorithm) }]),
      )) ?? [];
    for (const fit of fits.filter(isFit)) {
      const labels = withoutNoise(panel.points, fit.labels);
      const own = fit.labels.includes(NOISE) ? undefined : fit;
      clusterings.push({ algorithm, title: algorithm.title, points: sample, labels, k: fit.k, fit: own });
    }
  }
  return clusterings;
}
