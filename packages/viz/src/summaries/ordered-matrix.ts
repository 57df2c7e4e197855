// The cells of a clustered heat map: which rows and columns, in what order, and averaged where they are too many.
import { type ClusterAlgorithm, InputError, type Points, type Tree } from '@clusterlens/core';
import { transposed } from '@clusterlens/core-linalg';
import { type ColumnSummary, markerColumns, standardScore, summarizeColumns } from './columns';
import { type GroupedData, sampleRows } from './grouped-data';
import { meanOf } from './statistics';

/** An algorithm builds its tree on a sample of this many rows. */
const MOST_TREE_ROWS = 1000;

/** How a heat map is ordered. */
export interface Ordering {
  /** A plugin that builds trees, such as `hierarchical`. It makes those that are not given, from the cells that are drawn. */
  algorithm?: ClusterAlgorithm;
  /** A tree of all the rows. Without one, they are in order of cluster. */
  rowTree?: Tree;
  /** A tree of all the columns, which are then all drawn. */
  columnTree?: Tree;
  /** The most columns to show. Each cluster in turn picks the one that it stands out in most. */
  maxColumns?: number;
}

/** `items` in runs of equal length, as few to a run as leaves at most `most` runs. */
export function runsOf<Item>(items: readonly Item[], most: number): Item[][] {
  const length = Math.ceil(items.length / most);
  return Array.from({ length: Math.ceil(items.length / length) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  );
}

function treeBy(algorithm: ClusterAlgorithm | undefined, points: Points): Tree | undefined {
  if (!algorithm || points.rows < 2) return undefined;
  const { tree } = algorithm(points, { k: 1 }) as { tree?: Tree };
  if (tree) return tree;
  throw new InputError(
    `heatMapPlot: ${algorithm.id} builds no tree. Pass one that does, such as hierarchical.`,
  );
}

/** Chooses and orders the rows and columns. `heatOf` is the mean standard score of some of them. */
export function orderedMatrix(grouped: GroupedData, ordering: Ordering, maxColumns: number) {
  const { points, places } = grouped;
  const { algorithm } = ordering;
  const columns = ordering.columnTree ? summarizeColumns(grouped) : markerColumns(grouped, maxColumns);
  const sample = sampleRows(grouped, algorithm && !ordering.rowTree ? MOST_TREE_ROWS : Infinity);
  const rows = ordering.rowTree ? Array.from(places.keys()) : sample.rows;
  const scoresOf = (some: readonly number[], among: readonly ColumnSummary[]) => {
    const scores = new Float64Array(some.length * among.length);
    for (const [i, row] of some.entries()) {
      for (let j = 0; j < among.length; j++)
        scores[i * among.length + j] = standardScore(
          among[j],
          points.data[row * points.columns + among[j].index],
        );
    }
    return scores;
  };
  const scores = algorithm && { data: scoresOf(rows, columns), rows: rows.length, columns: columns.length };
  const rowTree = ordering.rowTree ?? (scores && treeBy(algorithm, scores));
  const columnTree = ordering.columnTree ?? (scores && treeBy(algorithm, transposed(scores)));
  return {
    rowTree,
    columnTree,
    rows: rowTree?.order.map((at) => rows[at]) ?? rows.toSorted((a, b) => places[a] - places[b]),
    columns: columnTree?.order.map((at) => columns[at]) ?? columns,
    heatOf: (some: readonly number[], among: readonly ColumnSummary[]) => meanOf(scoresOf(some, among)),
    note: ordering.rowTree ? '' : sample.note,
  };
}
