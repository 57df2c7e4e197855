import {
  clusterSizes,
  defineAlgorithm,
  encodeLabels,
  ImpossibleKError,
  type Input,
  indicesBelow,
  type Points,
  stratifiedSample,
  takeRows,
} from '@clusterlens/core';
import { bootstrapStability } from '@clusterlens/stability';
import type { Answer } from '../answer';
import type { AnalysisContext } from '../context';
import { within } from '../fit';
import type { Labelling } from '../label-rows';
import type { Analysis } from '../result';
import type { Proposal, SearchResult } from '../search-result';

/** The bootstrap draws as many resamples as fit in this many rows × (columns + 4) × clusters. */
const WORK = 2e6;
const FEWEST_RESAMPLES = 20;
const ROWS_PER_CLUSTER = 40;
/** Weighing boundaries again is costly per row. Many clusters need many rows, and then fewer resamples must do. */
const REFITS = {
  boundaries: { rows: 1200, resamples: FEWEST_RESAMPLES },
  agreement: { rows: 3000, resamples: 10 },
};

/** A proposal's steps work in several spaces, so its "points" are the numbers of rows. */
function proposalRefits({ title, refit }: Proposal, rows: Int32Array, resamples: number) {
  const algorithm = defineAlgorithm({
    id: 'proposalRefits',
    title,
    fit: ({ data }, { seed }) => ({ labels: refit(Int32Array.from(data), seed) }),
  });
  const points: Points = { data: Float64Array.from(rows), rows: rows.length, columns: 1 };
  // A row drawn twice would look like a dense spot.
  return { points, options: { algorithm, resamples, duplicates: 'drop' } as const };
}

function refitting({ algorithm }: Answer, points: Input, k: number) {
  const resamples = within(FEWEST_RESAMPLES, WORK / (points.rows * (points.columns + 4) * k), 100);
  return { points, options: { algorithm, resamples } };
}

/** How well each cluster comes back when the rows of the sample are drawn again. */
export async function stabilityOf(
  context: AnalysisContext,
  answer: Answer,
  search: SearchResult | undefined,
  { labels, k }: Labelling,
): Promise<Analysis['stability']> {
  const { points, sampleRows, random, competition } = context;
  if (k < 2) return null;
  const refits = REFITS[search?.evidence ?? 'boundaries'];
  const proposal =
    answer.fit && (!answer.proposal || search?.evidence === 'boundaries') ? undefined : answer.proposal;
  // A named algorithm's fit to all the rows may have a cluster that the sample missed, so its rows are drawn anew.
  const from = context.algorithm ? indicesBelow(points.rows) : sampleRows;
  const known = from.map((row) => labels[row]);
  if (clusterSizes(known, k).includes(0)) return null;
  const groups = encodeLabels(known, 'analyze', false);
  const size = Math.min(sampleRows.length, proposal ? Math.max(refits.rows, ROWS_PER_CLUSTER * k) : Infinity);
  const rows = stratifiedSample(groups.labels, groups.k, size, random.stream('stability'));
  const study = proposal
    ? proposalRefits(proposal, rows, refits.resamples)
    : refitting(
        answer,
        takeRows(
          points,
          rows.map((at) => from[at]),
        ),
        k,
      );
  const clustering = { labels: rows.map((row) => known[row]), k };
  async function bootstrap() {
    const options = { clustering, ...study.options, ...context.optionsFor('stability') };
    try {
      const { clustering: _, ...stability } = await bootstrapStability(study.points, options);
      return { ...stability, sizes: clusterSizes(labels, k) };
    } catch (error) {
      if (error instanceof ImpossibleKError) return null;
      throw error;
    }
  }
  if (context.algorithm) return bootstrap();
  return (await competition.attempt(answer.algorithm, context.runnerFor('stability'), bootstrap)) ?? null;
}
