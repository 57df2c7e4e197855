import {
  clusterSizes,
  defineAlgorithm,
  encodeLabels,
  ImpossibleKError,
  type Input,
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
import type { ConnectivityGraph } from '../search/boundaries/connectivity';
import { type Candidate, refitCandidate } from '../search/candidate';

/** The bootstrap draws as many resamples as fit in this many rows × (columns + 4) × clusters. */
const WORK = 2e6;
const FEWEST_RESAMPLES = 20;
const REFITTED_ROWS = 1200;

/** A candidate's steps work in several spaces, so its "points" are the numbers of rows. */
function candidateRefits(candidate: Candidate, graph: ConnectivityGraph, rows: Int32Array) {
  const algorithm = defineAlgorithm({
    id: 'candidateRefits',
    title: candidate.title,
    fit: ({ data }, { seed }) => ({ labels: refitCandidate(candidate, graph, Int32Array.from(data), seed) }),
  });
  const points: Points = { data: Float64Array.from(rows), rows: rows.length, columns: 1 };
  // A row drawn twice would look like a dense spot.
  return { points, options: { algorithm, resamples: FEWEST_RESAMPLES, duplicates: 'drop' } as const };
}

function refitting({ algorithm }: Answer, points: Input, k: number) {
  const resamples = within(FEWEST_RESAMPLES, WORK / (points.rows * (points.columns + 4) * k), 100);
  return { points, options: { algorithm, resamples } };
}

/** How well each cluster comes back when the rows of the sample are drawn again. */
export async function stabilityOf(
  context: AnalysisContext,
  answer: Answer,
  graph: ConnectivityGraph | undefined,
  { labels, k }: Labelling,
): Promise<Analysis['stability']> {
  const { points, sampleRows, random, competition } = context;
  if (k < 2) return null;
  const { candidate } = answer;
  // A fit to all the rows may have a cluster that the sample missed, so its rows are drawn anew.
  const known = candidate ? sampleRows.map((row) => labels[row]) : labels;
  if (clusterSizes(known, k).includes(0)) return null;
  const groups = encodeLabels(known, 'analyze', false);
  const size = Math.min(sampleRows.length, candidate ? REFITTED_ROWS : Infinity);
  const rows = stratifiedSample(groups.labels, groups.k, size, random.stream('stability'));
  const study =
    candidate && graph
      ? candidateRefits(candidate, graph, rows)
      : refitting(answer, takeRows(points, rows), k);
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
