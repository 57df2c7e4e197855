import type { Runner } from '@clusterlens/core';
import { type Answer, closestFit, fitAnswer, hasOwnRows, plainAlgorithm, simplest } from './answer';
import type { AnalysisContext } from './context';
import type { SearchResult } from './search/search';

/** The partition of the sample to report, and whether it only divides one cloud that is answered as k = 1. */
export interface Decision extends Answer {
  readonly isOffer: boolean;
}

/** Decides whatever the caller left open. `votedK` is the pick of the classic indices, if they have one. */
export async function decide(
  context: AnalysisContext,
  search: SearchResult | undefined,
  votedK: number | undefined,
  runner: Runner,
): Promise<Decision> {
  const { algorithm, k, kMin } = context;
  const best = search?.best;
  const fitted = (count: number) => fitAnswer(context, algorithm ?? plainAlgorithm(context), count, runner);
  const chosen = async (answer: Promise<Answer>) => ({ ...(await answer), isOffer: false });

  if (algorithm && (algorithm.findsK || k !== undefined)) return chosen(fitted(k ?? 1));
  if (!best) {
    const answer = await fitted(k ?? votedK ?? kMin);
    return { ...answer, isOffer: k === undefined && kMin === 1 && answer.k > 1 };
  }
  if (algorithm) return chosen(closestFit(context, algorithm, best, runner));
  const wanted = k ?? Math.max(kMin, best.k);
  if (wanted === best.k) return chosen(simplest(context, search.boundaryScorer, best, runner));
  const match = wanted > 1 && (await search.bestAt(wanted, runner));
  const isUsable = match && hasOwnRows(context.sample, match);
  return chosen(isUsable ? simplest(context, search.boundaryScorer, match, runner) : fitted(wanted));
}
