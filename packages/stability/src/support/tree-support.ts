import {
  type BranchSupport,
  type ClusterAlgorithm,
  checkOptions,
  countOf,
  createRandom,
  createStudy,
  type Data,
  deriveSeed,
  type FitOutcome,
  InputError,
  isDense,
  type Points,
  type Random,
  type RunOptions,
  rowOf,
  runFitJob,
  type Tree,
} from '@clusterlens/core';
import { createRunner, isAngular, runOptionNames } from '@clusterlens/core-linalg';
import { branchFinder } from './branch-finder';
import { multiscaleFit } from './multiscale-fit';

/** The sizes of the resamples, in tenths of the columns. */
const TENTHS = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
const FEWEST_COLUMNS = 6;
const MOST_DRAWS = 100;

/** The options of {@link treeSupport}. */
export interface TreeSupportOptions extends RunOptions {
  /** A plugin whose fit has a `tree`. Give it options with `.with()`. */
  algorithm: ClusterAlgorithm;
  /** The resamples at each of ten sizes: 1,000 by default. */
  resamples?: number;
}

/** Columns drawn with replacement. They stay in order, for distances that read them as a sequence. */
function resampledColumns({ data, rows, columns }: Points, size: number, random: Random): Points {
  const drawn = new Int32Array(size).map(() => random.integer(columns)).sort();
  const cells = new Float64Array(rows * size);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < size; j++) cells[i * size + j] = data[i * columns + drawn[j]];
  }
  return { data: cells, rows, columns: size };
}

function hasFlatRow(points: Points): boolean {
  for (let i = 0; i < points.rows; i++)
    if (rowOf(points, i).every((value, _, row) => value === row[0])) return true;
  return false;
}

/** {@link treeSupport}, under the name of the function that the user called. */
export async function supportAs(who: string, data: Data, given: TreeSupportOptions): Promise<BranchSupport> {
  const { resamples } = checkOptions(
    who,
    {
      resamples: {
        type: 'integer',
        min: 10,
        max: 100_000,
        default: 1000,
        description: 'The resamples at each size',
      },
    },
    given,
    ['algorithm', ...runOptionNames],
  );
  const { algorithm, points, distance } = createStudy(who, data, given);
  if (!isDense(points) || points.columns < FEWEST_COLUMNS) {
    const arrived = isDense(points) ? countOf(points.columns, 'column') : 'no columns to resample';
    throw new InputError(
      `${who}: got ${arrived}. It resamples columns, so pass rows of at least ${FEWEST_COLUMNS} numbers.`,
    );
  }
  const runner = createRunner(who, given);
  const job = { algorithm, ks: [1], seed: runner.seed };
  const treeIn = ({ fits: [fit] }: FitOutcome): Tree => {
    const { tree } = fit as { tree?: Tree };
    if (tree) return tree;
    throw new InputError(`${who}: ${algorithm.id} builds no tree. Pass one that does, such as hierarchical.`);
  };
  const tree = treeIn(runFitJob({ ...job, points }));
  const sharedWith = branchFinder(tree);

  const sizes = [...new Set(TENTHS.map((tenths) => Math.floor((tenths * points.columns) / 10)))];
  const resampleAt = (index: number): Points => {
    const random = createRandom(deriveSeed(runner.seed, `columns ${index}`));
    for (let draw = 1; ; draw++) {
      const resample = resampledColumns(points, sizes[index % sizes.length], random);
      // A row whose drawn cells are all equal may have no direction to compare.
      if (draw === MOST_DRAWS || !isAngular(distance) || !hasFlatRow(resample)) return resample;
    }
  };
  const counts = tree.merges.map(() => sizes.map(() => 0));
  await runner.stage('resampling columns', 1).fitEach(
    resamples * sizes.length,
    (index) => ({ ...job, points: resampleAt(index) }),
    (outcome, index) => {
      for (const merge of sharedWith(treeIn(outcome))) counts[merge][index % sizes.length]++;
    },
  );
  const scales = sizes.map((size) => size / points.columns);
  const fits = counts.map((own) =>
    multiscaleFit(
      own.map((count) => count / resamples),
      scales,
      resamples,
    ),
  );
  return {
    tree,
    bootstrap: fits.map(({ bootstrap }) => bootstrap),
    unbiased: fits.map(({ unbiased }) => unbiased),
    standardErrors: fits.map(({ standardError }) => standardError),
    scales,
    resamples,
    threadsUsed: runner.threadsUsed,
  };
}

/**
 * How sure each branch of a tree is, by the multiscale bootstrap of the columns (Suzuki & Shimodaira 2006).
 * `branchSupport` is this for `hierarchical`.
 * @param data Rows of numbers, whose columns are a sample of many possible ones, as genes are.
 * @param options `algorithm`, `resamples`, `seed`, `threads`, `signal` and `onProgress`.
 * @example
 * const { tree, unbiased } = await treeSupport(samples, { algorithm: myLinkage });
 */
export const treeSupport = (data: Data, options: TreeSupportOptions): Promise<BranchSupport> =>
  supportAs('treeSupport', data, options);
