// The registry's algorithms that a search does not fit anyway. Each clusters the sample under its own distance.
import { type ClusterAlgorithm, NOISE, type Points, type Runner } from '@clusterlens/core';
import { suits } from './competition';
import type { AnalysisContext } from './context';
import { fitAll, isFit, range } from './fit';
import { type BaseClustering, withoutNoise } from './search/panel/overclustering';

/** An algorithm that takes k is tried at this many of the panel's best k and, if its cost is linear, at every small k. */
const LIKELY_KS = 3;
const SMALL_K = 6;

/** The algorithms that a search fits itself, and its coordinates, in which noise goes to the nearest cluster. */
export interface Panel {
  readonly algorithms: readonly ClusterAlgorithm[];
  readonly points: Points;
}

/** Whether the panel's fits stand for this registered algorithm. With options bound, it is a method of its own. */
export const isInPanel = ({ algorithms }: Panel, { definition, defaults }: ClusterAlgorithm): boolean =>
  Object.keys(defaults).length === 0 && algorithms.some((member) => member.definition === definition);

/** Those that suit the sample, unless that would leave nothing to compete. */
function challengersOf({ competition, sample }: AnalysisContext, panel: Panel): ClusterAlgorithm[] {
  const { registered, runnable } = competition;
  const others = runnable.filter(
    (algorithm) => !isInPanel(panel, registered[competition.placeOf(algorithm)]),
  );
  const suited = others.filter((algorithm) => suits(algorithm, sample));
  return suited.length > 0 || registered.some((algorithm) => isInPanel(panel, algorithm)) ? suited : others;
}

/** The numbers of clusters to ask an algorithm for. `rankedKs` are those of the panel's candidates, the best first. */
export function likelyKs({ cost }: ClusterAlgorithm, rankedKs: readonly number[], kMax: number): number[] {
  const allowed = [...new Set([...rankedKs, ...range(2, kMax)])].filter((k) => k > 1 && k <= kMax);
  const small = cost === 'linear' ? range(2, Math.min(SMALL_K, kMax)) : [];
  return [...new Set([...allowed.slice(0, LIKELY_KS), ...small])].sort((a, b) => a - b);
}

/** Fits each challenger, at `ksFor` it if it takes k. */
export async function fitChallengers(
  context: AnalysisContext,
  panel: Panel,
  ksFor: (algorithm: ClusterAlgorithm) => number[],
  runner: Runner,
): Promise<BaseClustering[]> {
  const { competition, sample, kind } = context;
  // The panel holds topics as rows of one length, which Euclidean distance compares by direction too.
  const onPanel =
    kind === 'topics' ? competition.euclideanOnly.filter((algorithm) => suits(algorithm, sample)) : [];
  const challengers = [...challengersOf(context, panel), ...onPanel];
  const clusterings: BaseClustering[] = [];
  for (const algorithm of challengers) {
    const stage = runner.stage('Trying algorithms', 1 / challengers.length);
    const points = onPanel.includes(algorithm) ? panel.points : sample;
    const [fits = []] =
      (await competition.attempt(algorithm, stage, () =>
        fitAll(stage, points, [{ algorithm, ks: ksFor(algorithm) }]),
      )) ?? [];
    for (const fit of fits.filter(isFit)) {
      const labels = withoutNoise(panel.points, fit.labels);
      const own = points !== sample || fit.labels.includes(NOISE) ? undefined : fit;
      clusterings.push({ algorithm, title: algorithm.title, points, labels, k: fit.k, fit: own });
    }
  }
  return clusterings;
}
