import type { Runner } from '@clusterlens/core';
import { type Answer, closestFit, fitAnswer, hasOwnRows, plainAlgorithm, simplest } from './answer';
import type { Inquiry } from './inquiry';
import type { Findings } from './search/search';

/** The partition of the sample to report, and whether it only divides one cloud that is answered as k = 1. */
export interface Decision extends Answer {
  readonly isOffer: boolean;
}

/** Decides whatever the caller left open. `votedK` is the pick of the classic indices, if they have one. */
export async function decide(
  inquiry: Inquiry,
  findings: Findings | undefined,
  votedK: number | undefined,
  runner: Runner,
): Promise<Decision> {
  const { algorithm, k, kMin } = inquiry;
  const best = findings?.best;
  const fitted = (count: number) => fitAnswer(inquiry, algorithm ?? plainAlgorithm(inquiry), count, runner);
  const chosen = async (answer: Promise<Answer>) => ({ ...(await answer), isOffer: false });

  if (algorithm && (algorithm.findsK || k !== undefined)) return chosen(fitted(k ?? 1));
  if (!best) {
    const answer = await fitted(k ?? votedK ?? kMin);
    return { ...answer, isOffer: k === undefined && kMin === 1 && answer.k > 1 };
  }
  if (algorithm) return chosen(closestFit(inquiry, algorithm, best, runner));
  const wanted = k ?? Math.max(kMin, best.k);
  if (wanted === best.k) return chosen(simplest(inquiry, findings.judge, best, runner));
  const match = wanted > 1 && (await findings.bestAt(wanted, runner));
  const isUsable = match && hasOwnRows(inquiry.sample, match);
  return chosen(isUsable ? simplest(inquiry, findings.judge, match, runner) : fitted(wanted));
}
