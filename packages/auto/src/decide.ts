import { countOf, ImpossibleKError, InputError, type Runner } from '@clusterlens/core';
import { type Answer, closestFit, fitAnswer, hasOwnRows, simplest } from './answer';
import type { AnalysisContext } from './context';
import type { SearchResult } from './search-result';

/** The partition of the sample to report, and whether it only divides one cloud that is answered as k = 1. */
export interface Decision extends Answer {
  readonly isOffer: boolean;
}

/** The fit of the plainest algorithm that does not throw. */
async function plainFit(context: AnalysisContext, k: number, runner: Runner): Promise<Answer> {
  const { competition } = context;
  const { plain, failures } = competition;
  if (!plain) {
    const reasons = Array.from(failures, ([id, message]) => ` ${id} failed: ${message}`).join('');
    throw new InputError(`analyze: no algorithm of the registry can cluster these rows. Add one.${reasons}`);
  }
  const outcome = await competition.attempt(plain, runner, () =>
    fitAnswer(context, plain, k, runner).catch((error) => {
      if (error instanceof ImpossibleKError) return error;
      throw error;
    }),
  );
  if (outcome instanceof ImpossibleKError) throw outcome;
  return outcome ?? plainFit(context, k, runner);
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
  const chosen = async (answer: Promise<Answer>) => ({ ...(await answer), isOffer: false });
  async function fitted(count: number): Promise<Answer> {
    if (algorithm) return fitAnswer(context, algorithm, count, runner);
    const answer = await plainFit(context, count, runner);
    if (answer.k === count || !answer.algorithm.findsK || (k === undefined && kMin === 1)) return answer;
    throw new ImpossibleKError(
      `analyze: ${answer.algorithm.id} finds ${countOf(answer.k, 'cluster')}, not ${count}. Register an algorithm that takes k.`,
    );
  }

  if (algorithm && (algorithm.findsK || k !== undefined)) return chosen(fitted(k ?? 1));
  if (!best) {
    const answer = await fitted(k ?? votedK ?? kMin);
    return { ...answer, isOffer: k === undefined && kMin === 1 && answer.k > 1 };
  }
  if (algorithm) return chosen(closestFit(context, algorithm, best, runner));
  const wanted = k ?? Math.max(kMin, best.k);
  const level = [best, ...search.levels].find((proposal) => proposal.k === wanted);
  if (level) return chosen(simplest(context, search, level, runner));
  const match = wanted > 1 && (await search.bestAt(wanted, runner));
  const isUsable = match && hasOwnRows(context.sample, match);
  return chosen(isUsable ? simplest(context, search, match, runner) : fitted(wanted));
}
