import {
  cellsOf,
  createRandom,
  type Input,
  indicesBelow,
  type Random,
  type Runner,
  type RunOptions,
  takeRows,
  withCells,
  withSharedWork,
} from '@clusterlens/core';
import { createRunner } from '@clusterlens/core-linalg';
import { Competition } from './competition';
import type { Plan } from './plan';
import type { Preparation } from './preparation/preparation';
import { type Sampling, sampleFor } from './sampling';

/** Enough for a cluster of 1% of the rows to bring about thirty, and a topic of 0.2% about a dozen. */
const SAMPLE_ROWS = { shapes: 3000, table: 3000, categories: 5000, wide: 6000, topics: 6000 };
/** Weighing a boundary takes time in proportion to the square of the columns. */
const MANY_COLUMNS = { from: 16, rows: 2000 };

/** Where each phase starts and ends within the progress of the whole call. */
const PHASES = {
  search: [0, 0.3],
  votes: [0.3, 0.4],
  gap: [0.4, 0.6],
  answer: [0.6, 0.65],
  labels: [0.65, 0.7],
  stability: [0.7, 0.92],
  silhouettes: [0.92, 1],
} as const;

/** What every step of one analysis works on. */
export interface AnalysisContext extends Plan, Pick<Preparation, 'points' | 'distance' | 'kind' | 'weights'> {
  /** The rows that the choice is made on, and their places in `points`. */
  readonly sample: Input;
  readonly sampleRows: Int32Array;
  readonly sampling: Sampling;
  /** Whether the sample is every row used, once. */
  readonly isWhole: boolean;
  readonly random: Random;
  readonly competition: Competition;
  /** The options for a driver that does one phase. */
  optionsFor(phase: keyof typeof PHASES): RunOptions;
  runnerFor(phase: keyof typeof PHASES): Runner;
  /** The most threads that these runners have used at once. */
  threadsUsed(): number;
}

/** Draws the sample and shares out the progress. */
export function createContext(
  { points, distance, kind, weights, complete }: Preparation,
  plan: Plan,
  run: RunOptions,
): AnalysisContext {
  const { seed } = plan;
  const { signal, threads, executor, onProgress } = run;
  const runners = [createRunner('analyze', run)];
  const random = createRandom(seed);
  // Filled cells lie on the few averages that they come from, so rows with gaps are searched only if most have some.
  const eligible =
    complete && 2 * complete.length >= points.rows && complete.length >= (plan.k ?? plan.kMin)
      ? complete
      : indicesBelow(points.rows);
  const usual =
    kind === 'table' && points.columns > MANY_COLUMNS.from ? MANY_COLUMNS.rows : SAMPLE_ROWS[kind];
  const most = Math.max(usual, 5 * (plan.k ?? 0));
  const sampling = sampleFor(points, { eligible, weights, most }, random.stream('sample'));
  const sampleRows = sampling.rows;
  const sample = withSharedWork(takeRows(points, sampleRows));
  const optionsFor: AnalysisContext['optionsFor'] = (phase) => {
    const [start, end] = PHASES[phase];
    const report: RunOptions['onProgress'] = ({ stage, fraction }) =>
      onProgress?.({ stage, fraction: Math.min(end, start + fraction * (end - start)) });
    return { seed, signal, threads, executor, onProgress: onProgress && report };
  };
  return {
    ...plan,
    algorithm: plan.algorithm?.with({ distance }),
    ...{ points, distance, kind, weights, sampleRows, sampling, random, optionsFor },
    isWhole: sampleRows.length === points.rows && sampleRows.every((row, at) => row === at),
    sample,
    competition: new Competition(plan.competitors, sample, distance),
    runnerFor: (phase) => runners[runners.push(createRunner('analyze', optionsFor(phase))) - 1],
    threadsUsed: () => Math.max(...runners.map(({ threadsUsed }) => threadsUsed)),
  };
}

/** Visits the rows in blocks of about `cells` values, and lets other events run in between. */
export async function inBlocks(
  points: Input,
  cells: number,
  runner: Runner,
  visit: (block: Input, first: number) => void,
) {
  const { data, rows, columns } = cellsOf(points);
  const height = Math.ceil(cells / columns);
  for (let first = 0; first < rows; first += height) {
    const last = Math.min(rows, first + height);
    visit(
      withCells(points, {
        data: data.subarray(first * columns, last * columns),
        rows: last - first,
        columns,
      }),
      first,
    );
    await runner.pause(last / rows);
  }
}
