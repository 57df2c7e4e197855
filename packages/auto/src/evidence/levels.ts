import type { Runner } from '@clusterlens/core';
import { simplest } from '../answer';
import type { AnalysisContext } from '../context';
import { labelRows } from '../label-rows';
import type { Level } from '../result';
import type { SearchResult } from '../search-result';
import { verdictOn } from './confidence';

const MOST_OTHERS = 3;

/** A level, with a label for every row used, and the method behind it. */
export interface OtherLevel extends Level {
  readonly algorithm: string;
  readonly title: string;
  readonly isBest: boolean;
}

/** The search's levels but for that of the answer, the best supported first. Each is what asking for its k gives. */
export async function otherLevelsOf(
  context: AnalysisContext,
  search: SearchResult | undefined,
  answerK: number,
  runner: Runner,
): Promise<OtherLevel[]> {
  if (!search?.best) return [];
  const others = [search.best, ...search.levels].filter(({ k }) => k !== answerK && k >= context.kMin);
  const levels: OtherLevel[] = [];
  // Whatever algorithm the caller named, the levels are the search's own.
  const own = { ...context, algorithm: undefined };
  for (const proposal of others.slice(0, MOST_OTHERS)) {
    const answer = await simplest(own, search, proposal, runner.stage('Other levels', 0));
    const { labels, k } = await labelRows(own, answer, runner.stage('Other levels', 1 / MOST_OTHERS));
    if (k !== proposal.k) continue;
    const { confidence } = verdictOn({ k, kind: context.kind, partition: proposal, search });
    levels.push({
      k,
      labels,
      confidence,
      algorithm: answer.algorithm.id,
      title: answer.title,
      isBest: proposal === search.best,
    });
  }
  return levels;
}
