// The two figures that need resampling of their own. They suit few rows of many measurements, such as samples of genes.

import { hierarchical } from '@clusterlens/algorithms';
import { isDense } from '@clusterlens/core';
import { standardize } from '@clusterlens/core-linalg';
import { isSequence } from '@clusterlens/explain/internal';
import { consensusClustering } from '@clusterlens/stability';
import { consensusPlot, dendrogramPlot } from '@clusterlens/viz';
import { branchSupport } from '../../branch-support';
import type { Subject } from '../subject';
import { type FigurePlan, plansOf } from './drawing';
import { measurementsOf } from './measurements';
import { leavesOf } from './of-evidence';

const ROWS = { fewest: 8, most: 300 };
const FEWEST_COLUMNS = 40;
/** The multiply-adds that the resamples of one size may take, and the bounds on their number. */
const RESAMPLES = { work: 1.5e9, fewest: 100, most: 300 };
/** Drawing a cell costs about as much as this many multiply-adds. */
const DRAWING_COST = 40;

/** The dendrogram with branch support, and the consensus matrix, where they suit the data and take only seconds. */
export async function planResampledFigures(subject: Subject): Promise<FigurePlan[]> {
  const { analysis, prepared, labels, naming, keepsColumns } = subject;
  const { points, distance, kept } = prepared;
  const measured = points.rows >= ROWS.fewest && points.rows <= ROWS.most && measurementsOf(subject);
  if (!measured || !isDense(points) || measured.places.length < points.rows) return [];
  const { rows, columns } = measured.points;
  const { seed, kind, scaling, clusters } = analysis;
  if (columns < FEWEST_COLUMNS || kind === 'topics' || analysis.distance === 'dtw' || isSequence(measured))
    return [];

  const resamples = Math.min(
    RESAMPLES.most,
    Math.floor(RESAMPLES.work / (rows * columns * (rows / 2 + DRAWING_COST))),
  );
  const ownColumns = () => (scaling?.method === 'none' ? measured.points : standardize(measured.points));
  const support =
    resamples >= RESAMPLES.fewest &&
    (await branchSupport(keepsColumns ? points : ownColumns(), {
      resamples,
      seed,
      ...(keepsColumns && { distance }),
    }));
  const k = clusters.length;
  const consensus =
    k > 1 &&
    k < rows / 2 &&
    (await consensusClustering(points, { algorithm: hierarchical.with({ distance }), k, seed }));
  const answer = kept.map((row) => labels[row]);
  return plansOf('trust', [
    [
      'branch-support',
      'Branch support',
      support &&
        ((look) =>
          dendrogramPlot(support.tree, {
            ...look,
            ...leavesOf(subject, kept),
            support,
            title: "Ward's tree, and how sure each branch is",
          })),
    ],
    [
      'consensus',
      'Consensus',
      consensus &&
        ((look) =>
          consensusPlot(
            { ...consensus, labels: answer },
            { ...look, ...naming, title: "How often Ward's linkage puts two rows together" },
          )),
    ],
  ]);
}
