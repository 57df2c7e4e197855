import {
  clusterSizes,
  defineAlgorithm,
  encodeLabels,
  ImpossibleKError,
  type Points,
  stratifiedSample,
  takeRows,
} from '@clusterlens/core';
import { bootstrapStability } from '@clusterlens/stability';
import type { Answer } from '../answer';
import { within } from '../fit';
import type { Inquiry } from '../inquiry';
import type { Labelling } from '../label-rows';
import type { Analysis } from '../result';
import type { Graph } from '../search/boundaries/graph';
import { type Candidate, remake } from '../search/candidate';

/** The bootstrap draws as many resamples as fit in this many rows × (columns + 4) × clusters. */
const WORK = 2e6;
const FEWEST_RESAMPLES = 20;
const REMADE_ROWS = 1200;

/** A candidate's steps work in several spaces, so its "points" are the numbers of rows. */
function remaking(candidate: Candidate, graph: Graph, rows: Int32Array) {
  const algorithm = defineAlgorithm({
    id: 'remaking',
    title: candidate.title,
    fit: ({ data }, { seed }) => ({ labels: remake(candidate, graph, Int32Array.from(data), seed) }),
  });
  const points: Points = { data: Float64Array.from(rows), rows: rows.length, columns: 1 };
  // A row drawn twice would look like a dense spot.
  return { points, options: { algorithm, resamples: FEWEST_RESAMPLES, duplicates: 'drop' } as const };
}

function refitting({ algorithm }: Answer, points: Points, k: number) {
  const resamples = within(FEWEST_RESAMPLES, WORK / (points.rows * (points.columns + 4) * k), 100);
  return { points, options: { algorithm, resamples } };
}

/** How well each cluster comes back when the rows of the sample are drawn again. */
export async function stabilityOf(
  inquiry: Inquiry,
  answer: Answer,
  graph: Graph | undefined,
  { labels, k }: Labelling,
): Promise<Analysis['stability']> {
  const { sample, sampleRows, random } = inquiry;
  const sampled = sampleRows.map((row) => labels[row]);
  if (k < 2 || clusterSizes(sampled, k).includes(0)) return null;
  const groups = encodeLabels(sampled, 'analyze', false);
  const size = answer.candidate ? Math.min(sample.rows, REMADE_ROWS) : sample.rows;
  const rows = stratifiedSample(groups.labels, groups.k, size, random.stream('stability'));
  const { points, options } =
    answer.candidate && graph
      ? remaking(answer.candidate, graph, rows)
      : refitting(answer, takeRows(sample, rows), k);
  const clustering = { labels: rows.map((row) => sampled[row]), k };
  try {
    const { clustering: _, ...stability } = await bootstrapStability(points, {
      clustering,
      ...options,
      ...inquiry.optionsFor('stability'),
    });
    return { ...stability, sizes: clusterSizes(labels, k) };
  } catch (error) {
    if (error instanceof ImpossibleKError) return null;
    throw error;
  }
}
